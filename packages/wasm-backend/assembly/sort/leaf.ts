// Sorts a few thousand words, within the first-level cache.
//
// One counting pass, with about as many digits as words, leaves each word a few places from its own. A sorting network
// then finishes them with no branch. Words that crowd into a few digits get a pass for every digit instead.
import { SORT_CROWDED_DIGIT, SORT_LEAF_RECORDS } from "../tuning";
import { shiftIn, storeInterleaved, unrolled } from "../words";
import { bitLength } from "./digits";
import { insert, nextDescent } from "./insertion";

/** The network's rounds, and so the most words that may share a digit. */
const ROUNDS: u32 = 8;
/** The network writes this far before and after the words. */
export const LEAF_MARGIN: u32 = 64;
/** Counters take 16 bits, and hold byte offsets. */
export const LEAF_TABLE_BYTES: u32 = 4 * SORT_LEAF_RECORDS + 64;

/** A word's counter is at rotr(word, turn) & mask in the table. */
function counterOf(word: u32, table: usize, turn: u32, mask: u32): usize {
  return table + (rotr(word, turn) & mask);
}

/** Adds a word's size to a counter, and gives what that held. */
function advance(counter: usize): u32 {
  const offset: u32 = load<u16>(counter);
  store<u16>(counter, offset + 4);
  return offset;
}

/** Turns counts into offsets, and returns the greatest count. */
function placeDigits(table: usize, digits: u32): u32 {
  const zero = i32x4.splat(0);
  let total = zero;
  let most = zero;
  for (let counter = table; counter < table + 2 * digits; counter += 16) {
    const counts = v128.load(counter);
    const twos = i16x8.add(counts, i64x2.shl(counts, 16));
    const fours = i16x8.add(twos, i64x2.shl(twos, 32));
    const firstHalf = v128.shuffle<u16>(fours, fours, 3, 3, 3, 3, 4, 5, 6, 7);
    const sums = i16x8.add(fours, v128.shuffle<u64>(zero, firstHalf, 0, 2));
    v128.store(counter, i16x8.add(total, i16x8.sub(sums, counts)));
    total = i16x8.add(total, v128.shuffle<u16>(sums, sums, 7, 7, 7, 7, 7, 7, 7, 7));
    most = i16x8.max_u(most, counts);
  }
  most = i16x8.max_u(most, v128.shuffle<u64>(most, most, 1, 0));
  most = i16x8.max_u(most, i64x2.shr_u(most, 32));
  return i16x8.extract_lane_u(i16x8.max_u(most, i64x2.shr_u(most, 16)), 0) / 4;
}

/** The mask for `counterOf` that keeps a digit of up to `bits`. */
function maskFor(bits: u32): u32 {
  return <u32>(((<u64>2) << bits) - 2);
}

/** Fills the table for a move. `zero` is where digit 0 would have its counter. Returns the most words in a digit. */
function countWords(words: usize, end: usize, table: usize, digits: u32, zero: usize, shift: u32, bits: u32): u32 {
  const turn = shift - 1;
  const mask = maskFor(bits);
  for (let at = table; at < table + 2 * digits; at += 64) {
    for (let i: u32 = 0; unrolled(i < 4); i++) v128.store(at + 16 * i, i32x4.splat(0));
  }
  for (; words + 16 <= end; words += 16) {
    for (let i: u32 = 0; unrolled(i < 4); i++) advance(counterOf(load<u32>(words + 4 * i), zero, turn, mask));
  }
  for (; words < end; words += 4) advance(counterOf(load<u32>(words), zero, turn, mask));
  return placeDigits(table, digits);
}

function moveWord(word: u32, target: usize, zero: usize, turn: u32, mask: u32): void {
  store<u32>(target + advance(counterOf(word, zero, turn, mask)), word);
}

