// Exact sums of 32-bit integers. A sum has 64 bits, and is signed if its terms are.
//
// `type` is the terms' type, and `result` that of the outputs. Blocks are added in 32-bit lanes wherever that is exact.
import { FAULT } from "@samebits/core";
import { TYPE_BYTES, TYPE_FLOAT, TYPE_SIGNED, TYPE_WRAPS } from "./shared";
import { greatestWord, keepWords, lastWord, prefixSums, raise, storeWords, unrolled, wordAt } from "./words";

/** Terms between two checks. Few enough that an estimate from their upper halves is within 2^31 of their sum. */
const BLOCK: u32 = 4096;

export function hasSign(type: u32): bool {
  return (type & TYPE_SIGNED) !== 0;
}

export function extend(word: u32, type: u32): i64 {
  // Without a branch, since loops call this.
  const sign: u32 = hasSign(type) ? 0x80000000 : 0;
  return <i64>(word ^ sign) - <i64>sign;
}

/** Whether results are 32-bit integers. */
function isWord(result: u32): bool {
  return (result & (TYPE_BYTES | TYPE_FLOAT)) === 4;
}

/** The least sum that fits, or 0 where only the greatest matters. */
function leastFitting(type: u32, result: u32): i64 {
  return isWord(result) && hasSign(type & result) ? <i64>i32.MIN_VALUE : 0;
}

/** The bits that are clear in a sum that fits, once `leastFitting` is taken from it. */
function excessBits(type: u32, result: u32): i64 {
  if (result & (TYPE_FLOAT | TYPE_WRAPS)) return 0;
  if (!isWord(result)) return hasSign(type ^ result) ? i64.MIN_VALUE : 0;
  return (<i64>-1) << (hasSign(result & ~type) ? 31 : 32);
}

/** R is u32 or u64 for any integer, or a float. */
function storeAs<R>(target: usize, sum: i64, type: u32): void {
  store<R>(target, isFloat<R>() && sum < 0 && !hasSign(type) ? <R>(<u64>sum) : <R>sum);
}

export function storeIntegerSum(target: usize, sum: i64, type: u32, result: u32, faults: usize): void {
  if ((sum - leastFitting(type, result)) & excessBits(type, result)) raise(faults, FAULT.overflow);
  if (isWord(result)) storeAs<u32>(target, sum, type);
  else if (!(result & TYPE_FLOAT)) storeAs<u64>(target, sum, type);
  else if (result & 4) storeAs<f32>(target, sum, type);
  else storeAs<f64>(target, sum, type);
}

function loadTerms(values: usize, end: usize): v128 {
  return keepWords(v128.load(values), (end - values) >> 2, i32x4.splat(0));
}

function sumOfLanes(vector: v128): u32 {
  return i32x4.extract_lane(prefixSums(vector), 3);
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
function reduceBlock<T>(values: usize, length: u32, exact: bool): i64 {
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
    const terms = loadTerms(values, end);
    wrapped = i32x4.add(wrapped, terms);
    upper = i32x4.add(upper, v128.shr<T>(terms, 16));
  }
  if (!exact) return <i64>sumOfLanes(wrapped);
  const estimated = (<i64>(<i32>sumOfLanes(upper))) << 16;
  const error = <i32>(sumOfLanes(wrapped) - <u32>estimated);
  return estimated + <i64>error;
}

/** Scans four words on from `total`, and returns the new total. `own` masks out an exclusive scan's own word. */
function scanFourWords(total: v128, words: v128, own: v128, out: usize, length: u32): v128 {
  const sums = prefixSums(words);
  storeWords(out, i32x4.add(total, i32x4.sub(sums, v128.and(words, own))), length);
  return i32x4.add(total, lastWord(sums));
}

function sizesOf<T>(terms: v128): v128 {
  return isSigned<T>() ? i32x4.abs(terms) : terms;
}

/**
 * Scans in wrapping words. Returns the last prefix, and in the upper half a size that no term passes. Inlined with a
 * constant `measures`, without which it leaves out the size.
 */
