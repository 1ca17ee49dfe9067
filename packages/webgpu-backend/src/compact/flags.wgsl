// Each invocation looks after ITEMS neighbouring rows, which is 16, as one mask of those that are kept.

const TILE = THREADS * ITEMS;

fn kept_mask(first: u32) -> u32 {
  const PER_QUAD = 4u * PER_WORD_flags;
  var mask = 0u;
  var quad = vec4u();
  @unroll for (var k = 0u; k < ITEMS; k++) {
    if k % PER_QUAD == 0u {
      quad = load4_flags(first / PER_QUAD + k / PER_QUAD);
    }
    mask |= u32(unpack_flags(quad[k / PER_WORD_flags % 4u], k) != 0u) << k;
  }
  let in_use = row_count() - min(first, row_count());
  return mask & ((1u << min(in_use, ITEMS)) - 1u);
}
