// IEEE 754 floats in integer operations alone, since WGSL promises nothing exact of its own. A float is held as its
// bits. There are no loops, which some drivers cut short. This is a template: see library.ts.
#import "./integers.wgsl"

// The bits of a word that lie below a significand which starts at its top bit.
const SPARE_N = WIDTH_N - 1u - FRACTION_N;

fn neg_fN(a: Word) -> Word { return a ^ SIGN_N; }
fn abs_fN(a: Word) -> Word { return a & ~SIGN_N; }
fn is_nan_N(a: Word) -> bool { return lt_uN(INFINITY_N, abs_fN(a)); }
fn is_finite_N(a: Word) -> bool { return top_N(abs_fN(a)) < top_N(INFINITY_N); }
fn canonical_fN(a: Word) -> Word { return select(a, NAN_N, is_nan_N(a)); }
fn exponent_field_N(a: Word) -> i32 { return i32(low_N(shr_uN(abs_fN(a), FRACTION_N))); }

// The number significand · 2^(exponent − BIAS), where the significand's top bit counts as 1.
struct Parts_N {
  exponent: i32,
  significand: Word,
}

fn parts_N(a: Word) -> Parts_N {
  let field = exponent_field_N(a);
  let fraction = shl_uN(a, SPARE_N) & ~SIGN_N;
  return Parts_N(max(field, 1), select(fraction | SIGN_N, fraction, field == 0));
}

// The same number with the top bit set, unless it is zero.
fn normalize_N(parts: Parts_N) -> Parts_N {
  let zeros = clz_uN(parts.significand);
  return Parts_N(parts.exponent - i32(zeros), shl_uN(parts.significand, zeros));
}

// Rounding only needs to know whether anything was dropped, and the lowest bit remembers that.
fn mark_inexact_N(kept: Word, dropped: Word) -> Word {
  return kept | word_N(u32(!is_zero_N(dropped)));
}

fn shr_inexact_N(a: Word, count: u32) -> Word {
  let limited = min(count, WIDTH_N - 1u);
  let kept = shr_uN(a, limited);
  return mark_inexact_N(kept, a ^ shl_uN(kept, limited));
}

// The nearest float, or the even one of two.
fn round_N(sign_from: Word, parts: Parts_N) -> Word {
  let normal = normalize_N(parts);
  let aligned = shr_inexact_N(normal.significand, u32(max(1 - normal.exponent, 0)));
  let kept = shr_uN(aligned, SPARE_N);
  let dropped = low_N(aligned) << (32u - SPARE_N);
  let goes_up = (dropped | (low_N(kept) & 1u)) > 0x80000000u;
  // The leading one adds 1 to the exponent field, and so does a carry out of the fraction.
  let field = u32(clamp(normal.exponent - 1, 0, 2 * BIAS_N));
  let rounded = add_uN(shl_uN(word_N(field), FRACTION_N), add_uN(kept, word_N(u32(goes_up))));
  return (sign_from & SIGN_N) | select(min_uN(rounded, INFINITY_N), Word(), is_zero_N(parts.significand));
}

fn add_fN(a: Word, b: Word) -> Word {
  let swaps = lt_uN(abs_fN(a), abs_fN(b));
  let large = select(a, b, swaps);
  let small = select(b, a, swaps);
  let x = parts_N(large);
  let y = parts_N(small);
  let subtracts = is_negative_N(a ^ b);
  // Both move down one place, to leave room for a carry.
  let aligned = shr_inexact_N(y.significand, u32(x.exponent - y.exponent) + 1u);
  let sum = add_uN(shr_uN(x.significand, 1u), negate_if_N(aligned, subtracts));
  let rounded = round_N(select(large, a & b, is_zero_N(sum)), Parts_N(x.exponent + 1, sum));
  let not_finite = select(large, NAN_N, subtracts & !is_finite_N(small));
  return select(not_finite, rounded, is_finite_N(large));
}

