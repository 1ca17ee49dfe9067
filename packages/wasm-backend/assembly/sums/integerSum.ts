// Exact sums of integers. `type` is the terms' type, and `result` that of the outputs.
//
// A sum has 128 bits, but blocks are added in 32-bit lanes wherever that is exact.
import { FAULT } from "@samebits/core";
import { TYPE_BYTES, TYPE_FLOAT, TYPE_SIGNED, TYPE_WRAPS } from "../shared";
import { widen } from "../transfer";
import { faultAt, greatestWord, keepWords, lastWord, prefixSums, raise, shiftIn, storeWords, unrolled } from "../words";
import { Scan } from "./description";
import { powerOfTwo } from "./digits";

/** Terms between two checks. Few enough that an estimate from their upper halves is within 2^31 of their sum. */
const BLOCK: u32 = 4096;

/** In two's complement. */
@unmanaged
export class IntegerSum {
  low: u64;
  high: i64;
}

export function addLong(sum: IntegerSum, low: u64, high: i64): void {
  sum.low += low;
  sum.high += high + <i64>(sum.low < low);
}

export function hasSign(type: u32): bool {
  return (type & TYPE_SIGNED) !== 0;
}

export function extend(word: u32, type: u32): i64 {
  // Without a branch, since loops call this.
  const sign: u32 = hasSign(type) ? 0x80000000 : 0;
  return <i64>(word ^ sign) - <i64>sign;
}

/** Whether results are 32-bit integers. */
export function isWord(result: u32): bool {
  return (result & (TYPE_BYTES | TYPE_FLOAT)) === 4;
}

/** The sign bit of a signed type, else 0. */
function signOf(type: u32): u64 {
  return (<u64>hasSign(type)) << (8 * (type & TYPE_BYTES) - 1);
}

function fits(low: u64, high: i64, result: u32): bool {
  const raised = low + signOf(result);
  return high + <i64>(raised < low) === 0 && (!isWord(result) || raised >> 32 === 0);
}

/** Rounds the sum to a float, or stores its low bits and checks that they are all of it. */
export function storeLongSum(scan: Scan, target: usize, low: u64, high: i64): void {
  const result = scan.result;
  if (!(result & TYPE_FLOAT)) {
    if (result & 4) store<u32>(target, <u32>low);
    else store<u64>(target, low);
    if (!fits(low, high, result) && !(result & TYPE_WRAPS))
      raise(scan.faults, faultAt(FAULT.overflow, scan.rowOf(target)));
    return;
  }
  // A sum that passes 64 bits is shifted down, and what drops out matters only as a last bit that is set.
  const shift: i64 = high === <i64>low >> 63 ? 0 : 65 - clz(high ^ (high >> 63));
  const top = shift === 0 ? <i64>low : (high << (64 - shift)) | <i64>(low >> shift) | <i64>(low << (64 - shift) !== 0);
  const scale = powerOfTwo(<i32>shift);
  if (result & 4) store<f32>(target, <f32>top * <f32>scale);
  else store<f64>(target, <f64>top * scale);
}

function loadWords(values: usize, end: usize): v128 {
  return keepWords(v128.load(values), (end - values) >> 2, i32x4.splat(0));
}

function sumOfLanes(vector: v128): u32 {
  return i32x4.extract_lane(prefixSums(vector), 3);
}

/** Adds neighbours into words. Flipping a sign bit makes bytes unsigned and halves signed, as the instructions want. */
function reduceNarrow(values: usize, length: u32, type: u32): i64 {
  const isByte = (type & 1) !== 0;
  const shift: i32 = isByte ? (hasSign(type) ? 0x80 : 0) : hasSign(type) ? 0 : -0x8000;
  const flip = isByte ? i8x16.splat(<i8>shift) : i16x8.splat(<i16>shift);
  const end = values + length * (type & TYPE_BYTES);
  let total = i32x4.splat(0);
  // The bytes of eight vectors add up within 16 bits, so they are widened to words only once.
  for (; isByte && values + 128 <= end; values += 128) {
    let halves = i32x4.splat(0);
    for (let i: u32 = 0; unrolled(i < 8); i++) {
      halves = i16x8.add(halves, i16x8.extadd_pairwise_i8x16_u(v128.xor(v128.load(values + 16 * i), flip)));
    }
    total = i32x4.add(total, i32x4.extadd_pairwise_i16x8_s(halves));
  }
  for (; values < end; values += 16) {
    let terms = v128.xor(v128.load(values), flip);
    if (values + 16 > end) {
      const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
      terms = v128.and(terms, i8x16.lt_s(lanes, i8x16.splat(<i8>(end - values))));
    }
    total = i32x4.add(total, i32x4.extadd_pairwise_i16x8_s(isByte ? i16x8.extadd_pairwise_i8x16_u(terms) : terms));
  }
  return <i32>sumOfLanes(total) - shift * <i32>length;
}

