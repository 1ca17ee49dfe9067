// Lists the keys and positions of the `chosen` chunks, or without those of every row.

#import "./keys.wgsl"
#import "./segments.wgsl"

fn run(group: u32, t: u32) {
  let i = group * THREADS + t;
  if i >= select(row_count(), params.rows, HAS_chosen) {
    return;
  }
  var position = i;
  if HAS_chosen {
    let segment = i / params.chunk / params.k;
    position = chunk_start(segment, load_chosen(i / params.chunk)) + i % params.chunk;
    position = select(NONE, position, position < segment_start(segment + 1u));
  }
  store_key(i, select(key_at(position), LAST_KEY, position == NONE));
  store_positions(i, position);
}
