// Each invocation looks after 32 neighbouring elements at most, as one mask of those that are kept.

const TILE = THREADS * ITEMS;

fn kept_mask(first: u32) -> u32 {
  var mask = 0u;
  @unroll for (var k = 0u; k < ITEMS; k++) {
    let flag = unpack_element(load_flags(first / PER_WORD + k / PER_WORD), k);
    mask |= u32((flag != 0u) & (first + k < element_count())) << k;
  }
  return mask;
}
