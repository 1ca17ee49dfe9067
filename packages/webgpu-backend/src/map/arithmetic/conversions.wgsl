// The conversions between widths. Where one goes through a third type, that step is exact.
#import "./word64.wgsl"

fn to_u64_from_u32(a: u32) -> vec2u { return word_64(a); }
fn to_i64_from_i32(a: u32) -> vec2u { return vec2u(a, sign_fill_32(a)); }
fn to_u32_from_u64(a: vec2u) -> u32 { return a.x; }

fn narrow_parts(parts: Parts_64) -> Parts_32 {
  let normal = normalize_64(parts);
  return Parts_32(normal.exponent - BIAS_64 + BIAS_32, mark_inexact_32(normal.significand.y, normal.significand.x));
}

fn to_f32_from_u64(a: vec2u) -> u32 { return round_32(0u, narrow_parts(integer_parts_64(a))); }
fn to_f32_from_i64(a: vec2u) -> u32 { return round_32(a.y, narrow_parts(integer_parts_64(abs_i64(a)))); }
fn to_f32_from_f64(a: vec2u) -> u32 { return select(round_32(a.y, narrow_parts(parts_64(a))), NAN_32, is_nan_64(a)); }

// An f64 holds 32 bits of any such size exactly, so nothing is rounded.
fn widen_parts(sign_from: u32, parts: Parts_32) -> vec2u {
  let normal = normalize_32(parts);
  let field = u32(normal.exponent - 1 - BIAS_32 + BIAS_64);
  let size = shl_u64(word_64(field), FRACTION_64) + shr_u64(vec2u(0u, normal.significand), SPARE_64);
  return (vec2u(sign_from) & SIGN_64) | select(size, vec2u(), parts.significand == 0u);
}

fn to_f64_from_u32(a: u32) -> vec2u { return widen_parts(0u, integer_parts_32(a)); }
fn to_f64_from_i32(a: u32) -> vec2u { return widen_parts(a, integer_parts_32(abs_i32(a))); }

fn to_f64_from_f32(a: u32) -> vec2u {
  let not_finite = select((vec2u(a) & SIGN_64) | INFINITY_64, NAN_64, is_nan_32(a));
  return select(not_finite, widen_parts(a, parts_32(a)), is_finite_32(a));
}

fn to_u64_from_f32(a: u32) -> vec2u { return to_u64_from_f64(to_f64_from_f32(a)); }
fn to_i64_from_f32(a: u32) -> vec2u { return to_i64_from_f64(to_f64_from_f32(a)); }

fn to_u32_from_f64(a: vec2u) -> u32 {
  return min_u64(to_u64_from_f64(a), word_64(0xffffffffu)).x;
}

fn to_i32_from_f64(a: vec2u) -> u32 {
  let at_most = min_i64(to_i64_from_f64(a), to_i64_from_i32(~SIGN_32));
  return max_i64(at_most, to_i64_from_i32(SIGN_32)).x;
}
