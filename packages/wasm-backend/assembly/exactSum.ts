// Exact float sums, rounded once.
//
// While a sum spans at most 93 bits, each term is split at one power of two into parts that two doubles add without
// error (Rump, Ogita and Oishi, "Accurate floating-point summation", 2008). Past that it moves to wideSum.ts for good.
// Most blocks of terms also add up exactly in one double, which halves the work.
import {
  addDoubleToWide,
  addFloatToWide,
  addWideToWide,
  powerOfTwo,
  WIDE_DIGITS,
  wideToDouble,
  wideToFloat,
} from "./wideSum";
import { greatestWord, keepWords, leastWord, shiftIn, storeWords, wordAt } from "./words";

/** Terms between two choices of the split. The low parts gain 10 bits over that many. */
const BLOCK: u32 = 1024;
const HALF: u32 = 0x80000000;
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

/** The least e for which a size is below 2^e. */
function exponentAbove(size: f64): i32 {
  return max(<i32>(reinterpret<u64>(size) >> 52) - 1022, -149);
}

/** Readies the doubles for multiples of 2^finest whose sizes add up to `bound`. Returns the splitter, or 0 if none fits. */
function chooseSplit(sum: ExactSum, bound: f64, finest: i32): f64 {
  const high = sum.high;
  const low = sum.low;
  const top = exponentAbove(abs(high) + abs(low) + bound);
  sum.finest = min(sum.finest, finest);
  if (sum.isWide || top - sum.finest > 93) return 0;
  const splitter = 1.5 * powerOfTwo(top + 2);
  sum.high = 0;
  sum.low = 0;
  addSplit(sum, high, splitter);
  addSplit(sum, low, splitter);
  return splitter;
}

function loadTerms(values: usize, remaining: u32): v128 {
  return remaining < 4 ? keepWords(v128.load(values), remaining, i32x4.splat(0)) : v128.load(values);
}

/** Sizes, doubled by dropping the sign. */
function sizesOf(terms: v128): v128 {
  return i32x4.add(terms, terms);
}

/** The bits of the greatest size, and in the upper half those of the least that is not zero, less one. */
function measureTerms(values: usize, length: u32): u64 {
  const end = values + 4 * length;
  const ones = i32x4.splat(-1);
  let greatest = i32x4.splat(0);
  let least = ones;
  for (; values + 32 <= end; values += 32) {
    const a = sizesOf(v128.load(values));
    const b = sizesOf(v128.load(values + 16));
    greatest = i32x4.max_u(greatest, i32x4.max_u(a, b));
    least = i32x4.min_u(least, i32x4.min_u(i32x4.add(a, ones), i32x4.add(b, ones)));
  }
  for (; values < end; values += 16) {
    const sizes = sizesOf(loadTerms(values, (end - values) >> 2));
    greatest = i32x4.max_u(greatest, sizes);
    least = i32x4.min_u(least, i32x4.add(sizes, ones));
  }
  return ((<u64>(leastWord(least) >> 1)) << 32) | (greatestWord(greatest) >> 1);
}

/** What rounding took from `sum`, which is a + b (Knuth's TwoSum). */
function errorOf(sum: v128, a: v128, b: v128): v128 {
  const partOfB = f64x2.sub(sum, a);
  return f64x2.add(f64x2.sub(a, f64x2.sub(sum, partOfB)), f64x2.sub(b, partOfB));
}

/** high + low, moved one step towards its error where it is inexact and even, so that it rounds to a float rightly. */
function addToOdd(high: v128, low: v128): v128 {
  const sum = f64x2.add(high, low);
  const error = errorOf(sum, high, low);
  const inexact = i64x2.shr_u(f64x2.ne(error, f64x2.splat(0)), 63);
  const towardsZero = v128.and(i64x2.shr_u(v128.xor(error, sum), 63), inexact);
  return v128.or(i64x2.sub(sum, towardsZero), inexact);
}

function roundSum(sum: ExactSum): u32 {
  if (sum.seen === SEEN_NAN) return 0x7fc00000;
  if (sum.seen !== 0) return sum.seen === SEEN_PLUS_INFINITY ? INFINITY_BITS : INFINITY_BITS | 0x80000000;
  if (sum.isWide) return reinterpret<u32>(wideToFloat(digitsOf(sum)));
  return reinterpret<u32>(<f32>f64x2.extract_lane(addToOdd(f64x2.splat(sum.high), f64x2.splat(sum.low)), 0));
}

