import { segmentStart } from "../offsets";
import { TYPE_BYTES } from "../shared";
import { NONE, setWord, unrolled } from "../words";
import { biasOf, flipOf, keyAt, magnitudeOf, spareBits } from "./keys";

/** The least record that is not below `lowest`. It reads four at a time, so up to three past the end. */
function leastFrom(lowest: i64, records: usize, end: usize): i64 {
  // Records below `lowest` wrap round to the greatest distances.
  let nearest = u64.MAX_VALUE;
  for (let at = records; at < end; at += 32) {
    const firstPair = min(load<u64>(at) - <u64>lowest, load<u64>(at, 8) - <u64>lowest);
    nearest = min(nearest, min(firstPair, min(load<u64>(at, 16) - <u64>lowest, load<u64>(at, 24) - <u64>lowest)));
  }
  return lowest + <i64>nearest;
}

/**
 * For short segments of keys of up to 32 bits: one sweep for each of the k places, with no branch on the data. The loop
 * is over segments.
 */
export function sweepFirsts(
  begin: u32,
  end: u32,
  workspace: usize,
  type: u32,
  descending: bool,
  keys: usize,
  count: u32,
  offsets: usize,
  k: u32,
  out: usize,
): void {
  const magnitude = magnitudeOf(type);
  const flip = flipOf(type, descending);
  const bias = biasOf(type, descending);
  for (let segment = begin; segment < end; segment++) {
    const start = segmentStart(offsets, segment, count);
    const rows = segmentStart(offsets, segment + 1, count) - start;
    // A record is a key with its row below it, so no two are equal.
    for (let i: u32 = 0; i < rows; i++) {
      const key = keyAt(keys + (start + i) * (type & TYPE_BYTES), spareBits(type), magnitude, flip, bias);
      store<i64>(workspace + 8 * i, key | (start + i));
    }
    for (let i: u32 = 0; unrolled(i < 3); i++) store<i64>(workspace + 8 * (rows + i), load<i64>(workspace));

    let next = i64.MIN_VALUE;
    for (let place: u32 = 0; place < k; place++) {
      const found = place < rows ? leastFrom(next, workspace, workspace + 8 * rows) : <i64>NONE;
      setWord(out, k * segment + place, <u32>found);
      next = found + 1;
    }
  }
}
