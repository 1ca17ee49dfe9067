// The fields of a term that is an f32 or an f64.
#import "./terms.wgsl"

const IS_DOUBLE = TERM_BITS == 64u;
// How many bits of the top word lie below the exponent field.
const FIELD_SHIFT = select(23u, 20u, IS_DOUBLE);
// The field of infinities and NaN.
const SPECIAL_FIELD = select(255u, 2047u, IS_DOUBLE);

// The top word without its sign, doubled. It is zero only for a zero.
fn size_of(term: vec2u) -> u32 {
  return (top_word(term) << 1u) | u32(IS_DOUBLE && term.x != 0u);
}

fn field_of(size: u32) -> u32 {
  return size >> (FIELD_SHIFT + 1u);
}
