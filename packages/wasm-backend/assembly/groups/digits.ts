// Exact sums as digits of 64 bits. Each has room for all its terms, so there are no carries until the end.
//
// - Integers of up to 32 bits go into the first digit. Those of 64 bits put their upper half into a second one.
// - Floats count in units of the least bit among them, and are split into one digit or two by adding a large constant.
// - Floats that span more bits than that, or are not all finite, are "wide". They have as many narrower digits as they
//   need, after one that counts infinities.
import { TYPE_FLOAT, TYPE_SIGNED, TYPE_WRAPS } from "../shared";
import { greatestWord, keepWords, leastWord, setWord } from "../words";
import { WIDE_DIGIT_BITS } from "./layout";
import { highWords, lowWords, storeSized } from "./numbers";

/** What the first digit of a wide sum gains from each infinity. NaN counts as both. */
const PLUS_INFINITY: i64 = 1;
const MINUS_INFINITY: i64 = 0x100000000;

/** The top words of four floats without their signs. They are 0 only for zeros. */
function sizesAt(values: usize, type: u32): v128 {
  const a = v128.load(values);
  if (type & 4) return i32x4.add(a, a);
  const b = v128.load(values + 16);
  const tops = highWords(a, b);
  return v128.or(i32x4.add(tops, tops), i32x4.min_u(lowWords(a, b), i32x4.splat(1)));
}

/**
 * Writes three words for each share: the greatest such size among its floats, the greatest among its finite ones, and
 * one less than the least above 0.
 */
export function measureFloats(
  begin: u32,
  end: u32,
  _workspace: usize,
  type: u32,
  values: usize,
  share: u32,
  sizes: usize,
): void {
  const stride = type & 4 ? 16 : 32;
  const ones = i32x4.splat(-1);
  let source = values + (begin >> 2) * stride;
  const stop = values + (end >> 2) * stride;
  let greatest = keepWords(sizesAt(stop, type), end & 3, i32x4.splat(0));
  let least = i32x4.add(greatest, ones);
  // Adding one to each exponent wraps infinities and NaN round to the bottom.
  const step: u32 = type & 4 ? 1 << 24 : 1 << 21;
  const steps = i32x4.splat(step);
  let raised = i32x4.add(greatest, steps);
  for (; source < stop; source += stride) {
    const four = sizesAt(source, type);
    greatest = i32x4.max_u(greatest, four);
    raised = i32x4.max_u(raised, i32x4.add(four, steps));
    least = i32x4.min_u(least, i32x4.add(four, ones));
  }
  const found = sizes + 12 * (begin / share);
  setWord(found, 0, greatestWord(greatest));
  setWord(found, 1, greatestWord(raised) - step);
  setWord(found, 2, leastWord(least));
}

function powerOfTwo(exponent: i32): f64 {
  return reinterpret<f64>((<i64>(exponent + 1023)) << 52);
}

/** Adding this to a float leaves its nearest multiple of 2^unit in the low bits. */
export function splitterFor(unit: i32): v128 {
  return f64x2.splat(1.5 * powerOfTwo(unit + 52));
}

function addDigit(digit: usize, amount: i64): void {
  store<i64>(digit, load<i64>(digit) + amount);
}

export function addWide(digits: usize, term: f64, unit: i32): void {
  const bits = reinterpret<i64>(term);
  const field = <i32>(bits >> 52) & 0x7ff;
  if (field === 0x7ff) {
    addDigit(digits, (term < 0 ? 0 : PLUS_INFINITY) + (term > 0 ? 0 : MINUS_INFINITY));
    return;
  }
  const position = max(field, 1) - 1075 - unit;
  // A float of 32 bits, or a zero, can start below the unit, but only with zeros.
  const size = ((bits & 0xfffffffffffff) | ((<i64>(field !== 0)) << 52)) >> max(-position, 0);
  const significand = (size ^ (bits >> 63)) - (bits >> 63);
  const place = <u32>max(position, 0);
  const first = digits + 8 + 8 * (place / WIDE_DIGIT_BITS);
  const shift = place % WIDE_DIGIT_BITS;
  const mask = ((<i64>1) << WIDE_DIGIT_BITS) - 1;
  const upper = significand >> (WIDE_DIGIT_BITS - shift);
  addDigit(first, (significand << shift) & mask);
  addDigit(first + 8, upper & mask);
  addDigit(first + 16, upper >> WIDE_DIGIT_BITS);
}

