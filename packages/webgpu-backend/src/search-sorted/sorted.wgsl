#import "../shared/sort-key.wgsl"

fn sorted_count() -> u32 {
  return select(params.length, min(load_sorted_count(0u), params.length), HAS_sorted_count);
}

fn sorted_key(i: u32) -> vec2u {
  return sort_key(vec2u(load_sorted(i)));
}
