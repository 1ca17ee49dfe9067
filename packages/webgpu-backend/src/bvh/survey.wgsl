// Reads the boxes of `TreeKeysStep` as integers. `survey` holds the exponent that sets their scale, and then the best
// score in each group.

#import "../shared/order.wgsl"
#import "./fixed.wgsl"

const SCORES_AT = 1u;
// A score is a primitive's prominence, and then in this many bits its number less that of its group's pick.
const NUMBER_BITS = 27u;
const NUMBER_MASK = (1u << NUMBER_BITS) - 1u;

fn pick_of(group: u32) -> u32 {
  return (group * 0x9e3779b1u) % row_count();
}

fn corner_at(word: u32) -> vec3u {
  return vec3u(load_unchecked_boxes(word), load_unchecked_boxes(word + 1u), load_unchecked_boxes(word + 2u));
}

fn exponents(bits: vec3u) -> vec3u {
  return (bits >> vec3u(23u)) & vec3u(255u);
}

fn to_fixed(bits: vec3u, top: u32) -> vec3u {
  let exponent = exponents(bits);
  let mantissa = (bits & vec3u(0x7fffffu)) | (min(exponent, vec3u(1u)) << vec3u(23u));
  let scaled = (mantissa << vec3u(5u)) >> min(top - max(exponent, vec3u(1u)), vec3u(31u));
  let magnitude = select(scaled, vec3u(0x1fffffe0u), exponent > vec3u(top));
  let is_negative = (bits - SIGN) <= vec3u(0x7f800000u);
  return select(0x20000000u + magnitude, 0x20000000u - magnitude, is_negative);
}

fn fixed_box(primitive: u32, top: u32) -> FixedBox {
  let low = to_fixed(corner_at(6u * primitive), top);
  return FixedBox(low, max(low, to_fixed(corner_at(6u * primitive + 3u), top)));
}
