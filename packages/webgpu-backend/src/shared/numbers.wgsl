// Takes numbers of any type apart, in integer operations alone. Their bits are a vec2u, whose high word is 0 unless
// they have 64. Narrow integers have been extended to 32.
#import "../map/arithmetic/word64.wgsl"

const KIND_UNSIGNED = 0u;
const KIND_SIGNED = 1u;
const KIND_FLOAT = 2u;

struct Format {
  kind: u32,
  is_wide: bool,
}

// The number ±size · 2^exponent. An infinity or a NaN has the exponent after the greatest finite one.
struct Number {
  is_negative: bool,
  size: vec2u,
  exponent: i32,
  is_finite: bool,
  is_nan: bool,
}

// For `vec2u(load_x(i))`, which repeats a single word.
fn bits_of(format: Format, loaded: vec2u) -> vec2u {
  return select(word_64(loaded.x), loaded, format.is_wide);
}

fn sign_bit_of(format: Format) -> vec2u {
  return select(word_64(SIGN_32), SIGN_64, format.is_wide);
}

fn infinity_of(format: Format) -> vec2u {
  return select(word_64(INFINITY_32), INFINITY_64, format.is_wide);
}

fn fraction_bits_of(format: Format) -> u32 {
  return select(FRACTION_32, FRACTION_64, format.is_wide);
}

// The exponent of the least subnormal.
fn least_exponent_of(format: Format) -> i32 {
  return select(-149, -1074, format.is_wide);
}

fn negated_if(format: Format, bits: vec2u, negates: bool) -> vec2u {
  return bits_of(format, select(bits, sub_u64(vec2u(), bits), negates));
}

fn has_sign(format: Format, bits: vec2u) -> bool {
  return any((bits & sign_bit_of(format)) != vec2u());
}

fn number_of(format: Format, bits: vec2u) -> Number {
  let is_negative = format.kind != KIND_UNSIGNED && has_sign(format, bits);
  if format.kind != KIND_FLOAT {
    return Number(is_negative, negated_if(format, bits, is_negative), 0, true, false);
  }
  let magnitude = bits & ~sign_bit_of(format);
  let doublings = max(shr_u64(magnitude, fraction_bits_of(format)).x, 1u) - 1u;
  // What is left of the exponent field is a normal number's leading one.
  let size = magnitude - shl_u64(word_64(doublings), fraction_bits_of(format));
  let exponent = i32(doublings) + least_exponent_of(format);
  let infinity = infinity_of(format);
  return Number(is_negative, size, exponent, lt_u64(magnitude, infinity), lt_u64(infinity, magnitude));
}