function roundSumToDouble(sum: ExactSum): u64 {
  if (sum.seen === SEEN_NAN) return 0x7ff8000000000000;
  if (sum.seen !== 0) return reinterpret<u64>(sum.seen === SEEN_PLUS_INFINITY ? Infinity : -Infinity);
  return reinterpret<u64>(sum.isWide ? wideToDouble(digitsOf(sum)) : sum.high + sum.low);
}

/** Stores a float of this many bytes. */
export function storeSum(target: usize, sum: ExactSum, bytes: u32): void {
  if (bytes === 4) store<u32>(target, roundSum(sum));
  else store<u64>(target, roundSumToDouble(sum));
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

// Four terms are held as terms 0 and 2, and terms 1 and 3, so that each pair's sum needs no shuffle.
function evenTerms(terms: v128): v128 {
  return f64x2.promote_low_f32x4(v128.shuffle<u32>(terms, terms, 0, 2, 0, 2));
}

function oddTerms(terms: v128): v128 {
  return f64x2.promote_low_f32x4(v128.shuffle<u32>(terms, terms, 1, 3, 1, 3));
}

function roundFour(even: v128, odd: v128): v128 {
  return v128.shuffle<u32>(f32x4.demote_f64x2_zero(even), f32x4.demote_f64x2_zero(odd), 0, 4, 1, 5);
}

/** The 29 bits that rounding to a float drops, at the top of each lane. Rounding twice goes wrong only near a half. */
function droppedBits(even: v128, odd: v128): v128 {
  return i32x4.shl(v128.shuffle<u32>(even, odd, 0, 2, 4, 6), 3);
}

/** The sum of a multiple of four terms that one double adds exactly. */
function reduceNarrow(values: usize, length: u32): f64 {
  let total = f64x2.splat(0);
  for (const end = values + 4 * length; values < end; values += 16) {
    const terms = v128.load(values);
    total = f64x2.add(total, f64x2.add(evenTerms(terms), oddTerms(terms)));
  }
  return f64x2.extract_lane(prefixPair(total), 1);
}

/**
 * Scans such terms, and returns their sum. Each prefix is found to within two steps of a double, so unless the whole
 * sum `fitsDouble`, it returns NaN if one came that close to halfway between two floats.
 */
function scanNarrow(sum: ExactSum, values: usize, length: u32, out: usize, inclusive: bool, fitsDouble: bool): f64 {
  const start = f64x2.splat(sum.high + sum.low);
  const startError = errorOf(start, f64x2.splat(sum.high), f64x2.splat(sum.low));
  const margin: u32 = 4 << 3;
  let total = f64x2.splat(0);
  let nearest = i32x4.splat(-1);
  let previous = i32x4.splat(roundSum(sum));
  const end = values + 4 * length;
  // V8 moves the lines above into a loop that may not run at all.
  do {
    const terms = v128.load(values);
    const odd = oddTerms(terms);
    const totalAtOdd = f64x2.add(total, prefixPair(f64x2.add(evenTerms(terms), odd)));
    total = upperLane(totalAtOdd);
    const atEven = f64x2.add(f64x2.add(start, f64x2.sub(totalAtOdd, odd)), startError);
    const atOdd = f64x2.add(f64x2.add(start, totalAtOdd), startError);
    nearest = i32x4.min_u(nearest, i32x4.add(droppedBits(atEven, atOdd), i32x4.splat(HALF + margin)));
    const rounded = roundFour(atEven, atOdd);
    v128.store(out, inclusive ? rounded : shiftIn(previous, rounded));
    out += 16;
    values += 16;
    previous = rounded;
  } while (values < end);
  return fitsDouble || leastWord(nearest) > 2 * margin ? f64x2.extract_lane(total, 0) : NaN;
}

function reduceSplit(sum: ExactSum, values: usize, length: u32, splitter: v128): void {
  let high = f64x2.splat(0);
  let low = high;
  for (let i: u32 = 0; i < length; i += 4) {
    const terms = loadTerms(values + 4 * i, length - i);
    const a = evenTerms(terms);
    const b = oddTerms(terms);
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
    const even = evenTerms(terms);
    const odd = oddTerms(terms);
    const evenHigh = highParts(even, splitter);
    const oddHigh = highParts(odd, splitter);
    const oddLow = f64x2.sub(odd, oddHigh);
    const highAtOdd = f64x2.add(high, prefixPair(f64x2.add(evenHigh, oddHigh)));
    const lowAtOdd = f64x2.add(low, prefixPair(f64x2.add(f64x2.sub(even, evenHigh), oddLow)));
    const highAtEven = f64x2.sub(highAtOdd, oddHigh);
    const lowAtEven = f64x2.sub(lowAtOdd, oddLow);
    high = upperLane(highAtOdd);
    low = upperLane(lowAtOdd);

    let atEven = f64x2.add(highAtEven, lowAtEven);
    let atOdd = f64x2.add(highAtOdd, lowAtOdd);
    if (v128.any_true(i32x4.eq(droppedBits(atEven, atOdd), i32x4.splat(HALF)))) {
      atEven = addToOdd(highAtEven, lowAtEven);
      atOdd = addToOdd(highAtOdd, lowAtOdd);
    }
    const rounded = roundFour(atEven, atOdd);
    storeWords(out + 4 * i, inclusive ? rounded : shiftIn(previous, rounded), length - i);
    previous = rounded;
  }
  sum.high = f64x2.extract_lane(high, 0);
  sum.low = f64x2.extract_lane(low, 0);
}

/** Both parts are exact, so adding them rounds once. */
function scanToDoubles(sum: ExactSum, values: usize, length: u32, splitter: f64, out: usize, inclusive: bool): void {
  let high = sum.high;
  let low = sum.low;
  for (let i: u32 = 0; i < length; i++) {
    const before = high + low;
    const term = <f64>load<f32>(values + 4 * i);
    const highPart = term + splitter - splitter;
    high += highPart;
    low += term - highPart;
    store<f64>(out + 8 * i, inclusive ? high + low : before);
  }
  sum.high = high;
  sum.low = low;
}

function scanWide(sum: ExactSum, values: usize, length: u32, out: usize, inclusive: bool, bytes: u32): void {
  widenSum(sum);
  for (let i: u32 = 0; i < length; i++) {
    if (out !== 0 && !inclusive) storeSum(out + i * bytes, sum, bytes);
    const bits = wordAt(values, i);
    const size = bits & 0x7fffffff;
    if (size < INFINITY_BITS) addFloatToWide(digitsOf(sum), bits);
    else sum.seen |= size > INFINITY_BITS ? SEEN_NAN : bits === size ? SEEN_PLUS_INFINITY : SEEN_MINUS_INFINITY;
    if (out !== 0 && inclusive) storeSum(out + i * bytes, sum, bytes);
  }
}

function scanBlock(sum: ExactSum, values: usize, length: u32, out: usize, inclusive: bool, bytes: u32): void {
  const sizes = measureTerms(values, length);
  const bound = <f64>reinterpret<f32>(<u32>sizes) * length;
  const finest = max(<i32>(sizes >> 55), 1) - 150;
  const splitter = <u32>sizes < INFINITY_BITS ? chooseSplit(sum, bound, finest) : 0;
  if (splitter === 0) {
    scanWide(sum, values, length, out, inclusive, bytes);
    return;
  }
  if (out !== 0 && bytes === 8) {
    scanToDoubles(sum, values, length, splitter, out, inclusive);
    return;
  }
  if (length % 4 === 0 && exponentAbove(bound) - finest <= 53) {
    const fitsDouble = exponentAbove(abs(sum.high) + abs(sum.low) + bound) - sum.finest <= 53;
    const total =
      out === 0 ? reduceNarrow(values, length) : scanNarrow(sum, values, length, out, inclusive, fitsDouble);
    if (!F64.isNaN(total)) {
      addSplit(sum, total, splitter);
      return;
    }
  }
  if (out === 0) reduceSplit(sum, values, length, f64x2.splat(splitter));
  else scanSplit(sum, values, length, f64x2.splat(splitter), out, inclusive);
}

/** Adds values to the sum. Unless `out` is 0, it writes each prefix as a float of this many bytes. */
export function scanSum(sum: ExactSum, values: usize, length: u32, out: usize, inclusive: bool, bytes: u32): void {
  for (let first: u32 = 0; first < length; first += BLOCK) {
    const prefixes = out === 0 ? 0 : out + first * bytes;
    scanBlock(sum, values + 4 * first, min(length - first, BLOCK), prefixes, inclusive, bytes);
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
