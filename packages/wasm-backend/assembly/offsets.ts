import { FAULT_OFFSETS } from "./shared";
import { raise, wordAt } from "./words";

/** Whether the offsets of `ranges` ranges never fall or pass `limit`. */
export function checkOffsets(offsets: usize, ranges: u32, limit: u32, faults: usize): bool {
  let wrong = wordAt(offsets, ranges) > limit;
  for (let i: u32 = 0; i < ranges; i++) {
    if (wordAt(offsets, i) > wordAt(offsets, i + 1)) wrong = true;
  }
  if (wrong) raise(faults, FAULT_OFFSETS);
  return !wrong;
}

/** Whether the offsets also run from 0 to at least `count`. */
export function checkSegments(offsets: usize, segments: u32, count: u32, length: u32, faults: usize): bool {
  if (wordAt(offsets, 0) === 0 && wordAt(offsets, segments) >= count) {
    return checkOffsets(offsets, segments, length, faults);
  }
  raise(faults, FAULT_OFFSETS);
  return false;
}

/** Where a segment starts once only `count` elements are used. */
export function segmentStart(offsets: usize, segment: u32, count: u32): u32 {
  return min(wordAt(offsets, segment), count);
}

/** The first segment from `first` on with more than `longest` elements, else `segments`. */
export function nextLongSegment(offsets: usize, first: u32, segments: u32, count: u32, longest: u32): u32 {
  for (let i = first; i < segments; i++) {
    if (segmentStart(offsets, i + 1, count) - segmentStart(offsets, i, count) > longest) return i;
  }
  return segments;
}