function moveWords(words: usize, end: usize, target: usize, zero: usize, shift: u32, bits: u32): void {
  const turn = shift - 1;
  const mask = maskFor(bits);
  for (; words + 16 <= end; words += 16) {
    for (let i: u32 = 0; unrolled(i < 4); i++) moveWord(load<u32>(words + 4 * i), target, zero, turn, mask);
  }
  for (; words < end; words += 4) moveWord(load<u32>(words), target, zero, turn, mask);
}

/**
 * Odd-even transposition sort, with all its rounds in one sweep. Each round pairs the words one place further back
 * than the round before, and keeps the word that is left over in `carries` for the next eight.
 */
function exchangeNeighbours(words: usize, end: usize, carries: usize): void {
  for (let i: u32 = 0; unrolled(i < 7); i++) v128.store(carries + 16 * i, i32x4.splat(0));
  for (let i: u32 = 0; unrolled(i < 4); i++) v128.store(end + 16 * i, i32x4.splat(-1));
  for (let target = words - 4 * (ROUNDS - 1); target < end; target += 32, words += 32) {
    const evens = v128.shuffle<u32>(v128.load(words), v128.load(words + 16), 0, 2, 4, 6);
    const odds = v128.shuffle<u32>(v128.load(words), v128.load(words + 16), 1, 3, 5, 7);
    let lows = i32x4.min_u(evens, odds);
    let highs = i32x4.max_u(evens, odds);
    for (let i: u32 = 0; unrolled(i < 7); i++) {
      const before = shiftIn(v128.load(carries + 16 * i), highs);
      v128.store(carries + 16 * i, highs);
      highs = i32x4.max_u(before, lows);
      lows = i32x4.min_u(before, lows);
    }
    storeInterleaved(target, lows, highs);
  }
}

/** Makes a pass for each digit, from the lowest. */
function sortByEveryDigit(words: usize, bytes: u32, spare: usize, table: usize, lowBit: u32, highBit: u32): usize {
  const widest = min<u32>(max<u32>(bitLength(bytes / 4), 8), 11);
  for (let shift = lowBit; shift < highBit; ) {
    const passes = (highBit - shift + widest - 1) / widest;
    const width = (highBit - shift) / passes;
    countWords(words, words + bytes, table, 1 << width, table, shift, width);
    moveWords(words, words + bytes, spare, table, shift, width);
    shift += width;
    const moved = spare;
    spare = words;
    words = moved;
  }
  return words;
}

/**
 * Sorts up to SORT_LEAF_RECORDS words from `least` to `greatest`, whose bits below `lowBit` never fall. Returns where
 * they then are: at `words` or at `spare`, which has margins.
 */
export function sortLeaf(
  words: usize,
  length: u32,
  spare: usize,
  table: usize,
  lowBit: u32,
  least: u32,
  greatest: u32,
): usize {
  const bytes = 4 * length;
  if (length <= ROUNDS) {
    for (let i: u32 = 0; unrolled(i < 2); i++) v128.store(spare + 16 * i, v128.load(words + 16 * i));
    exchangeNeighbours(spare, spare + bytes, table);
    return spare;
  }
  let shift: u32 = max<i32>(bitLength(greatest - least) - bitLength(length), lowBit);
  if (shift > lowBit && (greatest - least) >> shift > length + length / 4) shift++;
  const digits = (greatest >> shift) - (least >> shift) + 1;
  const zero = table - 2 * (least >> shift);
  const most = countWords(words, words + bytes, table, digits, zero, shift, 32 - shift);
  if (shift > lowBit && most > <u32>SORT_CROWDED_DIGIT) {
    return sortByEveryDigit(words, bytes, spare, table, lowBit, bitLength(least ^ greatest));
  }
  moveWords(words, words + bytes, spare, zero, shift, 32 - shift);
  if (shift === lowBit) return spare;
  exchangeNeighbours(spare, spare + bytes, table);
  if (most <= ROUNDS) return spare;
  const last = spare + bytes - 4;
  for (let at = nextDescent<u32, u32>(spare, last); at < last; at = nextDescent<u32, u32>(at + 4, last)) {
    insert<u32, u32>(spare, at + 4, 0);
  }
  return spare;
}
