// Measures keys, and cuts digits from the bits in which they differ.
//
// A record R is an unsigned key K, then the payload if there is one: <u32, u32>, <u32, u64>, <u64, u64> or <u64, v128>.
import { splat } from "../order";
import { SORT_CROWDED_BITS, SORT_SAMPLE_RECORDS } from "../tuning";
import { greatestWord, leastWord, unrolled, wordAt } from "../words";

/** A mask, or a last digit, that leaves every digit as it is. */
export const NO_LIMIT: u32 = 0xffffffff;

@unmanaged
export class KeyRange {
  /** The bits to invert in each key as it is read, which spares encoding an integer. */
  flip: u64;
  least: u64;
  greatest: u64;
  /** The bits in which any key differs from another. */
  varying: u64;

  // `findSpan` sets the rest. A key's digit is (closeGap(key) − base) >> shift, for any shift from `lowest` on.
  /** Constant bits at the top of a 64-bit key's low word, as in two packed numbers. Digits leave them out. */
  gap: u32;
  /** The lowest bit that decides the order. */
  lowest: u32;
  base: u64;
  /** The greatest key's distance from `base`. */
  span: u64;
}

export function bitLength(value: u64): u32 {
  return 64 - <u32>clz(value);
}

/** Records with payloads are always encoded, so `flip` applies only to bare keys. */
export function loadFourKeys<R>(records: usize, flip: v128): v128 {
  if (sizeof<R>() === 4) return v128.xor(v128.load(records), flip);
  return v128.shuffle<u32>(v128.load(records), v128.load(records + 16), 0, 2, 4, 6);
}

function loadTwoKeys<R>(records: usize, flip: v128): v128 {
  if (sizeof<R>() === 8) return v128.xor(v128.load(records), flip);
  return v128.shuffle<u64>(v128.load(records), v128.load(records + 16), 0, 2);
}

export function joinRange(range: KeyRange, other: KeyRange): void {
  range.varying |= other.varying | (range.least ^ other.least);
  range.least = min(range.least, other.least);
  range.greatest = max(range.greatest, other.greatest);
}

/** Sets `range` to that of one or more records. */
export function measure<K, R>(range: KeyRange, records: usize, length: u32, flip: K): void {
  const end = records + length * sizeof<R>();
  const first: u64 = load<K>(records) ^ flip;
  let least = first;
  let greatest = first;
  let varying: u64 = 0;
  if (sizeof<K>() === 4) {
    const firsts = i32x4.splat(<u32>first);
    const flips = i32x4.splat(<u32>flip);
    let lows = firsts;
    let highs = firsts;
    let bits = i32x4.splat(0);
    for (; records + 8 * sizeof<R>() <= end; records += 8 * sizeof<R>()) {
      const a = loadFourKeys<R>(records, flips);
      const b = loadFourKeys<R>(records + 4 * sizeof<R>(), flips);
      lows = i32x4.min_u(lows, i32x4.min_u(a, b));
      highs = i32x4.max_u(highs, i32x4.max_u(a, b));
      bits = v128.or(bits, v128.or(v128.xor(a, firsts), v128.xor(b, firsts)));
    }
    least = leastWord(lows);
    greatest = greatestWord(highs);
    const halves = <u64>(i64x2.extract_lane(bits, 0) | i64x2.extract_lane(bits, 1));
    varying = <u32>(halves | (halves >> 32));
  }
  // Ordering each pair first halves the chains of comparisons.
  for (; sizeof<K>() === 8 && records + sizeof<R>() < end; records += 2 * sizeof<R>()) {
    const a = load<u64>(records) ^ flip;
    const b = load<u64>(records + sizeof<R>()) ^ flip;
    least = min(least, min(a, b));
    greatest = max(greatest, max(a, b));
    varying |= (a ^ first) | (b ^ first);
  }
  for (; records < end; records += sizeof<R>()) {
    const key: u64 = load<K>(records) ^ flip;
    least = min(least, key);
    greatest = max(greatest, key);
    varying |= key ^ first;
  }
  range.flip = flip;
  range.least = least;
  range.greatest = greatest;
  range.varying = varying;
}

function belowGap(gap: u32): u64 {
  return <u64>0xffffffff >> gap;
}

function closeGap(key: u64, gap: u32): u64 {
  return (key & belowGap(gap)) | ((key >> gap) & ~belowGap(gap));
}

