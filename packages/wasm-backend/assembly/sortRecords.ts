// A stable sort of records that fit in the cache.
//
// Digits are counted from the top down, until they tell nearly all records apart. Only those digits get a pass, least
// significant first, and the few ties that are then out of order are sorted on their own.
import { appendRecord } from "./partition";
import { SORT_INSERTION_LENGTH, SORT_MAX_DIGIT_BITS, SORT_RECORDS_PER_TIE } from "./tuning";
import { greatestWord, lastWord, leastWord, prefixSums } from "./words";

/** The least and greatest of some keys, and the bits in which any differs from another. */
@unmanaged
export class KeyRange {
  least: u64;
  greatest: u64;
  varying: u64;
}

export function resetRange(range: KeyRange): void {
  range.least = u64.MAX_VALUE;
  range.greatest = 0;
  range.varying = 0;
}

export function extendRange(range: KeyRange, least: u64, greatest: u64, varying: u64): void {
  if (range.least <= range.greatest) varying |= range.least ^ least;
  range.least = min(range.least, least);
  range.greatest = max(range.greatest, greatest);
  range.varying |= varying;
}

/** The lowest bit that decides the order, or 64 if none does. */
export function lowestBit(range: KeyRange, ignoredBits: u32): u32 {
  return ignoredBits === 64 ? 64 : <u32>ctz((range.varying >> ignoredBits) << ignoredBits);
}

/** What to subtract from keys so that they start near zero. */
export function baseOf(range: KeyRange, lowest: u32): u64 {
  return (range.least >> lowest) << lowest;
}

export function bitLength(value: u64): u32 {
  return 64 - <u32>clz(value);
}

export function loadFourKeys<R>(records: usize): v128 {
  if (sizeof<R>() === 4) return v128.load(records);
  return v128.shuffle<u32>(v128.load(records), v128.load(records + 16), 0, 2, 4, 6);
}

/** Takes one or more records into `range`. */
export function measure<K, R>(range: KeyRange, records: usize, length: u32): void {
  const end = records + length * sizeof<R>();
  const first: u64 = load<K>(records);
  let least = first;
  let greatest = first;
  let varying: u64 = 0;
  if (sizeof<K>() === 4) {
    const firsts = i32x4.splat(<u32>first);
    let lows = firsts;
    let highs = firsts;
    let bits = i32x4.splat(0);
    for (; records + 8 * sizeof<R>() <= end; records += 8 * sizeof<R>()) {
      const a = loadFourKeys<R>(records);
      const b = loadFourKeys<R>(records + 4 * sizeof<R>());
      lows = i32x4.min_u(lows, i32x4.min_u(a, b));
      highs = i32x4.max_u(highs, i32x4.max_u(a, b));
      bits = v128.or(bits, v128.or(v128.xor(a, firsts), v128.xor(b, firsts)));
    }
    least = leastWord(lows);
    greatest = greatestWord(highs);
    const halves = <u64>(i64x2.extract_lane(bits, 0) | i64x2.extract_lane(bits, 1));
    varying = <u32>(halves | (halves >> 32));
  }
  for (; records < end; records += sizeof<R>()) {
    const key: u64 = load<K>(records);
    least = min(least, key);
    greatest = max(greatest, key);
    varying |= key ^ first;
  }
  extendRange(range, least, greatest, varying);
}

function counterOf<K>(record: usize, counters: usize, base: K, shift: K, mask: u32): usize {
  return counters + ((<u32>((load<K>(record) - base) >> shift) & mask) << 2);
}

function countRecord<K>(record: usize, counters: usize, base: K, shift: K, mask: u32): void {
  const counter = counterOf<K>(record, counters, base, shift, mask);
  store<u32>(counter, load<u32>(counter) + 1);
}

export function countDigits<K, R>(records: usize, length: u32, counters: usize, base: K, shift: K, mask: u32): void {
  const end = records + length * sizeof<R>();
  for (; records + 4 * sizeof<R>() <= end; records += 4 * sizeof<R>()) {
    countRecord<K>(records, counters, base, shift, mask);
    countRecord<K>(records + sizeof<R>(), counters, base, shift, mask);
    countRecord<K>(records + 2 * sizeof<R>(), counters, base, shift, mask);
    countRecord<K>(records + 3 * sizeof<R>(), counters, base, shift, mask);
  }
  for (; records < end; records += sizeof<R>()) countRecord<K>(records, counters, base, shift, mask);
}

/** Turns counts into byte offsets. Returns the chance that two records share a digit. */
function placeDigits<R>(counters: usize, digits: u32, length: u32): f32 {
  let total = i32x4.splat(0);
  let squares = f32x4.splat(0);
  for (let counter = counters; counter < counters + 4 * digits; counter += 16) {
    const counts = v128.load(counter);
    const sums = prefixSums(counts);
    v128.store(counter, i32x4.shl(i32x4.add(total, i32x4.sub(sums, counts)), alignof<R>()));
    total = i32x4.add(total, lastWord(sums));
    const floats = f32x4.convert_i32x4_s(counts);
    squares = f32x4.add(squares, f32x4.mul(floats, floats));
  }
  const pairs = f32x4.add(squares, v128.shuffle<u64>(squares, squares, 1, 0));
  const size = <f32>length;
  return (f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1) - size) / (size * size);
}