fn sub_fN(a: Word, b: Word) -> Word {
  return add_fN(a, neg_fN(b));
}

fn mul_fN(a: Word, b: Word) -> Word {
  let x = normalize_N(parts_N(a));
  let y = normalize_N(parts_N(b));
  let product = mark_inexact_N(mul_high_uN(x.significand, y.significand), mul_uN(x.significand, y.significand));
  let rounded = round_N(a ^ b, Parts_N(x.exponent + y.exponent - BIAS_N + 1, product));
  let large = max_uN(abs_fN(a), abs_fN(b));
  let not_finite = select(((a ^ b) & SIGN_N) | large, NAN_N, is_zero_N(product));
  return select(not_finite, rounded, is_finite_N(large));
}

// Long division, 14 bits at a time. A digit comes from the leading bits of both numbers and may be 1 short, which the
// next digit makes up for. The remainder is small, so the products may wrap.
fn div_fN(a: Word, b: Word) -> Word {
  let x = normalize_N(parts_N(a));
  let y = normalize_N(parts_N(b));
  let divisor = shr_uN(y.significand, SPARE_N);
  let leading_divisor = (top_N(y.significand) >> 15u) + 1u;
  var quotient = Word();
  var rest = shr_uN(x.significand, SPARE_N);
  @unroll for (var k = 0u; k < DIGITS; k++) {
    let digit = word_N(top_N(shl_uN(rest, SPARE_N - 1u)) / leading_divisor);
    quotient = add_uN(shl_uN(quotient, 14u), digit);
    rest = sub_uN(shl_uN(rest, 14u), mul_uN(digit, divisor));
  }
  let exponent = x.exponent - y.exponent + BIAS_N + i32(WIDTH_N - 1u - 14u * DIGITS);
  let rounded = round_N(a ^ b, Parts_N(exponent, settle_N(quotient, rest, divisor)));

  let is_infinite = !is_finite_N(a) | is_zero_N(divisor);
  let vanishes = !is_finite_N(b) | is_zero_N(x.significand);
  let extreme = ((a ^ b) & SIGN_N) | select(Word(), INFINITY_N, is_infinite);
  let is_nan = is_nan_N(a) | is_nan_N(b) | (is_infinite & vanishes);
  return select(select(rounded, extreme, is_infinite | vanishes), NAN_N, is_nan);
}

// Finishes a quotient or root that may be 1 short. One more would take `step` from the remainder.
fn settle_N(result: Word, rest: Word, step: Word) -> Word {
  let is_short = le_uN(step, rest);
  return mark_inexact_N(add_uN(result, word_N(u32(is_short))), select(rest, rest ^ step, is_short));
}

// The root's first 15 places come from Newton's method, and the rest as in long division.
fn sqrt_fN(a: Word) -> Word {
  const PLACES = FRACTION_N + 2u;
  const STEP = (PLACES - 15u) / (DIGITS - 1u);
  let x = normalize_N(parts_N(a));
  // An odd power of two goes into the significand, which is then between 1 and 4.
  let odd = u32(x.exponent - BIAS_N) & 1u;
  let square = shr_uN(x.significand, SPARE_N - odd);
  let leading_square = top_N(x.significand) >> (1u - odd);
  let leading_root = whole_root(leading_square);
  var root = word_N(leading_root);
  var rest = word_N(leading_square - leading_root * leading_root);
  @unroll for (var k = 0u; k < DIGITS; k++) {
    if k < DIGITS - 1u {
      let digit = (low_N(shr_uN(rest, k * STEP)) << STEP) / (2u * leading_root + 2u);
      root = add_uN(shl_uN(root, STEP), word_N(digit));
      let places = 15u + (k + 1u) * STEP;
      rest = sub_uN(shl_uN(square, 2u * places - FRACTION_N), mul_uN(root, root));
    }
  }
  let exponent = ((x.exponent + BIAS_N) >> 1u) + i32(WIDTH_N - 1u - PLACES);
  let rounded = round_N(Word(), Parts_N(exponent, settle_N(root, rest, shl_uN(root, 1u) | word_N(1u))));
  let is_zero = is_zero_N(x.significand);
  return select(select(rounded, a, is_zero | !is_finite_N(a)), NAN_N, is_negative_N(a) & !is_zero);
}

