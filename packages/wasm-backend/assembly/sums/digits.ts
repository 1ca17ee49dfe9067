// Any sum of doubles, exactly: a fixed-point number in units of 2^−1074, the smallest double.
// Its digits are balanced, from −2^29 to 2^29 − 1, so that a change of sign never ripples through them.
import { setWord, wordAt } from "../words";

const DIGIT_BITS = 30;
/** 2,098 bits of range, and more than 53 for the count of terms. */
export const DIGITS = 73;
export const LEAST_EXPONENT = -1074;

/** For exponents from −1022 to 1023. */
export function powerOfTwo(exponent: i32): f64 {
  return reinterpret<f64>((<i64>(exponent + 1023)) << 52);
}

function digitAt(digits: usize, index: i32): i64 {
  return <i32>wordAt(digits, index);
}

/** Adds `amount` to one digit, and returns what carries into the next. */
function addAt(digits: usize, index: i32, amount: i64): i64 {
  const sum = digitAt(digits, index) + amount;
  const digit = (sum << (64 - DIGIT_BITS)) >> (64 - DIGIT_BITS);
  setWord(digits, index, <u32>digit);
  return (sum - digit) >> DIGIT_BITS;
}

/** `term` is finite. */
export function addToDigits(digits: usize, term: f64): void {
  const bits = reinterpret<i64>(term);
  const position = max(<i32>(bits >> 52) & 2047, 1) - 1;
  const size = (bits & i64.MAX_VALUE) - ((<i64>position) << 52);
  const sign = bits >> 63;
  const significand = (size ^ sign) - sign;
  const shift = position % DIGIT_BITS;
  let index = position / DIGIT_BITS;
  let carry = addAt(digits, index++, (significand & ((1 << DIGIT_BITS) - 1)) << shift);
  carry = addAt(digits, index++, carry + ((significand >> DIGIT_BITS) << shift));
  do carry = addAt(digits, index++, carry);
  while (carry !== 0);
}

export function mergeDigits(digits: usize, other: usize): void {
  let carry: i64 = 0;
  for (let index = 0; index < DIGITS; index++) carry = addAt(digits, index, carry + digitAt(other, index));
}

/** The index of the highest digit that is not zero, from `highest` down to `lowest`; else `lowest`. */
function topDigit(digits: usize, highest: i32, lowest: i32): i32 {
  while (highest > lowest && digitAt(digits, highest) === 0) highest--;
  return highest;
}

/** Cuts the top three digits into two parts that are exact as doubles, so that adding those rounds once. */
export function nearestDouble(digits: usize): f64 {
  const top = topDigit(digits, DIGITS - 1, 2);
  const upper = (digitAt(digits, top) << DIGIT_BITS) + digitAt(digits, top - 1);
  const high = upper & ~0x7fff;
  const low = ((upper - high) << DIGIT_BITS) + digitAt(digits, top - 2);
  // Three digits hold more than a double does, so the rest matter only by their sign, which counts as half a step.
  const below = topDigit(digits, top - 3, -1);
  const halfStep: i64 = below < 0 ? 0 : (digitAt(digits, below) >> 63) | 1;
  const halves = <f64>high * powerOfTwo(DIGIT_BITS + 1) + <f64>((low << 1) + halfStep);
  // The scale can be out of a double's range, so it is applied in two parts.
  const exponent = (top - 2) * DIGIT_BITS + LEAST_EXPONENT - 1;
  return halves * powerOfTwo(exponent >> 1) * powerOfTwo(exponent - (exponent >> 1));
}