function scanWords<T>(start: u32, values: usize, length: u32, out: usize, inclusive: bool, measures: bool): u64 {
  const own = i32x4.splat(inclusive ? 0 : -1);
  const end = values + 4 * length;
  let total = i32x4.splat(start);
  let sizes = i32x4.splat(0);
  for (; values + 64 <= end; values += 64, out += 64) {
    for (let i: u32 = 0; unrolled(i < 4); i++) {
      const terms = v128.load(values + 16 * i);
      total = scanFourWords(total, terms, own, out + 16 * i, 4);
      sizes = v128.or(sizes, sizesOf<T>(terms));
    }
  }
  for (; values < end; values += 16, out += 16) {
    const terms = loadTerms(values, end);
    total = scanFourWords(total, terms, own, out, (end - values) >> 2);
    sizes = v128.or(sizes, sizesOf<T>(terms));
  }
  const size: u32 = measures ? greatestWord(sizes) : 0;
  return ((<u64>size) << 32) | <u32>i32x4.extract_lane(total, 0);
}

/** Writes and checks each prefix on its own. */
function scanEach<R>(
  sum: i64,
  values: usize,
  length: u32,
  out: usize,
  inclusive: bool,
  type: u32,
  result: u32,
  faults: usize,
): i64 {
  const least = leastFitting(type, result);
  let seen: i64 = 0;
  for (let i: u32 = 0; i < length; i++, out += sizeof<R>()) {
    const next = sum + extend(wordAt(values, i), type);
    const prefix = inclusive ? next : sum;
    storeAs<R>(out, prefix, type);
    seen |= prefix - least;
    sum = next;
  }
  if (seen & excessBits(type, result)) raise(faults, FAULT.overflow);
  return sum;
}

/** Whether terms whose sizes add up to at most `reach` cannot take `sum` out of the results' range. */
function staysInRange(sum: i64, reach: i64, type: u32, result: u32): bool {
  const above = sum - leastFitting(type, result);
  const lowest = hasSign(type) ? above - reach : above;
  return ((lowest | (above + reach)) & excessBits(type, result)) === 0;
}

function scanBlock(
  sum: i64,
  values: usize,
  length: u32,
  out: usize,
  inclusive: bool,
  type: u32,
  result: u32,
  faults: usize,
): i64 {
  if (!isWord(result)) {
    if (!(result & TYPE_FLOAT)) return scanEach<u64>(sum, values, length, out, inclusive, type, result, faults);
    if (result & 4) return scanEach<f32>(sum, values, length, out, inclusive, type, result, faults);
    return scanEach<f64>(sum, values, length, out, inclusive, type, result, faults);
  }
  if (result & TYPE_WRAPS) return inline.always(scanWords<u32>(<u32>sum, values, length, out, inclusive, false));
  const scanned = hasSign(type)
    ? inline.always(scanWords<i32>(<u32>sum, values, length, out, inclusive, true))
    : inline.always(scanWords<u32>(<u32>sum, values, length, out, inclusive, true));
  if (staysInRange(sum, <i64>(scanned >> 32) * length, type, result)) return extend(<u32>scanned, result);
  return scanEach<u32>(sum, values, length, out, inclusive, type, result, faults);
}

/** Returns `sum` plus the values, and writes each prefix unless `out` is 0. */
export function scanIntegers(
  sum: i64,
  values: usize,
  count: u32,
  out: usize,
  inclusive: bool,
  type: u32,
  result: u32,
  faults: usize,
): i64 {
  for (let first: u32 = 0; first < count; first += BLOCK) {
    const terms = values + 4 * first;
    const length = min(count - first, BLOCK);
    if (out !== 0) {
      const prefixes = out + first * (result & TYPE_BYTES);
      sum = inline.always(scanBlock(sum, terms, length, prefixes, inclusive, type, result, faults));
    } else if (isWord(result) && result & TYPE_WRAPS) {
      sum += inline.always(reduceBlock<u32>(terms, length, false));
    } else if (hasSign(type)) {
      sum += inline.always(reduceBlock<i32>(terms, length, true));
    } else {
      sum += inline.always(reduceBlock<u32>(terms, length, true));
    }
  }
  return sum;
}
