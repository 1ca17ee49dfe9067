// Cuts the chunks into segments, as `segments` cuts the keys.

#import "./segments.wgsl"

fn run(group: u32, t: u32) {
  let segment = group * THREADS + t;
  if segment < params.rows {
    store_out(segment, select(first_chunk(segment), params.chunks, segment + 1u == params.rows));
  }
}