/** Stands for no result. No sum of a block of words is as low. */
const UNKNOWN: i64 = i64.MIN_VALUE;

/** While `reduceSmall` succeeds on signed terms, no prefix is larger than this. */
const SMALL_REACH: u32 = 1 << 28;

/**
 * Adds words in 16 lanes, and gives the sum if none can have wrapped, or if the result wraps anyway. T is u32 or i32.
 * Unsigned terms must all be small. Signed lanes start in the middle of a small range, and must never leave it.
 */
function reduceSmall<T>(values: usize, length: u32, wraps: bool): i64 {
  const end = values + 4 * length;
  const middle: u32 = isSigned<T>() ? SMALL_REACH >> 4 : 0;
  let a = i32x4.splat(middle);
  let b = a;
  let c = a;
  let d = a;
  let seen = a;
  for (; values + 128 <= end; values += 128) {
    for (let i: u32 = 0; unrolled(i < 2); i++) {
      const first = v128.load(values + 64 * i);
      const second = v128.load(values + 64 * i + 16);
      const third = v128.load(values + 64 * i + 32);
      const fourth = v128.load(values + 64 * i + 48);
      a = i32x4.add(a, first);
      b = i32x4.add(b, second);
      c = i32x4.add(c, third);
      d = i32x4.add(d, fourth);
      seen = v128.or(seen, isSigned<T>() ? orFour(a, b, c, d) : orFour(first, second, third, fourth));
    }
  }
  for (; values < end; values += 16) {
    const terms = loadWords(values, end);
    a = i32x4.add(a, terms);
    seen = v128.or(seen, isSigned<T>() ? a : terms);
  }
  const limit: u32 = isSigned<T>() ? 2 * middle : u32.MAX_VALUE / BLOCK + 1;
  if (!wraps && v128.any_true(v128.and(seen, i32x4.splat(-limit)))) return UNKNOWN;
  return <i64>(<T>(sumOfLanes(i32x4.add(i32x4.add(a, b), i32x4.add(c, d))) - 16 * middle));
}

function orFour(a: v128, b: v128, c: v128, d: v128): v128 {
  return v128.or(v128.or(a, b), v128.or(c, d));
}

function reduceSmallWords(values: usize, length: u32, type: u32, result: u32): i64 {
  if (!(type & 4) || !isWord(result)) return UNKNOWN;
  // Inlined with a constant, it leaves out its check.
  if (result & TYPE_WRAPS) return inline.always(reduceSmall<u32>(values, length, true));
  if (hasSign(type)) return reduceSmall<i32>(values, length, false);
  return inline.always(reduceSmall<u32>(values, length, false));
}

/** The sum of four terms in units of 2^16, give or take 8. Averages take fewer instructions, but are only unsigned. */
function estimate<T>(a: v128, b: v128, c: v128, d: v128): v128 {
  if (!isSigned<T>()) return i32x4.shr_u(i16x8.avgr_u(i16x8.avgr_u(a, b), i16x8.avgr_u(c, d)), 14);
  const first = i32x4.add(i32x4.shr_s(a, 16), i32x4.shr_s(b, 16));
  return i32x4.add(first, i32x4.add(i32x4.shr_s(c, 16), i32x4.shr_s(d, 16)));
}

/** Finds the low word of the sum by wrapping, and the rest from an estimate. T is u32 or i32. */
function reduceWords<T>(values: usize, length: u32): i64 {
  const end = values + 4 * length;
  let wrapped = i32x4.splat(0);
  let upper = wrapped;
  for (; values + 64 <= end; values += 64) {
    const a = v128.load(values);
    const b = v128.load(values + 16);
    const c = v128.load(values + 32);
    const d = v128.load(values + 48);
    wrapped = i32x4.add(wrapped, i32x4.add(i32x4.add(a, b), i32x4.add(c, d)));
    upper = i32x4.add(upper, estimate<T>(a, b, c, d));
  }
  for (; values < end; values += 16) {
    const terms = loadWords(values, end);
    wrapped = i32x4.add(wrapped, terms);
    upper = i32x4.add(upper, v128.shr<T>(terms, 16));
  }
  const estimated = (<i64>(<i32>sumOfLanes(upper))) << 16;
  const error = <i32>(sumOfLanes(wrapped) - <u32>estimated);
  return estimated + <i64>error;
}

/** Finds the low half of the sum by wrapping, and the high half from the sum of the terms' upper words. */
function reduceLongs(sum: IntegerSum, values: usize, length: u32, type: u32): void {
  const sign = signOf(type);
  let wrapped: u64 = 0;
  let upper = -(<i64>(sign >> 32)) * length;
  for (const end = values + 8 * length; values < end; values += 8) {
    const term = load<u64>(values);
    wrapped += term;
    upper += (term ^ sign) >> 32;
  }
  const lower = wrapped - <u64>(upper << 32);
  addLong(sum, wrapped, (upper + <i64>(lower >> 32)) >> 32);
}

