// A box as the ranks of its floats. One that has no points gets ranks with which it meets nothing.
#import "./ranks.wgsl"

struct RankedBox {
  low: vec3i,
  high: vec3i,
}

const ABOVE_ALL = 0x7fffffff;

fn ranked_box(low: vec3u, high: vec3u) -> RankedBox {
  let is_empty = !has_points(low, high);
  return RankedBox(select(ranks_of(low), vec3i(ABOVE_ALL), is_empty), select(ranks_of(high), vec3i(-ABOVE_ALL), is_empty));
}
