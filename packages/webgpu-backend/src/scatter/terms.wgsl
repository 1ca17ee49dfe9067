// An exact sum has a digit in each plane of the table, whose weight is 2^32 times that of the one before. Digits are
// signed, so that a sum which changes sign needs no carries. A sum of one digit is unsigned.
#import "../shared/numbers.wgsl"
#import "./marks.wgsl"

// A number as three digits of its size, from this plane on.
struct Term {
  plane: u32,
  digits: vec3u,
  is_negative: bool,
  marks: u32,
}

fn term_of(format: Format, loaded: vec2u, unit: i32) -> Term {
  let number = number_of(format, bits_of(format, loaded));
  if !number.is_finite {
    let infinity = select(MARK_PLUS_INFINITY, MARK_MINUS_INFINITY, number.is_negative);
    return Term(0u, vec3u(), false, select(infinity, MARK_PLUS_INFINITY | MARK_MINUS_INFINITY, number.is_nan));
  }
  // Only a zero lies below the unit.
  let position = u32(max(number.exponent - unit, 0));
  let top = (number.size.y >> 1u) >> (31u - position % 32u);
  return Term(position / 32u, vec3u(shl_u64(number.size, position % 32u), top), number.is_negative, 0u);
}