function reduceBlock(sum: IntegerSum, values: usize, length: u32, type: u32, result: u32): void {
  if (type & 8) {
    reduceLongs(sum, values, length, type);
    return;
  }
  let total = type & 4 ? reduceSmallWords(values, length, type, result) : reduceNarrow(values, length, type);
  if (total === UNKNOWN) total = hasSign(type) ? reduceWords<i32>(values, length) : reduceWords<u32>(values, length);
  addLong(sum, total, total >> 63);
}

function sizesOf<T>(terms: v128): v128 {
  return isSigned<T>() ? i32x4.abs(terms) : terms;
}

/**
 * Writes inclusive prefixes in wrapping words: each is the one four places back, plus a window of four terms. Returns
 * a size that no term passes. Inlined with a constant `measures`, without which it leaves out the size.
 */
function scanWordsAs<T>(start: u32, values: usize, length: u32, out: usize, measures: bool): u32 {
  const end = values + 4 * length;
  let prefixes = i32x4.splat(start);
  let lastTerms = i32x4.splat(0);
  let lastPairs = lastTerms;
  let sizes = lastTerms;
  for (; values + 64 <= end; values += 64, out += 64) {
    for (let i: u32 = 0; unrolled(i < 4); i++) {
      const terms = v128.load(values + 16 * i);
      const pairs = i32x4.add(terms, shiftIn(lastTerms, terms));
      prefixes = i32x4.add(prefixes, windowsOf(lastPairs, pairs));
      v128.store(out + 16 * i, prefixes);
      sizes = v128.or(sizes, sizesOf<T>(terms));
      lastTerms = terms;
      lastPairs = pairs;
    }
  }
  for (; values < end; values += 16, out += 16) {
    const terms = loadWords(values, end);
    prefixes = i32x4.add(lastWord(prefixes), prefixSums(terms));
    storeWords(out, prefixes, (end - values) >> 2);
    sizes = v128.or(sizes, sizesOf<T>(terms));
  }
  return measures ? greatestWord(sizes) : 0;
}

function windowsOf(lastPairs: v128, pairs: v128): v128 {
  return i32x4.add(pairs, v128.shuffle<u32>(lastPairs, pairs, 2, 3, 4, 5));
}

/**
 * Writes the inclusive prefixes of up to 4,096 terms of up to 32 bits, in wrapping words. Returns a size that no sum of
 * the terms passes, or 0 if the results wrap anyway.
 */
export function scanWords(start: u32, values: usize, length: u32, out: usize, type: u32, result: u32): i64 {
  if (!(type & 4)) {
    widen(0, length, 0, type, values, out);
    values = out;
  }
  if (isWord(result) && result & TYPE_WRAPS) return inline.always(scanWordsAs<u32>(start, values, length, out, false));
  if (hasSign(type)) return <i64>scanWordsAs<i32>(start, values, length, out, true) * length;
  return <i64>inline.always(scanWordsAs<u32>(start, values, length, out, true)) * length;
}

/** Whether terms whose sizes add up to at most `reach` cannot take `start` out of the range of a 32-bit result. */
export function staysInWord(start: i64, reach: i64, type: u32, result: u32): bool {
  const above = start + <i64>signOf(result);
  const lowest = hasSign(type) ? above - reach : above;
  return (lowest | (above + reach)) >> 32 === 0;
}

/**
 * Writes a multiple of eight inclusive prefixes in wrapping longs: each is the one two places back, plus a window of two
 * terms. Returns the OR of them all, each with `offset` added.
 */
function scanLongs(start: u64, values: usize, length: u32, out: usize, type: u32, offset: u64): u64 {
  const bytes = type & TYPE_BYTES;
  // Byte i of a lane comes from byte i of its term, or is zero if the term is shorter.
  const places = i64x2.splat(0x0706050403020100);
  const sizes = i8x16.splat(<i8>bytes);
  const sources = v128.or(i8x16.add(places, v128.and(sizes, i64x2(0, -1))), i8x16.ge_s(places, sizes));
  const signs = i64x2.splat(signOf(type));
  const offsets = i64x2.splat(offset);
  let prefixes = i64x2.splat(start);
  let lastTerms = i64x2.splat(0);
  let seen = lastTerms;
  const end = out + 8 * length;
  do {
    for (let i: u32 = 0; unrolled(i < 4); i++) {
      const terms = i64x2.sub(v128.xor(i8x16.swizzle(v128.load(values), sources), signs), signs);
      prefixes = i64x2.add(prefixes, i64x2.add(terms, v128.shuffle<u64>(lastTerms, terms, 1, 2)));
      v128.store(out + 16 * i, prefixes);
      seen = v128.or(seen, i64x2.add(prefixes, offsets));
      lastTerms = terms;
      values += 2 * bytes;
    }
    out += 64;
  } while (out < end);
  return i64x2.extract_lane(seen, 0) | i64x2.extract_lane(seen, 1);
}

