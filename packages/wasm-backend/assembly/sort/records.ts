// A stable sort of records that fit in a workspace.
//
// They are split by their top bits until a piece is a leaf. There each record stands as one word, its key's top bits
// above its number, so one sort of words serves every type. The few that tie in those bits are sorted on their own.
import { SORT_RANGE_BYTES } from "../shared";
import {
  SORT_BLOCK_RECORDS,
  SORT_CROWDED_BITS,
  SORT_INSERTION_RECORDS,
  SORT_LEAF_RECORDS,
  SORT_PIECE_RECORDS,
  SORT_SPLIT_BITS,
} from "../tuning";
import { setWord, unrolled, wordAt } from "../words";
import {
  bitLength,
  chooseShift,
  findDigits,
  findSpan,
  KeyRange,
  measure,
  NO_LIMIT,
  shiftFor,
  writeWords,
} from "./digits";
import { insert, nextDescent } from "./insertion";
import { LEAF_MARGIN, LEAF_TABLE_BYTES, sortLeaf } from "./leaf";
import { appendAll, countAll } from "./pass";

/**
 * Each level of the recursion takes its memory from a stack. A wide split settles 11 bits or more and a leaf 18, so a
 * key has at most six such splits, or a few more narrow ones, and four leaves.
 */
export const STACK_BYTES: u32 = 7 * (4 << SORT_CROWDED_BITS) + 4 * 8 * SORT_LEAF_RECORDS + LEAF_TABLE_BYTES;

/** Like `sortRecords`, but it leaves the records at `target`, which is `records` or `spare`. */
function sortInto<K, R>(target: usize, records: usize, length: u32, spare: usize, stack: usize, ignored: u32): void {
  const sorted = sortRecords<K, R>(records, length, spare, stack, ignored);
  if (sorted !== target) memory.copy(target, sorted, length * sizeof<R>());
}

function split<K, R>(range: KeyRange, records: usize, length: u32, spare: usize, table: usize, ignored: u32): usize {
  const shift = chooseShift<K, R>(range, SORT_SPLIT_BITS, records, table);
  const last = <u32>(range.span >> shift);
  const stack = table + ((4 * last) & -64) + 64;
  memory.fill(table, 0, stack - table);
  for (let sweep = 0; sweep < 2; sweep++) {
    for (let done: u32 = 0; done < length; done += SORT_BLOCK_RECORDS) {
      const block = records + done * sizeof<R>();
      const blockLength = min<u32>(length - done, SORT_BLOCK_RECORDS);
      findDigits<K, R>(range, shift, NO_LIMIT, last, block, blockLength, stack);
      if (sweep === 0) countAll<u32>(table, stack, blockLength);
      else appendAll<u32, R>(table, stack, block, blockLength, false);
    }
    for (let digit: u32 = 0, cursor = spare; sweep === 0 && digit <= last; digit++) {
      const size = wordAt(table, digit) * sizeof<R>();
      setWord(table, digit, cursor);
      cursor += size;
    }
  }
  if (shift === range.lowest) return spare;

  // Each cursor is now its digit's end. Short neighbours are sorted together.
  for (let digit: u32 = 0, start = spare; digit <= last; digit++) {
    if (digit < last && wordAt(table, digit + 1) - start <= <u32>SORT_PIECE_RECORDS * sizeof<R>()) continue;
    const target = records + (start - spare);
    sortInto<K, R>(target, start, (wordAt(table, digit) - start) / sizeof<R>(), target, stack, ignored);
    start = wordAt(table, digit);
  }
  return records;
}

/** Copies the records that the low bits of `words` name. */
function gatherRecords<R>(words: usize, length: u32, mask: u32, records: usize, target: usize): void {
  const end = words + 4 * length;
  for (; words + 16 <= end; words += 16, target += 4 * sizeof<R>()) {
    for (let i: u32 = 0; unrolled(i < 4); i++) {
      store<R>(target + i * sizeof<R>(), load<R>(records + (wordAt(words, i) & mask) * sizeof<R>()));
    }
  }
  for (; words < end; words += 4, target += sizeof<R>()) {
    store<R>(target, load<R>(records + (wordAt(words, 0) & mask) * sizeof<R>()));
  }
}

function sortAsWords<K, R>(
  range: KeyRange,
  records: usize,
  length: u32,
  spare: usize,
  free: usize,
  ignored: u32,
): usize {
  const size = ((4 * length) & -16) + 3 * LEAF_MARGIN;
  const spareWords = free + LEAF_MARGIN;
  const words = spareWords + size;
  const stack = words + size;
  // A record that is all key is such a word already.
  if (sizeof<R>() === 4 && ignored === 0) {
    return sortLeaf(records, length, spareWords, words, range.lowest, <u32>range.least, <u32>range.greatest);
  }
  const numberBits = bitLength(length - 1);
  const mask: u32 = (1 << numberBits) - 1;
  const shift = shiftFor(range, 32 - numberBits);
  const last = <u32>(range.span >> shift);
  writeWords<K, R>(range, shift, records, length, mask + 1, words);
  const sorted = sortLeaf(words, length, spareWords, stack, numberBits, 0, (last << numberBits) | mask);
  gatherRecords<R>(sorted, length, mask, records, spare);
  if (shift === range.lowest) return spare;

  const lastRecord = spare + (length - 1) * sizeof<R>();
  for (let at = nextDescent<K, R>(spare, lastRecord); at < lastRecord; at = nextDescent<K, R>(at, lastRecord)) {
    let first = <u32>((at - spare) / sizeof<R>());
    let end = first + 1;
    const tie = wordAt(sorted, first) | mask;
    while (first > 0 && (wordAt(sorted, first - 1) | mask) === tie) first--;
    while (end < length && (wordAt(sorted, end) | mask) === tie) end++;
    const start = spare + first * sizeof<R>();
    sortInto<K, R>(start, start, end - first, records, stack, ignored);
    at = spare + end * sizeof<R>();
  }
  return spare;
}

/**
 * Compares all but the `ignored` low bits of the keys. Returns where the sorted records are: at `records`, at `spare`
 * or on the stack, which has STACK_BYTES.
 */
export function sortRecords<K, R>(records: usize, length: u32, spare: usize, stack: usize, ignored: u32): usize {
  if (length < 2 || ignored === 8 * sizeof<K>()) return records;
  const last = records + (length - 1) * sizeof<R>();
  if (length <= <u32>SORT_INSERTION_RECORDS) {
    for (let at = records; at < last; at += sizeof<R>()) insert<K, R>(records, at + sizeof<R>(), <K>ignored);
    return records;
  }
  if (nextDescent<K, R>(records, last) === last) return records;
  const range = changetype<KeyRange>(stack);
  measure<K, R>(range, records, length, 0);
  if (findSpan(range, ignored) === 0) return records;
  if (length > <u32>SORT_LEAF_RECORDS)
    return split<K, R>(range, records, length, spare, stack + SORT_RANGE_BYTES, ignored);
  return sortAsWords<K, R>(range, records, length, spare, stack + SORT_RANGE_BYTES, ignored);
}
