// The fast path for f32, on a device whose own addition and multiplication have passed the test of them.
//
// WGSL lets a compiler fuse and reorder floats, and assume that none is infinite, NaN or −0. So every use of a value
// here, and of a result from here, goes through `hide`, which adds a zero that is only known at run time. The compiler
// then sees one operation on unrelated numbers, and can only emit that one instruction.
//
// Hardware may also flush subnormals. If every factor is 0 or at least 2^−51, each product is a multiple of 2^−125. So
// is every other result from here, and any sum of such numbers, and none of them can be subnormal. The caller must
// `watch` all operands but those of such sums, and do the work again in integers if it `is_in_doubt`.

var<private> zeros: vec2u;
var<private> least_size: u32;

const HIDDEN_BIT = 1u << 23u;
const ONE_F32 = 127u * HIDDEN_BIT;
const LEAST_FACTOR = ONE_F32 - 51u * HIDDEN_BIT;
const LEAST_PRODUCT = ONE_F32 - 102u * HIDDEN_BIT;

fn begin_native(run_time_zeros: vec2u) {
  zeros = run_time_zeros;
  least_size = 0xffffffffu;
}

fn hide(a: u32) -> u32 { return a + zeros.x; }
fn hidden_float(a: u32) -> f32 { return bitcast<f32>(hide(a)); }
// The second operand of a sum has a zero of its own, so that x − x cannot be recognized.
fn second_float(a: u32) -> f32 { return bitcast<f32>(a + zeros.y); }

// Doubling drops the sign, and a zero then wraps round to the greatest size.
fn size_of(a: u32) -> u32 { return 2u * a - 1u; }
fn is_zero_or_not_finite(a: u32) -> bool { return size_of(a) >= size_of(INFINITY_32); }
fn watch(a: u32) { least_size = min(least_size, size_of(hide(a))); }
fn is_in_doubt() -> bool { return least_size < size_of(LEAST_FACTOR); }

// Gives 1 if the row that has just been worked out is in doubt. The next starts with what all rows share.
fn end_row(shared_size: u32) -> u32 {
  let doubt = u32(is_in_doubt());
  least_size = shared_size;
  return doubt;
}

fn native_add_f32(a: u32, b: u32) -> u32 { return bitcast<u32>(hidden_float(a) + second_float(b)); }
fn native_sub_f32(a: u32, b: u32) -> u32 { return bitcast<u32>(hidden_float(a) - second_float(b)); }
fn native_mul_f32(a: u32, b: u32) -> u32 { return bitcast<u32>(hidden_float(a) * hidden_float(b)); }

// Both halves convert exactly, so only their sum rounds.
fn native_convert_u32(a: u32) -> u32 {
  return native_add_f32(bitcast<u32>(f32(a & 0xffff0000u)), bitcast<u32>(f32(a & 0xffffu)));
}

fn native_convert_i32(a: u32) -> u32 {
  return native_add_f32(bitcast<u32>(f32(i32(a & 0xffff0000u))), bitcast<u32>(f32(a & 0xffffu)));
}

fn native_floor_f32(a: u32) -> u32 {
  return select(hide(bitcast<u32>(floor(hidden_float(a)))), a, is_zero_or_not_finite(hide(a)));
}

// Hardware does not round quotients and roots correctly. It only estimates their 24 bits, from the significands alone,
// and the exact remainder puts that right: first to within one unit, and then to the nearest. There are never ties.
fn native_div_f32(dividend: u32, divisor: u32) -> u32 {
  let a = hide(dividend);
  let b = hide(divisor);
  let x = a % HIDDEN_BIT + HIDDEN_BIT;
  let y = i32(b % HIDDEN_BIT + HIDDEN_BIT);
  let scaled = select(x, 2u * x, i32(x) < y);
  let inverse = 1.0 / f32(y);
  var quotient = i32(f32(scaled) * (inverse * f32(HIDDEN_BIT)));
  let whole = i32(scaled * HIDDEN_BIT);
  quotient += i32(floor(f32(whole - quotient * y) * inverse));
  quotient += i32(whole - quotient * y > y / 2);

  // Subtracting the fractions borrows from the exponent just when the dividend was doubled.
  let power = (abs_f32(a) - abs_f32(b) + ONE_F32) & ~(HIDDEN_BIT - 1u);
  let ordinary = ((a ^ b) & SIGN_32) | (power - HIDDEN_BIT + u32(quotient));
  let is_special = is_zero_or_not_finite(a) | is_zero_or_not_finite(b);
  least_size = select(0u, least_size, is_special | (power - LEAST_PRODUCT < INFINITY_32 - LEAST_PRODUCT));
  // To divide by zero is to multiply by infinity, and the other way round.
  let factor = select(b, b ^ INFINITY_32, is_zero_or_not_finite(b) & !is_nan_32(b));
  return select(ordinary, hide(native_mul_f32(dividend, factor)), is_special);
}

fn native_sqrt_f32(square: u32) -> u32 {
  let a = hide(square);
  let x = a % HIDDEN_BIT + HIDDEN_BIT;
  let scaled = select(x, 2u * x, (a & HIDDEN_BIT) == 0u);
  let product = f32(scaled) * f32(HIDDEN_BIT);
  let inverse = inverseSqrt(product);
  var root = i32(product * inverse);
  let whole = i32(scaled * HIDDEN_BIT);
  root += i32(floor(f32(whole - root * root) * (0.5 * inverse)));
  root += i32(whole - root * root > root);

  let power = ((a + ONE_F32) / 2u) & INFINITY_32;
  let not_negative = select(power - HIDDEN_BIT + u32(root), a, is_zero_or_not_finite(a));
  return select(not_negative, NAN_32, a > SIGN_32);
}
