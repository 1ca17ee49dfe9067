// Copies the first k words of each segment.

#import "./segments.wgsl"

fn run(group: u32, t: u32) {
  let i = group * THREADS + t;
  if i >= params.rows {
    return;
  }
  let start = segment_start(i / params.k);
  let is_missing = i % params.k >= segment_start(i / params.k + 1u) - start;
  store_out(i, select(load_source(start + i % params.k), NONE, is_missing));
}