/** Stores digit · 2^unit as a float. The terms were integers or f32, so scaling it rounds nothing again. */
export function storeDigit(target: usize, digit: i64, unit: i32, result: u32): void {
  if (result & 4) store<f32>(target, <f32>(<f64>(<f32>digit) * powerOfTwo(unit)));
  else store<f64>(target, <f64>digit * powerOfTwo(unit));
}

/** Stores (high · 2^bits + low) · 2^unit as a `result`, and tells if it fits. `bits` is at most 42, and 32 for integers. */
export function storePair(target: usize, high: i64, low: i64, bits: i32, unit: i32, result: u32): bool {
  high += low >> bits;
  low &= ((<i64>1) << bits) - 1;
  if (!(result & TYPE_FLOAT)) {
    const sum = (high << 32) | low;
    const spare: i64 = result & 4 ? 32 : 0;
    const fitting = result & TYPE_SIGNED ? (sum << spare) >> (spare + 31) : (sum << spare) >>> (spare + 31);
    storeSized(target, sum, result & 12);
    return fitting >> 1 === high || (result & TYPE_WRAPS) !== 0;
  }
  // Both parts are exact, so adding them rounds once.
  const upper = <f64>(high & ~2047) * powerOfTwo(bits);
  const lower = <f64>(((high & 2047) << bits) | low);
  let sum = upper + lower;
  const error = lower - (sum - upper);
  if (result & 4 && error !== 0) {
    // A double that is rounded to odd rounds to the right float.
    const isTooLarge = error < 0 !== sum < 0;
    sum = reinterpret<f64>((reinterpret<i64>(sum) - <i64>isTooLarge) | 1);
  }
  sum = sum * powerOfTwo(unit >> 1) * powerOfTwo(unit - (unit >> 1));
  if (result & 4) store<f32>(target, <f32>sum);
  else store<f64>(target, sum);
  return true;
}

/** The address of the highest digit that is not zero, or `lowest`. */
function topDigit(highest: usize, lowest: usize): usize {
  while (highest > lowest && load<i64>(highest) === 0) highest -= 8;
  return highest;
}

/** Stores a wide sum of this many digits, and spoils them. */
export function storeWide(target: usize, digits: usize, length: u32, unit: i32, result: u32): void {
  const infinities = load<i64>(digits);
  if (infinities !== 0) {
    const sum = <u32>infinities === 0 ? -Infinity : infinities < MINUS_INFINITY ? Infinity : NaN;
    if (result & 8) store<f64>(target, sum);
    else store<u32>(target, F64.isNaN(sum) ? 0x7fc00000 : reinterpret<u32>(<f32>sum));
    return;
  }
  // Once each digit is below half the next one's weight in size, the highest that is not zero has the sum's sign.
  const end = digits + 8 * length;
  let carry: i64 = 0;
  for (let digit = digits + 8; digit < end; digit += 8) {
    const sum = load<i64>(digit) + carry;
    carry = (sum + (1 << (WIDE_DIGIT_BITS - 1))) >> WIDE_DIGIT_BITS;
    store<i64>(digit, sum - (carry << WIDE_DIGIT_BITS));
  }
  // Three digits hold more than a double's precision, so those below matter only as half a step up or down.
  const third = topDigit(end - 8, digits + 24) - 16;
  const below = load<i64>(topDigit(third - 8, digits));
  const high = (load<i64>(third + 16) << WIDE_DIGIT_BITS) + load<i64>(third + 8);
  const halves = 2 * load<i64>(third) + <i64>(below > 0) - <i64>(below < 0);
  const halfUnit = unit + WIDE_DIGIT_BITS * (<i32>((third - digits) >> 3) - 1) - 1;
  storePair(target, high, halves, WIDE_DIGIT_BITS + 1, halfUnit, result);
}
