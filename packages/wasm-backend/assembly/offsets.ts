import { FAULT } from "@samebits/core";
import { faultAt, raise, wordAt } from "./words";

/** Raises a fault if one of the ranges from `begin` to `end` ends before it starts, or after `most`. */
export function checkOffsets(begin: u32, end: u32, _workspace: usize, offsets: usize, most: u32, faults: usize): void {
  let rising = i32x4.splat(-1);
  let i = begin;
  for (; i + 4 <= end; i += 4) {
    rising = v128.and(rising, i32x4.le_u(v128.load(offsets + 4 * i), v128.load(offsets + 4 * i + 4)));
  }
  if (!i32x4.all_true(rising) || wordAt(offsets, i) > most) i = begin;
  for (; i < end; i++) {
    const next = wordAt(offsets, i + 1);
    if (next < wordAt(offsets, i) || next > most) raise(faults, faultAt(FAULT.offsets, i + 1));
  }
}

/** Where a segment starts once only `count` elements are used. */
export function segmentStart(offsets: usize, segment: u32, count: u32): u32 {
  return min(wordAt(offsets, segment), count);
}

/** The first segment from `first` to `end` with more than `longest` elements, else `end`. */
export function nextLongSegment(offsets: usize, first: u32, end: u32, count: u32, longest: u32): u32 {
  for (let i = first; i < end; i++) {
    if (segmentStart(offsets, i + 1, count) - segmentStart(offsets, i, count) > longest) return i;
  }
  return end;
}

/**
 * How many segments start before `weight`, where each weighs its elements plus `overhead`. Shares that are cut at even
 * weights hold even work, however skewed the lengths are.
 */
export function segmentsBefore(weight: u64, offsets: usize, segments: u32, count: u32, overhead: u32): u32 {
  let low: u32 = 0;
  for (let high = segments; low < high; ) {
    const middle = (low + high) >> 1;
    if (<u64>middle * overhead + segmentStart(offsets, middle, count) < weight) low = middle + 1;
    else high = middle;
  }
  return low;
}
