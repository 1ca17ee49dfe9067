// Any sum of floats, exactly: a fixed-point number in units of 2^−149, the smallest float.
// Its digits are balanced, from −2^29 to 2^29 − 1, so that a change of sign never ripples through them.
import { setWord, wordAt } from "./words";

const DIGIT_BITS = 30;
/** 277 bits of float range, and 53 more for the count of terms. */
export const WIDE_DIGITS = 11;

export function powerOfTwo(exponent: i32): f64 {
  return reinterpret<f64>((<i64>(exponent + 1023)) << 52);
}

function digitAt(digits: usize, index: i32): i64 {
  return <i32>wordAt(digits, index);
}

/** Adds `amount` times the weight of digit `index`. */
function addAt(digits: usize, index: i32, amount: i64): void {
  for (; amount !== 0 && index < WIDE_DIGITS; index++) {
    const sum = digitAt(digits, index) + amount;
    const digit = (sum << (64 - DIGIT_BITS)) >> (64 - DIGIT_BITS);
    setWord(digits, index, <u32>digit);
    amount = (sum - digit) >> DIGIT_BITS;
  }
}

export function addFloatToWide(digits: usize, bits: u32): void {
  const exponent = (bits >> 23) & 255;
  const significand = <i64>((bits & 0x7fffff) | (exponent !== 0 ? 0x800000 : 0));
  const position = max<u32>(exponent, 1) - 1;
  const sign = <i64>(<i32>bits >> 31);
  addAt(digits, position / DIGIT_BITS, ((significand << (position % DIGIT_BITS)) ^ sign) - sign);
}

/** `value` is a whole number of units. */
export function addDoubleToWide(digits: usize, value: f64): void {
  for (let index = WIDE_DIGITS - 1; index >= 0; index--) {
    const weight = powerOfTwo(index * DIGIT_BITS - 149);
    const amount = trunc(value / weight);
    addAt(digits, index, <i64>amount);
    value -= amount * weight;
  }
}

export function addWideToWide(digits: usize, other: usize): void {
  for (let index = 0; index < WIDE_DIGITS; index++) addAt(digits, index, digitAt(other, index));
}

/** The index of the highest digit that is not zero, from `highest` down to `lowest`; else `lowest`. */
function topDigit(digits: usize, highest: i32, lowest: i32): i32 {
  while (highest > lowest && digitAt(digits, highest) === 0) highest--;
  return highest;
}

/**
 * Twice `upper`, plus the sign of the digits below `index`. Where `upper` holds more than a float's precision, those
 * digits matter only as that half step.
 */
function inHalfSteps(upper: i64, digits: usize, index: i32): i64 {
  const below = topDigit(digits, index - 1, -1);
  return (upper << 1) + (below < 0 ? 0 : (digitAt(digits, below) >> 63) | 1);
}

function twoDigits(digits: usize, top: i32): i64 {
  return (digitAt(digits, top) << DIGIT_BITS) + digitAt(digits, top - 1);
}

export function wideToFloat(digits: usize): f32 {
  const top = topDigit(digits, WIDE_DIGITS - 1, 1);
  const halves = inHalfSteps(twoDigits(digits, top), digits, top - 1);
  return <f32>(<f64>(<f32>halves) * powerOfTwo((top - 1) * DIGIT_BITS - 150));
}

/** Cuts the top three digits into two parts that are exact as doubles, so that adding those rounds once. */
export function wideToDouble(digits: usize): f64 {
  const top = topDigit(digits, WIDE_DIGITS - 1, 2);
  const upper = twoDigits(digits, top);
  const high = upper & ~0x7fff;
  const low = inHalfSteps(((upper - high) << DIGIT_BITS) + digitAt(digits, top - 2), digits, top - 2);
  return (<f64>high * powerOfTwo(DIGIT_BITS + 1) + <f64>low) * powerOfTwo((top - 2) * DIGIT_BITS - 150);
}