function moveRecord<K, R>(record: usize, target: usize, cursors: usize, base: K, shift: K, mask: u32): void {
  appendRecord<R>(counterOf<K>(record, cursors, base, shift, mask), target, load<R>(record));
}

function moveByDigit<K, R>(
  records: usize,
  length: u32,
  target: usize,
  cursors: usize,
  base: K,
  shift: K,
  mask: u32,
): void {
  const end = records + length * sizeof<R>();
  for (; records + 4 * sizeof<R>() <= end; records += 4 * sizeof<R>()) {
    moveRecord<K, R>(records, target, cursors, base, shift, mask);
    moveRecord<K, R>(records + sizeof<R>(), target, cursors, base, shift, mask);
    moveRecord<K, R>(records + 2 * sizeof<R>(), target, cursors, base, shift, mask);
    moveRecord<K, R>(records + 3 * sizeof<R>(), target, cursors, base, shift, mask);
  }
  for (; records < end; records += sizeof<R>()) moveRecord<K, R>(records, target, cursors, base, shift, mask);
}

function insertionSort<K, R>(records: usize, length: u32, ignoredBits: K): void {
  for (let next = records + sizeof<R>(); next < records + length * sizeof<R>(); next += sizeof<R>()) {
    const record = load<R>(next);
    const key = load<K>(next) >> ignoredBits;
    let hole = next;
    for (; hole > records && load<K>(hole - sizeof<R>()) >> ignoredBits > key; hole -= sizeof<R>()) {
      store<R>(hole, load<R>(hole - sizeof<R>()));
    }
    store<R>(hole, record);
  }
}

/** The first record from `record` on whose key is above the next one's, else `last`. */
function nextDescent<K, R>(record: usize, last: usize): usize {
  if (sizeof<K>() === 4) {
    for (; record + 4 * sizeof<R>() <= last; record += 4 * sizeof<R>()) {
      const descents = i32x4.bitmask(i32x4.gt_u(loadFourKeys<R>(record), loadFourKeys<R>(record + sizeof<R>())));
      if (descents !== 0) return record + ctz(descents) * sizeof<R>();
    }
  }
  while (record < last && load<K>(record) <= load<K>(record + sizeof<R>())) record += sizeof<R>();
  return record;
}

/** Finishes records that are in order by (key − base) >> shift. */
function sortTies<K, R>(
  records: usize,
  length: u32,
  spare: usize,
  tables: usize,
  ignoredBits: u32,
  base: K,
  shift: K,
): void {
  const last = records + (length - 1) * sizeof<R>();
  for (let end = nextDescent<K, R>(records, last); end < last; end = nextDescent<K, R>(end, last)) {
    const prefix = (load<K>(end) - base) >> shift;
    let start = end;
    while (start > records && (load<K>(start - sizeof<R>()) - base) >> shift === prefix) start -= sizeof<R>();
    while (end <= last && (load<K>(end) - base) >> shift === prefix) end += sizeof<R>();
    const sorted = sortRecords<K, R>(start, (end - start) / sizeof<R>(), spare, tables, ignoredBits);
    if (sorted !== start) memory.copy(start, sorted, end - start);
  }
}

/** Returns where the sorted records are: at `records` or at `spare`. `tables` has room for 64 bits of digit counts. */
export function sortRecords<K, R>(records: usize, length: u32, spare: usize, tables: usize, ignoredBits: u32): usize {
  if (ignoredBits === 8 * sizeof<K>()) return records;
  if (length <= <u32>SORT_INSERTION_LENGTH) {
    insertionSort<K, R>(records, length, <K>ignoredBits);
    return records;
  }
  const range = changetype<KeyRange>(tables);
  resetRange(range);
  measure<K, R>(range, records, length);
  const lowest = lowestBit(range, ignoredBits);
  if (lowest === 64) return records;
  const base = <K>baseOf(range, lowest);
  const highest = bitLength(range.greatest - base);

  const widest = min<u32>(max<u32>(bitLength(length - 1) - 2, min<u32>(bitLength(length), 8)), SORT_MAX_DIGIT_BITS);
  const mostPasses = (highest - lowest + widest - 1) / widest;
  const width = mostPasses > 2 ? widest : max<u32>((highest - lowest + mostPasses - 1) / mostPasses, 2);
  const mask: u32 = (1 << width) - 1;
  const tableBytes: u32 = 4 << width;

  // The lowest digit may overlap the one above it, which does no harm.
  let passes: u32 = 0;
  let shift: i32 = highest;
  for (let ties = <f32>length; shift > <i32>lowest && ties * <f32>SORT_RECORDS_PER_TIE > 1; passes++) {
    const counters = tables + passes * tableBytes;
    shift = max<i32>(shift - width, lowest);
    memory.fill(counters, 0, tableBytes);
    countDigits<K, R>(records, length, counters, base, <K>shift, mask);
    ties *= placeDigits<R>(counters, mask + 1, length);
  }
  for (; passes > 0; passes--) {
    const digitShift = max<i32>(highest - passes * width, lowest);
    moveByDigit<K, R>(records, length, spare, tables + (passes - 1) * tableBytes, base, <K>digitShift, mask);
    const moved = spare;
    spare = records;
    records = moved;
  }
  if (shift > <i32>lowest) sortTies<K, R>(records, length, spare, tables, ignoredBits, base, <K>shift);
  return records;
}
