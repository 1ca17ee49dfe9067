// Reads the boxes of `TreeKeysStep` as integers, as the reference's fixed-boxes.ts defines them. `survey` holds the top
// exponent, and then the best score in each group.

#import "../shared/order.wgsl"
#import "./fixed.wgsl"

const HALF_ZONE = 1u << 25u;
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

// Zero in place of what is negative or NaN.
fn positive_part(bits: vec3u) -> vec3u {
  return select(vec3u(), bits, bits <= vec3u(0x7f800000u));
}

fn near_exponent(low: vec3u, high: vec3u) -> u32 {
  return greatest_of(max(positive_part(low), positive_part(high ^ vec3u(SIGN)))) >> 23u;
}

fn zone_of(exponent: u32, top: u32) -> i32 {
  return i32(top - exponent) >> 4u;
}

fn to_fixed(bits: vec3u, top: u32, zone: i32) -> vec3u {
  let zone_top = u32(max(24, i32(top) - 16 * zone));
  let exponent = exponents(bits);
  let mantissa = (bits & vec3u(0x7fffffu)) | (min(exponent, vec3u(1u)) << vec3u(23u));
  let scaled = (mantissa << vec3u(1u)) >> min(zone_top - max(exponent, vec3u(1u)), vec3u(31u));
  let magnitude = select(scaled, vec3u(HALF_ZONE - 2u), exponent > vec3u(min(zone_top, 254u)));
  let is_negative = (bits - SIGN) <= vec3u(0x7f800000u);
  let middle = (2u * (u32(zone) & 15u) + 1u) * HALF_ZONE;
  return select(middle + magnitude, middle - magnitude, is_negative);
}

fn fixed_box(primitive: u32, top: u32) -> FixedBox {
  let low = corner_at(6u * primitive);
  let high = corner_at(6u * primitive + 3u);
  let far_exponent = greatest_of(max(exponents(low), exponents(high)));
  let of_far_corner = select(zone_of(far_exponent, top), 0, far_exponent == 0u);
  let zone = min(max(0, of_far_corner), zone_of(near_exponent(low, high), top));
  let fixed_low = to_fixed(low, top, zone);
  return FixedBox(fixed_low, max(fixed_low, to_fixed(high, top, zone)));
}
