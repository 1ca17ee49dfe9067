// An exact sum of floats of either size, rounded once.
//
// Two doubles hold it, and each addition finds what its rounding took (Knuth's TwoSum). Whatever the doubles cannot
// hold spills into fixed-point digits, which are read only when that rest could change a result.
import { addToDigits, DIGITS, mergeDigits, nearestDouble, powerOfTwo } from "./digits";

/** The doubles stay below this power of two, so that no step overflows. */
export const TOP_EXPONENT = 1022;

/** The sum is high + low + the digits that follow these fields. It takes SCAN_STATE_BYTES. */
@unmanaged
export class FloatSum {
  high: f64;
  low: f64;
  /** The sizes of all that has spilled, added up. While it is 0 the digits are unused, and hold anything. */
  spilled: f64;
  /** The sum of the terms that are infinite or NaN. */
  special: f64;
  /** The most by which the sum may be off, which is 0 unless it is an estimate. */
  error: f64;
}

function digitsOf(sum: FloatSum): usize {
  return changetype<usize>(sum) + offsetof<FloatSum>();
}

export function resetFloatSum(sum: FloatSum): void {
  sum.high = 0;
  sum.low = 0;
  sum.spilled = 0;
  sum.special = 0;
  sum.error = 0;
}

/** What rounding took from `sum`, which is a + b. */
export function errorOf(sum: f64, a: f64, b: f64): f64 {
  const partOfB = sum - a;
  return a - (sum - partOfB) + (b - partOfB);
}

/** Gives the digits, to which a number of this size is about to be added. */
function openDigits(sum: FloatSum, size: f64): usize {
  if (sum.spilled === 0) memory.fill(digitsOf(sum), 0, 4 * DIGITS);
  sum.spilled += size;
  return digitsOf(sum);
}

function spill(sum: FloatSum, term: f64): void {
  if (abs(term) < Infinity) addToDigits(openDigits(sum, abs(term)), term);
  else sum.special += term;
}

export function addTerm(sum: FloatSum, term: f64): void {
  const high = sum.high + term;
  let rest = term;
  if (abs(high) < powerOfTwo(TOP_EXPONENT)) {
    const error = errorOf(high, sum.high, term);
    const low = sum.low + error;
    rest = errorOf(low, sum.low, error);
    sum.high = high;
    sum.low = low;
  }
  if (rest !== 0) spill(sum, rest);
}

export function mergeFloatSums(sum: FloatSum, other: FloatSum): void {
  addTerm(sum, other.high);
  addTerm(sum, other.low);
  sum.special += other.special;
  sum.error += other.error;
  if (other.spilled !== 0) mergeDigits(openDigits(sum, other.spilled), digitsOf(other));
}

/** Rounds two sums of high + low once each, to floats of this many bytes, which start the vector. */
export function roundPairs(high: v128, low: v128, bytes: u32): v128 {
  const sum = f64x2.add(high, low);
  if (bytes === 8) return sum;
  // An inexact sum moves to the odd one of the two doubles round the true value, from where it rounds rightly again.
  const partOfLow = f64x2.sub(sum, high);
  const error = f64x2.add(f64x2.sub(high, f64x2.sub(sum, partOfLow)), f64x2.sub(low, partOfLow));
  const inexact = i64x2.shr_u(f64x2.ne(error, f64x2.splat(0)), 63);
  const isTooLarge = v128.and(i64x2.shr_u(v128.xor(error, sum), 63), inexact);
  return f32x4.demote_f64x2_zero(v128.or(i64x2.sub(sum, isTooLarge), inexact));
}

/** The bits of one such float, in the low `bytes`. */
function roundPair(high: f64, low: f64, bytes: u32): u64 {
  return i64x2.extract_lane(roundPairs(f64x2.splat(high), f64x2.splat(low), bytes), 0);
}

/** The bits of a double, rounded to a float of this many bytes. */
function roundDouble(value: f64, bytes: u32): u64 {
  if (F64.isNaN(value)) return bytes === 8 ? 0x7ff8000000000000 : 0x7fc00000;
  return bytes === 8 ? reinterpret<u64>(value) : reinterpret<u32>(<f32>value);
}

/** Rounds by way of the digits. It leaves the doubles holding as much as they can, for the next result. */
function roundExactly(sum: FloatSum, bytes: u32): u64 {
  const digits = digitsOf(sum);
  addToDigits(digits, sum.high);
  addToDigits(digits, sum.low);
  sum.high = 0;
  sum.low = 0;
  let rest = nearestDouble(digits);
  const nearest = rest;
  const isHeld = abs(nearest) < powerOfTwo(TOP_EXPONENT);
  if (isHeld) {
    addToDigits(digits, -nearest);
    sum.high = nearest;
    sum.low = nearestDouble(digits);
    addToDigits(digits, -sum.low);
    rest = nearestDouble(digits);
  }
  sum.spilled = abs(rest);
  return isHeld && bytes === 4 ? roundPair(nearest, sum.low, 4) : roundDouble(nearest, bytes);
}

/** More than the size of the digits, with room for the rounding of `spilled` itself. */
export function doubtOf(sum: FloatSum): f64 {
  return 2 * sum.spilled;
}

/** Whether the doubles round as the whole sum does. */
export function roundsSurely(sum: FloatSum, bytes: u32): bool {
  const margin = doubtOf(sum) + sum.error + abs(sum.low) * powerOfTwo(-51);
  const below = roundPair(sum.high, sum.low - margin, bytes);
  return margin < powerOfTwo(TOP_EXPONENT) && below === roundPair(sum.high, sum.low + margin, bytes);
}

function storeFloat(target: usize, bits: u64, bytes: u32): void {
  if (bytes === 8) store<u64>(target, bits);
  else store<u32>(target, <u32>bits);
}

/** Stores the sum as a float of this many bytes. */
export function storeFloatSum(target: usize, sum: FloatSum, bytes: u32): void {
  if (sum.special !== 0) storeFloat(target, roundDouble(sum.special, bytes), bytes);
  else if (sum.spilled === 0 || roundsSurely(sum, bytes))
    storeFloat(target, roundPair(sum.high, sum.low, bytes), bytes);
  else storeFloat(target, roundExactly(sum, bytes), bytes);
}
