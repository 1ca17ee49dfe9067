// Exact float sums, rounded once.
//
// While a sum spans at most 93 bits, each term is split at one power of two into parts that two doubles add without
// error (Rump, Ogita and Oishi, "Accurate floating-point summation", 2008). Past that it moves to wideSum.ts for good.
import { addDoubleToWide, addFloatToWide, addWideToWide, powerOfTwo, roundWide, WIDE_DIGITS } from "./wideSum";
import { greatestWord, keepWords, leastWord, setWord, shiftIn, storeWords, wordAt } from "./words";

/** Terms between two choices of the split. The low parts gain 10 bits over that many. */
const BLOCK: u32 = 1024;
const INFINITY_BITS: u32 = 0x7f800000;
const SEEN_PLUS_INFINITY: u32 = 1;
const SEEN_MINUS_INFINITY: u32 = 2;
const SEEN_NAN: u32 = SEEN_PLUS_INFINITY | SEEN_MINUS_INFINITY;

@unmanaged
export class ExactSum {
  high: f64;
  low: f64;
  /** Every term so far is a multiple of 2^finest. */
  finest: i32;
  /** SEEN bits. */
  seen: u32;
  /** Whether the sum is in the digits that follow these fields. */
  isWide: bool;
}

function digitsOf(sum: ExactSum): usize {
  return changetype<usize>(sum) + 32;
}

export function resetSum(sum: ExactSum): void {
  sum.high = 0;
  sum.low = 0;
  sum.finest = 127;
  sum.seen = 0;
  sum.isWide = false;
}

function widenSum(sum: ExactSum): void {
  if (sum.isWide) return;
  sum.isWide = true;
  memory.fill(digitsOf(sum), 0, 4 * WIDE_DIGITS);
  addDoubleToWide(digitsOf(sum), sum.high);
  addDoubleToWide(digitsOf(sum), sum.low);
}

/** Adds a term to the two doubles. Adding and subtracting `splitter` rounds it to its high part. */
function addSplit(sum: ExactSum, term: f64, splitter: f64): void {
  const high = term + splitter - splitter;
  sum.high += high;
  sum.low += term - high;
}

/** Readies the doubles for multiples of 2^finest whose sizes add up to `bound`. Returns the splitter, or 0 if none fits. */
function chooseSplit(sum: ExactSum, bound: f64, finest: i32): f64 {
  const high = sum.high;
  const low = sum.low;
  const top = max(<i32>(reinterpret<u64>(abs(high) + abs(low) + bound) >> 52) - 1022, -149);
  sum.finest = min(sum.finest, finest);
  if (sum.isWide || top - sum.finest > 93) return 0;
  const splitter = 1.5 * powerOfTwo(top + 2);
  sum.high = 0;
  sum.low = 0;
  addSplit(sum, high, splitter);
  addSplit(sum, low, splitter);
  return splitter;
}

function splitterFor(sum: ExactSum, values: usize, length: u32): f64 {
  const ones = i32x4.splat(-1);
  let greatest = i32x4.splat(0);
  // One less than the least size, so that zeros wrap out of the way.
  let least = ones;
  for (let i: u32 = 0; i < length; i += 4) {
    let sizes = v128.and(v128.load(values + 4 * i), i32x4.splat(0x7fffffff));
    if (length - i < 4) sizes = keepWords(sizes, length - i, i32x4.splat(0));
    greatest = i32x4.max_u(greatest, sizes);
    least = i32x4.min_u(least, i32x4.add(sizes, ones));
  }
  const largest = greatestWord(greatest);
  if (largest >= INFINITY_BITS) return 0;
  return chooseSplit(sum, <f64>reinterpret<f32>(largest) * length, max<i32>(leastWord(least) >> 23, 1) - 150);
}

/** high + low, moved one step towards its error where it is inexact and even, so that it rounds to a float rightly. */
function addToOdd(high: v128, low: v128): v128 {
  const sum = f64x2.add(high, low);
  const lowPart = f64x2.sub(sum, high);
  const error = f64x2.add(f64x2.sub(high, f64x2.sub(sum, lowPart)), f64x2.sub(low, lowPart));
  const inexact = i64x2.shr_u(f64x2.ne(error, f64x2.splat(0)), 63);
  const towardsZero = v128.and(i64x2.shr_u(v128.xor(error, sum), 63), inexact);
  return v128.or(i64x2.sub(sum, towardsZero), inexact);
}

export function roundSum(sum: ExactSum): u32 {
  if (sum.seen === SEEN_NAN) return 0x7fc00000;
  if (sum.seen !== 0) return sum.seen === SEEN_PLUS_INFINITY ? INFINITY_BITS : INFINITY_BITS | 0x80000000;
  if (sum.isWide) return reinterpret<u32>(roundWide(digitsOf(sum)));
  return reinterpret<u32>(<f32>f64x2.extract_lane(addToOdd(f64x2.splat(sum.high), f64x2.splat(sum.low)), 0));
}

function highParts(terms: v128, splitter: v128): v128 {
  return f64x2.sub(f64x2.add(terms, splitter), splitter);
}

function upperLane(pair: v128): v128 {
  return v128.shuffle<u64>(pair, pair, 1, 1);
}

function prefixPair(pair: v128): v128 {
  return f64x2.add(pair, v128.shuffle<u64>(f64x2.splat(0), pair, 0, 2));
}