/**
 * Writes inclusive prefixes from a sum of 64 bits. R is u32 or u64 for any integer, or a float. It returns false, with
 * the sum unchanged, unless they all stay in a range in which they fit and the sum cannot have wrapped.
 */
function scanEach<R>(sum: IntegerSum, values: usize, length: u32, out: usize, type: u32, result: u32): bool {
  const bytes = type & TYPE_BYTES;
  const mask = u64.MAX_VALUE >> (64 - 8 * bytes);
  const sign = signOf(type);
  const rangeBits: u64 = isWord(result) ? 32 : 63;
  const offset = (<u64>((result & (TYPE_SIGNED | TYPE_FLOAT)) !== 0)) << (rangeBits - 1);
  let low = sum.low;
  let seen = low + offset;
  const end = out + sizeof<R>() * length;
  if (sizeof<R>() === 8 && !isFloat<R>() && length >= 8) {
    const done = length & ~7;
    seen |= scanLongs(low, values, done, out, type, offset);
    values += bytes * done;
    out += 8 * done;
    low = load<u64>(out - 8);
  }
  for (; out < end; out += sizeof<R>(), values += bytes) {
    low += ((load<u64>(values) & mask) ^ sign) - sign;
    store<R>(out, <R>(<i64>low));
    seen |= low + offset;
  }
  const isSure = sum.high === <i64>sum.low >> 63 && seen >> rangeBits === 0;
  if (!isSure && (isFloat<R>() || !(result & TYPE_WRAPS))) return false;
  sum.low = low;
  sum.high = <i64>low >> 63;
  return true;
}

function hasTopBit(longs: usize, length: u32): bool {
  let seen: i64 = 0;
  for (let i: u32 = 0; i < length; i++) seen |= load<i64>(longs + 8 * i);
  return seen < 0;
}

/** Scans a block by one of the quick ways, and returns whether that was exact. */
function tryScan(sum: IntegerSum, values: usize, length: u32, out: usize, type: u32, result: u32): bool {
  // `scanEach` would take a u64 with its top bit set for a negative term.
  if (type === 8 && (result & (TYPE_FLOAT | TYPE_WRAPS)) !== TYPE_WRAPS && hasTopBit(values, length)) return false;
  if (result & TYPE_FLOAT) {
    if (result & 4) return scanEach<f32>(sum, values, length, out, type, result);
    return scanEach<f64>(sum, values, length, out, type, result);
  }
  if (result & 8) return scanEach<u64>(sum, values, length, out, type, result);
  if (!(type & 8)) {
    const reach = scanWords(<u32>sum.low, values, length, out, type, result);
    if (result & TYPE_WRAPS || staysInWord(sum.low, reach, type, result)) {
      sum.low = extend(load<u32>(out + 4 * length - 4), result);
      sum.high = <i64>sum.low >> 63;
      return true;
    }
  }
  return scanEach<u32>(sum, values, length, out, type, result);
}

/** Adds a block without writing its prefixes, if it is sure that they all fit. Returns whether it did. */
function trySkip(sum: IntegerSum, values: usize, length: u32, type: u32, result: u32): bool {
  const total = reduceSmallWords(values, length, type, result);
  if (total === UNKNOWN || !staysInWord(sum.low, hasSign(type) ? <i64>SMALL_REACH : total, type, result)) return false;
  addLong(sum, total, total >> 63);
  return true;
}

/** Adds the values to the sum, and writes their inclusive prefixes unless `out` is 0. */
export function addIntegers(scan: Scan, sum: IntegerSum, values: usize, count: u32, out: usize): void {
  const type = scan.type;
  const result = scan.result;
  for (let first: u32 = 0; first < count; first += BLOCK) {
    const terms = values + first * scan.bytes;
    const length = min(count - first, BLOCK);
    if (out === 0) {
      reduceBlock(sum, terms, length, type, result);
      continue;
    }
    if (scan.isTrial && trySkip(sum, terms, length, type, result)) continue;
    const prefixes = out + first * scan.resultBytes;
    if (tryScan(sum, terms, length, prefixes, type, result)) continue;
    for (let i: u32 = 0; i < length; i++) {
      reduceBlock(sum, terms + i * scan.bytes, 1, type, result);
      storeLongSum(scan, prefixes + i * scan.resultBytes, sum.low, sum.high);
    }
  }
}