/** Completes a measured range. Returns how many bits decide the order, which may be none. */
export function findSpan(range: KeyRange, ignoredBits: u32): u32 {
  const varying = ignoredBits === 64 ? 0 : (range.varying >> ignoredBits) << ignoredBits;
  if (varying === 0) return 0;
  const gap: u32 = varying >> 32 !== 0 && <u32>varying !== 0 ? clz(<u32>varying) : 0;
  const lowest = <u32>ctz(varying);
  range.gap = gap;
  range.lowest = lowest;
  range.base = (closeGap(range.least, gap) >> lowest) << lowest;
  range.span = closeGap(range.greatest, gap) - range.base;
  return bitLength(range.span) - lowest;
}

/** The shift that leaves digits at most `bits` wide. */
export function shiftFor(range: KeyRange, bits: u32): u32 {
  return max<i32>(bitLength(range.span) - bits, range.lowest);
}

function twoDigits(keys: v128, gap: u32, lowBits: v128, base: v128, shift: u32): v128 {
  if (gap !== 0) keys = v128.bitselect(keys, i64x2.shr_u(keys, gap), lowBits);
  return i64x2.shr_u(i64x2.sub(keys, base), shift);
}

function fourDigits<K, R>(records: usize, flip: v128, gap: u32, lowBits: v128, base: v128, shift: u32): v128 {
  if (sizeof<K>() === 4) return i32x4.shr_u(i32x4.sub(loadFourKeys<R>(records, flip), base), shift);
  const first = twoDigits(loadTwoKeys<R>(records, flip), gap, lowBits, base, shift);
  const second = twoDigits(loadTwoKeys<R>(records + 2 * sizeof<R>(), flip), gap, lowBits, base, shift);
  return v128.shuffle<u32>(first, second, 0, 2, 4, 6);
}

/** Writes each record's digit, cut to `mask` and then to at most `last`. It may write 60 bytes too many. */
export function findDigits<K, R>(
  range: KeyRange,
  shift: u32,
  mask: u32,
  last: u32,
  records: usize,
  length: u32,
  out: usize,
): void {
  const gap = range.gap;
  const lowBits = i64x2.splat(belowGap(gap));
  const flip = splat<K>(range.flip);
  const base = splat<K>(range.base);
  const masks = i32x4.splat(mask);
  const lasts = i32x4.splat(last);
  for (const end = out + 4 * length; out < end; out += 64, records += 16 * sizeof<R>()) {
    for (let i: u32 = 0; unrolled(i < 4); i++) {
      const digits = fourDigits<K, R>(records + 4 * i * sizeof<R>(), flip, gap, lowBits, base, shift);
      v128.store(out + 16 * i, i32x4.min_u(v128.and(digits, masks), lasts));
    }
  }
}

/** Writes a word for each record: its digit times `scale`, plus its number. It may write 12 bytes too many. */
export function writeWords<K, R>(
  range: KeyRange,
  shift: u32,
  records: usize,
  length: u32,
  scale: u32,
  words: usize,
): void {
  const gap = range.gap;
  const lowBits = i64x2.splat(belowGap(gap));
  const base = splat<K>(range.base);
  const scales = i32x4.splat(scale);
  let numbers = i32x4(0, 1, 2, 3);
  for (const end = words + 4 * length; words < end; words += 16, records += 4 * sizeof<R>()) {
    const digits = fourDigits<K, R>(records, i32x4.splat(0), gap, lowBits, base, shift);
    v128.store(words, i32x4.add(numbers, i32x4.mul(digits, scales)));
    numbers = i32x4.add(numbers, i32x4.splat(4));
  }
}

/**
 * The shift for a digit of `bits`, or for a wider one if neighbours among the first records often share a digit. Such
 * keys are skewed or in runs, so few cursors are busy at once, and the wider digit saves passes for nothing.
 */
export function chooseShift<K, R>(range: KeyRange, bits: u32, records: usize, spare: usize): u32 {
  let shift = shiftFor(range, bits);
  // A span just past a power of two would give only half the digits.
  if (range.span >> shift < ((<u64>2) << bits) / 3) shift = shiftFor(range, bits + 1);
  findDigits<K, R>(range, shift, NO_LIMIT, NO_LIMIT, records, SORT_SAMPLE_RECORDS, spare);
  let alike = 0;
  for (let i: u32 = 1; i < <u32>SORT_SAMPLE_RECORDS; i++) alike += <i32>(wordAt(spare, i) === wordAt(spare, i - 1));
  return alike > SORT_SAMPLE_RECORDS / 4 ? min(shift, shiftFor(range, SORT_CROWDED_BITS)) : shift;
}
