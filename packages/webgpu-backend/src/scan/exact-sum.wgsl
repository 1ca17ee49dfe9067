// Exact float sums, as two's complement integers of LIMBS words. See word-sum.wgsl.
//
// The wide kind counts in units of 2^-149, holds any sum, and has one more word for infinities and NaN. The narrow kind
// counts in units of the data's least bit, and is used when `range` shows that it is enough.
#import "./rounding.wgsl"

alias Total = array<u32, TOTAL_WORDS>;

const WIDE = TOTAL_WORDS > LIMBS;
const HAS_PLUS_INFINITY = 1u;
const HAS_MINUS_INFINITY = 2u;

// The power of two, counted from 2^-149, that the lowest bit stands for.
var<private> unit = 0u;

fn begin() -> bool {
  if !HAS_range {
    return true;
  }
  let greatest = load_range(0u);
  let least = min(255u - load_range(1u), greatest);
  // A mantissa, the spread of the exponents, a carry for each doubling of the count, and a sign.
  let bits = 24u + greatest - least + firstLeadingBit(row_count() | 1u) + 2u;
  let narrow = greatest < 255u && bits <= 32u * NARROW_LIMBS;
  unit = select(max(least, 1u) - 1u, 0u, WIDE);
  return narrow != WIDE;
}

fn lift(bits: u32) -> Total {
  var total = Total();
  let exponent = (bits >> 23u) & 255u;
  if WIDE && exponent == 255u {
    // NaN acts as both infinities.
    total[TOTAL_WORDS - 1u] = select(HAS_PLUS_INFINITY << (bits >> 31u), 3u, (bits << 9u) != 0u);
    return total;
  }
  let magnitude = i32((bits & 0x7fffffu) | (min(exponent, 1u) << 23u));
  let mantissa = select(magnitude, -magnitude, i32(bits) < 0);
  // For a zero this can wrap, which shifts nothing anywhere.
  let shift = max(exponent, 1u) - 1u - unit;
  let low = u32(mantissa) << (shift % 32u);
  let high = u32((mantissa >> 1u) >> (31u - shift % 32u));
  let limb = shift / 32u;
  @unroll for (var k = 0u; k < LIMBS; k++) {
    total[k] = select(select(u32(mantissa >> 31u), high, k == limb + 1u), select(0u, low, k == limb), k <= limb);
  }
  return total;
}

fn add(a: Total, b: Total) -> Total {
  var sum = Total();
  var carry = 0u;
  @unroll for (var k = 0u; k < LIMBS; k++) {
    sum[k] = a[k] + b[k] + carry;
    carry = ((a[k] & b[k]) | ((a[k] | b[k]) & ~sum[k])) >> 31u;
  }
  if WIDE {
    sum[TOTAL_WORDS - 1u] = a[TOTAL_WORDS - 1u] | b[TOTAL_WORDS - 1u];
  }
  return sum;
}

fn lower(total: Total) -> vec2u {
  let special = total[TOTAL_WORDS - 1u];
  if WIDE && special != 0u {
    const IS_F64 = RESULT_WORDS == 2u;
    let infinity = select(INFINITY, 0x7ff00000u, IS_F64) | ((special & HAS_MINUS_INFINITY) << 30u);
    let top_word = select(infinity, select(0x7fc00000u, 0x7ff80000u, IS_F64), special == 3u);
    return select(vec2u(top_word, 0u), vec2u(0u, top_word), IS_F64);
  }
  return round_to_float(total, i32(total[LIMBS - 1u]) < 0, unit);
}

fn fits(total: Total, bits: u32) -> bool {
  return true;
}
