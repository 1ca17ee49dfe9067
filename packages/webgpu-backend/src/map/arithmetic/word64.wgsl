// Unsigned integers of 64 bits, as a vec2u with the low half first, and the layout of an f64.
#import "./word32.wgsl"

const WIDTH_64 = 64u;
const FRACTION_64 = 52u;
const BIAS_64 = 1023;
const SIGN_64 = vec2u(0u, 0x80000000u);
const INFINITY_64 = vec2u(0u, 0x7ff00000u);
const NAN_64 = vec2u(0u, 0x7ff80000u);

fn word_64(low: u32) -> vec2u { return vec2u(low, 0u); }
fn low_64(a: vec2u) -> u32 { return a.x; }
fn top_64(a: vec2u) -> u32 { return a.y; }

fn eq_u64(a: vec2u, b: vec2u) -> bool { return all(a == b); }
fn lt_u64(a: vec2u, b: vec2u) -> bool { return select(a.y < b.y, a.x < b.x, a.y == b.y); }
fn add_u64(a: vec2u, b: vec2u) -> vec2u { return a + b + vec2u(0u, u32(a.x + b.x < a.x)); }
fn sub_u64(a: vec2u, b: vec2u) -> vec2u { return a - b - vec2u(0u, u32(a.x < b.x)); }
fn clz_u64(a: vec2u) -> u32 { return select(0u, 32u, a.y == 0u) + clz_u32(select(a.y, a.x, a.y == 0u)); }

// The bits that cross between the halves move in two steps, because a shift by 32 would be one by 0.
fn shl_u64(a: vec2u, count: u32) -> vec2u {
  let shifted = a << vec2u(count % 32u);
  let crossing = shr_u32(a.x >> 1u, ~count);
  return select(vec2u(0u, shifted.x), vec2u(shifted.x, shifted.y | crossing), (count & 32u) == 0u);
}

fn shr_u64(a: vec2u, count: u32) -> vec2u {
  let shifted = a >> vec2u(count % 32u);
  let crossing = shl_u32(a.y << 1u, ~count);
  return select(vec2u(shifted.y, 0u), vec2u(shifted.x | crossing, shifted.y), (count & 32u) == 0u);
}

fn whole_product(a: u32, b: u32) -> vec2u {
  return vec2u(a * b, mul_high_u32(a, b));
}

fn mul_u64(a: vec2u, b: vec2u) -> vec2u {
  return whole_product(a.x, b.x) + vec2u(0u, a.x * b.y + a.y * b.x);
}

fn mul_high_u64(a: vec2u, b: vec2u) -> vec2u {
  let first_cross = add_u64(whole_product(a.y, b.x), word_64(mul_high_u32(a.x, b.x)));
  let second_cross = add_u64(whole_product(a.x, b.y), word_64(first_cross.x));
  return add_u64(whole_product(a.y, b.y), add_u64(word_64(first_cross.y), word_64(second_cross.y)));
}

// Long division. Each step divides the leading bits of both, which falls short by at most one part in 2^14.
fn div_u64(a: vec2u, b: vec2u) -> vec2u {
  let divisor_zeros = clz_u64(b);
  let divisor = (shl_u64(b, divisor_zeros).y >> 16u) + 1u;
  var quotient = vec2u();
  var rest = a;
  @unroll for (var k = 0u; k < 5u; k++) {
    let zeros = clz_u64(rest);
    let digit = shl_u64(rest, zeros).y / divisor;
    let place = i32(divisor_zeros) - i32(zeros) - 16;
    let part = shl_u64(word_64(digit >> u32(clamp(-place, 0, 31))), u32(max(place, 0)));
    quotient = add_u64(quotient, part);
    rest = sub_u64(rest, mul_u64(part, b));
  }
  return add_u64(quotient, word_64(u32(!lt_u64(rest, b))));
}
