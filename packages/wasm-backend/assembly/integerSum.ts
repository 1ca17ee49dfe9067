// Exact sums of 32-bit integers. A sum has 64 bits, and is signed if its terms are.
//
// `type` is the terms' type, and `result` that of the outputs. Blocks are added in 32-bit lanes wherever that is exact.
import { FAULT } from "@samebits/core";
import { TYPE_BYTES, TYPE_FLOAT, TYPE_SIGNED, TYPE_WRAPS } from "./shared";
import { greatestWord, keepWords, lastWord, prefixSums, raise, storeWords, unrolled, wordAt } from "./words";

/** Terms between two checks. No more than 2^16, so that the sums of their halves fit in a word. */
const BLOCK: u32 = 4096;

export function isSigned(type: u32): bool {
  return (type & TYPE_SIGNED) !== 0;
}

export function extend(word: u32, type: u32): i64 {
  return isSigned(type) ? <i64>(<i32>word) : <i64>word;
}

/** Whether results are 32-bit integers. */
function isWord(result: u32): bool {
  return (result & (TYPE_BYTES | TYPE_FLOAT)) === 4;
}

/** The least sum that fits, or 0 where only the greatest matters. */
function leastFitting(type: u32, result: u32): i64 {
  return isWord(result) && isSigned(type & result) ? <i64>i32.MIN_VALUE : 0;
}

/** The bits that are clear in a sum that fits, once `leastFitting` is taken from it. */
function excessBits(type: u32, result: u32): i64 {
  if (result & (TYPE_FLOAT | TYPE_WRAPS)) return 0;
  if (!isWord(result)) return isSigned(type ^ result) ? i64.MIN_VALUE : 0;
  return (<i64>-1) << (isSigned(result & ~type) ? 31 : 32);
}

function storeUnchecked(target: usize, sum: i64, type: u32, result: u32): void {
  if (!(result & TYPE_FLOAT)) {
    if (result & 4) store<u32>(target, <u32>sum);
    else store<i64>(target, sum);
  } else if (sum >= 0 || isSigned(type)) {
    if (result & 4) store<f32>(target, <f32>sum);
    else store<f64>(target, <f64>sum);
  } else if (result & 4) {
    store<f32>(target, <f32>(<u64>sum));
  } else {
    store<f64>(target, <f64>(<u64>sum));
  }
}

export function storeIntegerSum(target: usize, sum: i64, type: u32, result: u32, faults: usize): void {
  if ((sum - leastFitting(type, result)) & excessBits(type, result)) raise(faults, FAULT.overflow);
  storeUnchecked(target, sum, type, result);
}

function loadTerms(values: usize, end: usize): v128 {
  return keepWords(v128.load(values), (end - values) >> 2, i32x4.splat(0));
}

function sumOfLanes(vector: v128): u32 {
  return i32x4.extract_lane(prefixSums(vector), 3);
}

function upperHalves(terms: v128, type: u32): v128 {
  return isSigned(type) ? i32x4.shr_s(terms, 16) : i32x4.shr_u(terms, 16);
}

/** Inlined with a constant `type`. With TYPE_WRAPS in that, only the low word of the sum is right. */
function reduceBlock(values: usize, length: u32, type: u32): i64 {
  const end = values + 4 * length;
  let wrapped = i32x4.splat(0);
  let upper = wrapped;
  for (; values + 64 <= end; values += 64) {
    const a = v128.load(values);
    const b = v128.load(values + 16);
    const c = v128.load(values + 32);
    const d = v128.load(values + 48);
    wrapped = i32x4.add(wrapped, i32x4.add(i32x4.add(a, b), i32x4.add(c, d)));
    upper = i32x4.add(upper, i32x4.add(upperHalves(a, type), upperHalves(b, type)));
    upper = i32x4.add(upper, i32x4.add(upperHalves(c, type), upperHalves(d, type)));
  }
  for (; values < end; values += 16) {
    const terms = loadTerms(values, end);
    wrapped = i32x4.add(wrapped, terms);
    upper = i32x4.add(upper, upperHalves(terms, type));
  }
  if (type & TYPE_WRAPS) return <i64>sumOfLanes(wrapped);
  const sumOfUpper = extend(sumOfLanes(upper), type) << 16;
  const sumOfLower = sumOfLanes(wrapped) - <u32>sumOfUpper;
  return sumOfUpper + <i64>sumOfLower;
}

