import { FAULT_ROWS } from "@samebits/core";

/** The index that stands for no element. */
export const NONE: u32 = 0xffffffff;

/** Marks the condition of a loop that counts from 0 to a literal. The build repeats its body instead of looping. */
export function unrolled(condition: bool): bool {
  return condition;
}

export function wordAt(array: usize, index: u32): u32 {
  return load<u32>(array + (index << 2));
}

export function setWord(array: usize, index: u32, value: u32): void {
  store<u32>(array + (index << 2), value);
}

/** WASM has no prefetch, but a load stays even when its result is unused, since it could trap. */
export function touch(address: usize): void {
  load<u8>(address);
}

export function faultAt(kind: u32, row: u32): u32 {
  return kind + FAULT_ROWS - min(row, FAULT_ROWS);
}

/** It needs no atomics: where two threads race, a later row may be named in place of the first. */
export function raise(faults: usize, fault: u32): void {
  store<u32>(faults, max(load<u32>(faults), fault));
}

/** Stores up to four words of a vector. */
export function storeWords(target: usize, vector: v128, words: u32): void {
  if (words >= 4) {
    v128.store(target, vector);
  } else if (words >= 2) {
    v128.store64_lane(target, vector, 0);
    if (words === 3) v128.store32_lane(target + 8, vector, 2);
  } else if (words === 1) {
    v128.store32_lane(target, vector, 0);
  }
}

export function addWords(target: usize, source: usize, words: u32): void {
  for (let i: u32 = 0; i < words; i += 4) {
    storeWords(target + 4 * i, i32x4.add(v128.load(target + 4 * i), v128.load(source + 4 * i)), words - i);
  }
}

/** Keeps the first `words` lanes, and takes the others from `filler`. */
export function keepWords(vector: v128, words: u32, filler: v128): v128 {
  return v128.bitselect(vector, filler, i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(words)));
}

/** Moves each word up one lane, and fills the first from the last of `previous`. */
export function shiftIn(previous: v128, vector: v128): v128 {
  return v128.shuffle<u32>(previous, vector, 3, 4, 5, 6);
}

export function lastWord(vector: v128): v128 {
  return v128.shuffle<u32>(vector, vector, 3, 3, 3, 3);
}

export function prefixSums(vector: v128): v128 {
  const zero = i32x4.splat(0);
  const pairs = i32x4.add(vector, shiftIn(zero, vector));
  return i32x4.add(pairs, v128.shuffle<u32>(zero, pairs, 2, 3, 4, 5));
}

export function prefixMinima(vector: v128): v128 {
  const pairs = i32x4.min_u(vector, v128.shuffle<u32>(vector, vector, 0, 0, 1, 2));
  return i32x4.min_u(pairs, v128.shuffle<u32>(pairs, pairs, 0, 1, 0, 1));
}

export function leastWord(vector: v128): u32 {
  return i32x4.extract_lane(prefixMinima(vector), 3);
}

export function greatestWord(vector: v128): u32 {
  return ~leastWord(v128.not(vector));
}

/** Stores four pairs of words. */
export function storeInterleaved(target: usize, firsts: v128, seconds: v128): void {
  v128.store(target, v128.shuffle<u32>(firsts, seconds, 0, 4, 1, 5));
  v128.store(target + 16, v128.shuffle<u32>(firsts, seconds, 2, 6, 3, 7));
}

/** Stores the columns of four rows, `stride` bytes apart. */
export function storeTransposed(target: usize, stride: usize, a: v128, b: v128, c: v128, d: v128): void {
  const abLow = v128.shuffle<u32>(a, b, 0, 4, 1, 5);
  const abHigh = v128.shuffle<u32>(a, b, 2, 6, 3, 7);
  const cdLow = v128.shuffle<u32>(c, d, 0, 4, 1, 5);
  const cdHigh = v128.shuffle<u32>(c, d, 2, 6, 3, 7);
  v128.store(target, v128.shuffle<u64>(abLow, cdLow, 0, 2));
  v128.store(target + stride, v128.shuffle<u64>(abLow, cdLow, 1, 3));
  v128.store(target + 2 * stride, v128.shuffle<u64>(abHigh, cdHigh, 0, 2));
  v128.store(target + 3 * stride, v128.shuffle<u64>(abHigh, cdHigh, 1, 3));
}

/** Transposes the four words at `offset` from each of the four pointers at `sources`. */
export function gatherColumns(target: usize, stride: usize, sources: usize, offset: usize): void {
  const a = v128.load(wordAt(sources, 0) + offset);
  const b = v128.load(wordAt(sources, 1) + offset);
  const c = v128.load(wordAt(sources, 2) + offset);
  const d = v128.load(wordAt(sources, 3) + offset);
  storeTransposed(target, stride, a, b, c, d);
}