// The bits of a float that stand for less than 1.
fn fraction_mask_N(a: Word) -> Word {
  let power = exponent_field_N(a) - BIAS_N;
  return select(shr_uN(~SIGN_N, SPARE_N + min(u32(power), FRACTION_N)), ~SIGN_N, power < 0);
}

fn trunc_fN(a: Word) -> Word {
  return a & ~fraction_mask_N(a);
}

fn floor_fN(a: Word) -> Word {
  let mask = fraction_mask_N(a);
  let minus_one = SIGN_N | shl_uN(word_N(u32(BIAS_N)), FRACTION_N);
  let away_from_zero = select(add_uN(a, mask) & ~mask, minus_one, exponent_field_N(a) < BIAS_N);
  return select(a & ~mask, away_from_zero, lt_uN(SIGN_N, a));
}

// A signed integer that rises with the float. Both zeros give 0.
fn rank_N(a: Word) -> Word { return negate_if_N(abs_fN(a), is_negative_N(a)); }
fn are_ordered_N(a: Word, b: Word) -> bool { return !is_nan_N(a) & !is_nan_N(b); }
fn eq_fN(a: Word, b: Word) -> bool { return are_ordered_N(a, b) & eq_uN(rank_N(a), rank_N(b)); }
fn lt_fN(a: Word, b: Word) -> bool { return are_ordered_N(a, b) & lt_iN(rank_N(a), rank_N(b)); }
fn le_fN(a: Word, b: Word) -> bool { return are_ordered_N(a, b) & le_iN(rank_N(a), rank_N(b)); }

// Turns a float into a signed integer that rises with it and has −0 below +0, and turns that back.
fn flip_negative_N(a: Word) -> Word { return a ^ (sign_fill_N(a) & ~SIGN_N); }
fn key_N(a: Word, for_nan: Word) -> Word { return flip_negative_N(select(a, for_nan, is_nan_N(a))); }

fn min_fN(a: Word, b: Word) -> Word {
  return flip_negative_N(min_iN(key_N(a, INFINITY_N), key_N(b, INFINITY_N)));
}

fn max_fN(a: Word, b: Word) -> Word {
  return flip_negative_N(max_iN(key_N(a, SIGN_N | INFINITY_N), key_N(b, SIGN_N | INFINITY_N)));
}

fn integer_parts_N(size: Word) -> Parts_N { return Parts_N(BIAS_N + i32(WIDTH_N) - 1, size); }
fn to_fN_from_uN(a: Word) -> Word { return round_N(Word(), integer_parts_N(a)); }
fn to_fN_from_iN(a: Word) -> Word { return round_N(a, integer_parts_N(abs_iN(a))); }

// The whole part of a float's size, as far as a word holds it. NaN gives 0.
fn whole_part_N(a: Word) -> Word {
  let power = exponent_field_N(a) - BIAS_N;
  let whole = shr_uN(shl_uN(a, SPARE_N) | SIGN_N, WIDTH_N - 1u - u32(power));
  return select(select(whole, ~Word(), power >= i32(WIDTH_N)), Word(), (power < 0) | is_nan_N(a));
}

fn to_uN_from_fN(a: Word) -> Word {
  return select(whole_part_N(a), Word(), is_negative_N(a));
}

fn to_iN_from_fN(a: Word) -> Word {
  let limit = select(~SIGN_N, SIGN_N, is_negative_N(a));
  return negate_if_N(min_uN(whole_part_N(a), limit), is_negative_N(a));
}
