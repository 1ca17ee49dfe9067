// Exact sums of integers. `type` is the terms' type, and `result` that of the outputs.
//
// A sum has 128 bits, but blocks are added in 32-bit lanes wherever that is exact.
import { FAULT } from "@samebits/core";
import { TYPE_BYTES, TYPE_FLOAT, TYPE_SIGNED, TYPE_WRAPS } from "../shared";
import { widen } from "../transfer";
import { greatestWord, keepWords, prefixSums, raise, shiftIn, storeWords, unrolled } from "../words";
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

/** Not zero if a sum does not fit an integer of R's size, whose sign bit is `sign`. */
function excessOf<R>(low: u64, high: i64, sign: u64): u64 {
  const raised = low + sign;
  return (high + <i64>(raised < low)) | (sizeof<R>() === 4 ? raised >> 32 : 0);
}

/** R is u32 or u64 for any integer, or a float. */
function storeAs<R>(target: usize, low: u64, high: i64): void {
  if (!isFloat<R>() || high === <i64>low >> 63) {
    store<R>(target, <R>(<i64>low));
    return;
  }
  // The bits that are shifted out matter only as a last bit that is set.
  const shift = 65 - clz(high ^ (high >> 63));
  const top = (high << (64 - shift)) | <i64>(low >> shift) | <i64>(low << (64 - shift) !== 0);
  store<R>(target, <R>top * <R>powerOfTwo(<i32>shift));
}

export function storeLongSum(target: usize, low: u64, high: i64, result: u32, faults: usize): void {
  let excess: u64 = 0;
  if (isWord(result)) {
    storeAs<u32>(target, low, high);
    excess = excessOf<u32>(low, high, signOf(result));
  } else if (!(result & TYPE_FLOAT)) {
    storeAs<u64>(target, low, high);
    excess = excessOf<u64>(low, high, signOf(result));
  } else if (result & 4) storeAs<f32>(target, low, high);
  else storeAs<f64>(target, low, high);
  if (excess !== 0 && !(result & TYPE_WRAPS)) raise(faults, FAULT.overflow);
}

/** For a sum of 64 bits, which is signed if its terms are. */
export function storeIntegerSum(target: usize, sum: i64, type: u32, result: u32, faults: usize): void {
  storeLongSum(target, sum, hasSign(type) ? sum >> 63 : 0, result, faults);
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

/** The sum of four terms in units of 2^16, give or take 8. Averages take fewer instructions, but are only unsigned. */
function estimate<T>(a: v128, b: v128, c: v128, d: v128): v128 {
  if (!isSigned<T>()) return i32x4.shr_u(i16x8.avgr_u(i16x8.avgr_u(a, b), i16x8.avgr_u(c, d)), 14);
  const first = i32x4.add(i32x4.shr_s(a, 16), i32x4.shr_s(b, 16));
  return i32x4.add(first, i32x4.add(i32x4.shr_s(c, 16), i32x4.shr_s(d, 16)));
}

/**
 * Finds the low word of the sum by wrapping, and the rest from an estimate. T is u32 or i32. Inlined with a constant
 * `exact`, without which only the low word is right.
 */
function reduceWords<T>(values: usize, length: u32, exact: bool): i64 {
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
  if (!exact) return <i64>sumOfLanes(wrapped);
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
  let total: i64 = 0;
  if (!(type & 4)) total = reduceNarrow(values, length, type);
  else if (isWord(result) && result & TYPE_WRAPS) total = inline.always(reduceWords<u32>(values, length, false));
  else if (hasSign(type)) total = reduceWords<i32>(values, length, true);
  else total = inline.always(reduceWords<u32>(values, length, true));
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
  for (prefixes = v128.shuffle<u32>(prefixes, prefixes, 3, 3, 3, 3); values < end; values += 16, out += 16) {
    const terms = loadWords(values, end);
    prefixes = i32x4.add(v128.shuffle<u32>(prefixes, prefixes, 3, 3, 3, 3), prefixSums(terms));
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

/** Writes and checks each inclusive prefix on its own. */
function scanEach<R>(sum: IntegerSum, values: usize, length: u32, out: usize, type: u32, result: u32): bool {
  const bytes = type & TYPE_BYTES;
  const mask = u64.MAX_VALUE >> (64 - 8 * bytes);
  const sign = signOf(type);
  const resultSign = signOf(result);
  let low = sum.low;
  let high = sum.high;
  let excess: u64 = 0;
  for (const end = out + sizeof<R>() * length; out < end; out += sizeof<R>(), values += bytes) {
    const raised = (load<u64>(values) & mask) ^ sign;
    const term = raised - sign;
    low += term;
    high += <i64>(low < term) - <i64>(raised < sign);
    storeAs<R>(out, low, high);
    if (!isFloat<R>()) excess |= excessOf<R>(low, high, resultSign);
  }
  sum.low = low;
  sum.high = high;
  return excess === 0;
}

/** Returns whether every prefix fits. */
function scanBlock(sum: IntegerSum, values: usize, length: u32, out: usize, type: u32, result: u32): bool {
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

/** Adds the values to the sum, and writes their inclusive prefixes unless `out` is 0. */
export function addIntegers(
  sum: IntegerSum,
  values: usize,
  count: u32,
  type: u32,
  out: usize,
  result: u32,
  faults: usize,
): void {
  for (let first: u32 = 0; first < count; first += BLOCK) {
    const terms = values + first * (type & TYPE_BYTES);
    const length = min(count - first, BLOCK);
    if (out === 0) {
      reduceBlock(sum, terms, length, type, result);
      continue;
    }
    const fits = scanBlock(sum, terms, length, out + first * (result & TYPE_BYTES), type, result);
    if (!fits && !(result & TYPE_WRAPS)) raise(faults, FAULT.overflow);
  }
}