function loadTerms(values: usize, remaining: u32): v128 {
  return remaining < 4 ? keepWords(v128.load(values), remaining, i32x4.splat(0)) : v128.load(values);
}

function reduceSplit(sum: ExactSum, values: usize, length: u32, splitter: v128): void {
  let high = f64x2.splat(0);
  let low = high;
  for (let i: u32 = 0; i < length; i += 4) {
    const terms = loadTerms(values + 4 * i, length - i);
    const a = f64x2.promote_low_f32x4(terms);
    const b = f64x2.promote_low_f32x4(upperLane(terms));
    const highA = highParts(a, splitter);
    const highB = highParts(b, splitter);
    high = f64x2.add(high, f64x2.add(highA, highB));
    low = f64x2.add(low, f64x2.add(f64x2.sub(a, highA), f64x2.sub(b, highB)));
  }
  sum.high += f64x2.extract_lane(prefixPair(high), 1);
  sum.low += f64x2.extract_lane(prefixPair(low), 1);
}

function scanSplit(sum: ExactSum, values: usize, length: u32, splitter: v128, out: usize, inclusive: bool): void {
  let high = f64x2.splat(sum.high);
  let low = f64x2.splat(sum.low);
  let previous = i32x4.splat(roundSum(sum));
  for (let i: u32 = 0; i < length; i += 4) {
    const terms = loadTerms(values + 4 * i, length - i);
    // Terms 0 and 2, and terms 1 and 3: each pair's sum then needs no shuffle.
    const even = f64x2.promote_low_f32x4(v128.shuffle<u32>(terms, terms, 0, 2, 0, 2));
    const odd = f64x2.promote_low_f32x4(v128.shuffle<u32>(terms, terms, 1, 3, 1, 3));
    const evenHigh = highParts(even, splitter);
    const oddHigh = highParts(odd, splitter);
    const oddLow = f64x2.sub(odd, oddHigh);
    const highAtOdd = f64x2.add(high, prefixPair(f64x2.add(evenHigh, oddHigh)));
    const lowAtOdd = f64x2.add(low, prefixPair(f64x2.add(f64x2.sub(even, evenHigh), oddLow)));
    const highAtEven = f64x2.sub(highAtOdd, oddHigh);
    const lowAtEven = f64x2.sub(lowAtOdd, oddLow);
    high = upperLane(highAtOdd);
    low = upperLane(lowAtOdd);

    // Rounding twice goes wrong only where the double lies halfway between two floats.
    let atEven = f64x2.add(highAtEven, lowAtEven);
    let atOdd = f64x2.add(highAtOdd, lowAtOdd);
    const dropped = i32x4.shl(v128.shuffle<u32>(atEven, atOdd, 0, 2, 4, 6), 3);
    if (v128.any_true(i32x4.eq(dropped, i32x4.splat(0x80000000)))) {
      atEven = addToOdd(highAtEven, lowAtEven);
      atOdd = addToOdd(highAtOdd, lowAtOdd);
    }
    const rounded = v128.shuffle<u32>(f32x4.demote_f64x2_zero(atEven), f32x4.demote_f64x2_zero(atOdd), 0, 4, 1, 5);
    storeWords(out + 4 * i, inclusive ? rounded : shiftIn(previous, rounded), length - i);
    previous = rounded;
  }
  sum.high = f64x2.extract_lane(high, 0);
  sum.low = f64x2.extract_lane(low, 0);
}

function scanWide(sum: ExactSum, values: usize, length: u32, out: usize, inclusive: bool): void {
  widenSum(sum);
  for (let i: u32 = 0; i < length; i++) {
    if (out !== 0 && !inclusive) setWord(out, i, roundSum(sum));
    const bits = wordAt(values, i);
    const size = bits & 0x7fffffff;
    if (size < INFINITY_BITS) addFloatToWide(digitsOf(sum), bits);
    else sum.seen |= size > INFINITY_BITS ? SEEN_NAN : bits === size ? SEEN_PLUS_INFINITY : SEEN_MINUS_INFINITY;
    if (out !== 0 && inclusive) setWord(out, i, roundSum(sum));
  }
}

/** Adds values to the sum, and writes each prefix unless `out` is 0. */
export function scanSum(sum: ExactSum, values: usize, length: u32, out: usize, inclusive: bool): void {
  for (let first: u32 = 0; first < length; first += BLOCK) {
    const block = values + 4 * first;
    const terms = min(length - first, BLOCK);
    const splitter = splitterFor(sum, block, terms);
    if (splitter === 0) scanWide(sum, block, terms, out === 0 ? 0 : out + 4 * first, inclusive);
    else if (out === 0) reduceSplit(sum, block, terms, f64x2.splat(splitter));
    else scanSplit(sum, block, terms, f64x2.splat(splitter), out + 4 * first, inclusive);
  }
}

/** Adds `other` to `sum`, and may change how `other` is held. */
export function mergeSums(sum: ExactSum, other: ExactSum): void {
  const splitter = other.isWide ? 0 : chooseSplit(sum, abs(other.high) + abs(other.low), other.finest);
  if (splitter !== 0) {
    addSplit(sum, other.high, splitter);
    addSplit(sum, other.low, splitter);
    return;
  }
  widenSum(sum);
  widenSum(other);
  addWideToWide(digitsOf(sum), digitsOf(other));
  sum.seen |= other.seen;
}
