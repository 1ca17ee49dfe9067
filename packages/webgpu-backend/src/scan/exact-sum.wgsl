// Exact float sums, as two's complement integers of LIMBS words. See wrapping-sum.wgsl.
//
// The wide kind counts in units of 2^-149, holds any sum, and has one more word for infinities and NaN. The narrow kind
// counts in units of the data's least bit, and is used when `range` shows that it is enough.

alias Total = array<u32, TOTAL_WORDS>;

const WIDE = TOTAL_WORDS > LIMBS;
const INFINITY = 0x7f800000u;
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
  let bits = 24u + greatest - least + firstLeadingBit(element_count() | 1u) + 2u;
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

// Rounds to nearest, ties to even.
fn lower(total: Total) -> u32 {
  let special = total[TOTAL_WORDS - 1u];
  if WIDE && special != 0u {
    return select(INFINITY | ((special & HAS_MINUS_INFINITY) << 30u), 0x7fc00000u, special == 3u);
  }
  let negative = u32(i32(total[LIMBS - 1u]) >> 31u);

  // The magnitude's highest limb that is not zero, the one below it, and whether any lower one has bits.
  var top = 0u;
  var below = 0u;
  var sticky = 0u;
  var top_bit = 0u;
  var previous = 0u;
  var earlier = 0u;
  @unroll for (var k = 0u; k < LIMBS; k++) {
    // Negation carries into a limb only while all below it are zero.
    let limb = (total[k] ^ negative) - select(0u, negative, (previous | earlier) == 0u);
    if limb != 0u {
      top = limb;
      below = previous;
      sticky = earlier;
      top_bit = 32u * k;
    }
    earlier |= previous;
    previous = limb;
  }

  let leading = firstLeadingBit(top | 1u);
  let window = (top << (31u - leading)) | ((below >> 1u) >> leading);
  let inexact = u32((sticky | (below << (31u - leading))) != 0u);
  let position = top_bit + leading + unit;
  let mantissa = window >> 8u;
  let round_up = u32(((window & 255u) | inexact | (mantissa & 1u)) > 128u);
  let normal = min(((position - 23u) << 23u) + mantissa + round_up, INFINITY);
  let magnitude = select(normal, window >> (31u - position), position < 23u);
  return select(magnitude | (negative << 31u), 0u, top == 0u);
}