/** Scans four words on from `total`, and returns the new total. `own` masks out an exclusive scan's own word. */
function scanFourWords(total: v128, words: v128, own: v128, out: usize, length: u32): v128 {
  const sums = prefixSums(words);
  storeWords(out, i32x4.add(total, i32x4.sub(sums, v128.and(words, own))), length);
  return i32x4.add(total, lastWord(sums));
}

function sizesOf(terms: v128, type: u32): v128 {
  return isSigned(type) ? i32x4.abs(terms) : terms;
}

/**
 * Scans in wrapping words. Returns the last prefix, and in the upper half a size that no term passes. Inlined with a
 * constant `type`; with TYPE_WRAPS in that, it leaves out the size.
 */
function scanWords(start: u32, values: usize, length: u32, out: usize, inclusive: bool, type: u32): u64 {
  const own = i32x4.splat(inclusive ? 0 : -1);
  const end = values + 4 * length;
  let total = i32x4.splat(start);
  let sizes = i32x4.splat(0);
  for (; values + 64 <= end; values += 64, out += 64) {
    for (let i: u32 = 0; unrolled(i < 4); i++) {
      const terms = v128.load(values + 16 * i);
      total = scanFourWords(total, terms, own, out + 16 * i, 4);
      sizes = v128.or(sizes, sizesOf(terms, type));
    }
  }
  for (; values < end; values += 16, out += 16) {
    const terms = loadTerms(values, end);
    total = scanFourWords(total, terms, own, out, (end - values) >> 2);
    sizes = v128.or(sizes, sizesOf(terms, type));
  }
  const size: u32 = type & TYPE_WRAPS ? 0 : greatestWord(sizes);
  return ((<u64>size) << 32) | <u32>i32x4.extract_lane(total, 0);
}

/** Writes and checks each prefix on its own. */
function scanEach(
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
  for (let i: u32 = 0; i < length; i++, out += result & TYPE_BYTES) {
    const next = sum + extend(wordAt(values, i), type);
    const prefix = inclusive ? next : sum;
    storeUnchecked(out, prefix, type, result);
    seen |= prefix - least;
    sum = next;
  }
  if (seen & excessBits(type, result)) raise(faults, FAULT.overflow);
  return sum;
}

/** Whether terms whose sizes add up to at most `reach` cannot take `sum` out of the results' range. */
function staysInRange(sum: i64, reach: i64, type: u32, result: u32): bool {
  const above = sum - leastFitting(type, result);
  const lowest = isSigned(type) ? above - reach : above;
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
  if (isWord(result)) {
    if (result & TYPE_WRAPS) return inline.always(scanWords(<u32>sum, values, length, out, inclusive, TYPE_WRAPS));
    const scanned = isSigned(type)
      ? inline.always(scanWords(<u32>sum, values, length, out, inclusive, TYPE_SIGNED))
      : inline.always(scanWords(<u32>sum, values, length, out, inclusive, 0));
    if (staysInRange(sum, <i64>(scanned >> 32) * length, type, result)) return extend(<u32>scanned, result);
  }
  return scanEach(sum, values, length, out, inclusive, type, result, faults);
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
      sum += inline.always(reduceBlock(terms, length, TYPE_WRAPS));
    } else if (isSigned(type)) {
      sum += inline.always(reduceBlock(terms, length, TYPE_SIGNED));
    } else {
      sum += inline.always(reduceBlock(terms, length, 0));
    }
  }
  return sum;
}
