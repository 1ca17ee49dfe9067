// Marks the rows whose flag is not zero.

fn marks_from(first: u32) -> u32 {
  const PER_QUAD = 4u * PER_WORD_flags;
  var mask = 0u;
  var quad = vec4u();
  @unroll for (var k = 0u; k < MARKED; k++) {
    if k % PER_QUAD == 0u {
      quad = load4_flags(first / PER_QUAD + k / PER_QUAD);
    }
    mask |= u32(unpack_flags(quad[k / PER_WORD_flags % 4u], k) != 0u) << k;
  }
  return mask;
}
