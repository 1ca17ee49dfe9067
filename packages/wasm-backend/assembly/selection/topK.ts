// drivers/top-k.ts has the method. Chunks have 2^shift rows, and are numbered through all segments. Each segment has at
// least one, and its last may be empty.
import { segmentStart, segmentsBefore } from "../offsets";
import { TYPE_BYTES } from "../shared";
import { NONE, setWord, wordAt } from "../words";
import { biasOf, flipOf, keyAt, magnitudeOf, spareBits } from "./keys";
import { leastKey } from "./leastKey";

/** A chosen chunk usually has one key to list, so it is searched in blocks, of which most are passed over by SIMD. */
const BLOCK_ROWS: u32 = 32;

function firstChunk(offsets: usize, segment: u32, count: u32, shift: u32): u32 {
  return (segmentStart(offsets, segment, count) >> shift) + segment;
}

function segmentOf(chunk: u32, offsets: usize, segments: u32, count: u32, shift: u32): u32 {
  return segmentsBefore((<u64>chunk + 1) << shift, offsets, segments, count, 1 << shift) - 1;
}

/** Lists of keys are i64 for 64-bit elements, and otherwise hold each key's high word. */
function storeKey(list: usize, i: u32, type: u32, key: i64): void {
  if (type & 8) store<i64>(list + 8 * i, key);
  else setWord(list, i, <u32>(key >> 32));
}

function loadKey(list: usize, i: u32, type: u32): i64 {
  return type & 8 ? load<i64>(list + 8 * i) : (<i64>wordAt(list, i)) << 32;
}

/** Writes each chunk's first key in the order to `bests`, and each segment's first chunk to `firstChunks`. */
export function findChunkBests(
  begin: u32,
  end: u32,
  _workspace: usize,
  type: u32,
  descending: bool,
  keys: usize,
  count: u32,
  offsets: usize,
  segments: u32,
  shift: u32,
  bests: usize,
  firstChunks: usize,
): void {
  const size = type & TYPE_BYTES;
  const magnitude = magnitudeOf(type);
  const flip = flipOf(type, descending);
  const bias = biasOf(type, descending);
  for (let chunk = begin, segment = segmentOf(begin, offsets, segments, count, shift); chunk < end; segment++) {
    const first = firstChunk(offsets, segment, count, shift);
    const stop = min(end, firstChunk(offsets, segment + 1, count, shift));
    const segmentEnd = segmentStart(offsets, segment + 1, count);
    setWord(firstChunks, segment, first);
    for (; chunk < stop; chunk++) {
      const start = min(segmentStart(offsets, segment, count) + ((chunk - first) << shift), segmentEnd);
      const rows = min<u32>(segmentEnd - start, 1 << shift);
      const best = leastKey(keys + start * size, rows, type, magnitude, flip, bias);
      storeKey(bests, chunk, type, best);
    }
  }
}

/**
 * Appends to `listed` and `positions` the keys that can be among a segment's first k: those in its k first chunks that
 * do not come after the k-th chunk's best. `ranked` has each segment's chunks in the order of their bests; if it
 * is 0, every key is listed. `starts` gets the list's segments, and its last word, which must start as zero, counts the list.
 */
export function shortlist(
  begin: u32,
  end: u32,
  _workspace: usize,
  type: u32,
  descending: bool,
  keys: usize,
  count: u32,
  offsets: usize,
  segments: u32,
  shift: u32,
  bests: usize,
  k: u32,
  ranked: usize,
  listed: usize,
  positions: usize,
  starts: usize,
): void {
  const magnitude = magnitudeOf(type);
  const flip = flipOf(type, descending);
  const bias = biasOf(type, descending);
  const size = type & TYPE_BYTES;
  let length = wordAt(starts, segments);
  for (let chunk = begin, segment = segmentOf(begin, offsets, segments, count, shift); chunk < end; segment++) {
    const first = firstChunk(offsets, segment, count, shift);
    const next = firstChunk(offsets, segment + 1, count, shift);
    const takesAll = ranked === 0 || next - first < k;
    const lastChosen = takesAll ? next : wordAt(ranked, first + k - 1);
    const limit = takesAll ? i64.MAX_VALUE : loadKey(bests, lastChosen, type);
    if (chunk === first) setWord(starts, segment, length);
    for (; chunk < min(end, next); chunk++) {
      const best = takesAll ? limit : loadKey(bests, chunk, type);
      if (best > limit || (best === limit && chunk > lastChosen)) continue;
      const start = segmentStart(offsets, segment, count) + ((chunk - first) << shift);
      const stop = min(start + (1 << shift), segmentStart(offsets, segment + 1, count));
      for (let block = start; block < stop; block += BLOCK_ROWS) {
        const rows = min(stop - block, BLOCK_ROWS);
        const mayBeEmpty = !takesAll && rows < stop - start;
        if (mayBeEmpty && leastKey(keys + block * size, rows, type, magnitude, flip, bias) > limit) continue;
        for (let i = block; i < block + rows; i++) {
          const key = keyAt(keys + i * size, spareBits(type), magnitude, flip, bias);
          storeKey(listed, length, type, key);
          setWord(positions, length, i);
          length += <u32>(key <= limit);
        }
      }
    }
  }
  setWord(starts, segments, length);
}

/** Copies the first k words of each segment. The loop is over `out`. */
export function takeFirsts(
  begin: u32,
  end: u32,
  _workspace: usize,
  source: usize,
  count: u32,
  offsets: usize,
  k: u32,
  out: usize,
): void {
  for (let i = begin, segment = begin / k, place = begin % k; i < end; segment++, place = 0) {
    const start = segmentStart(offsets, segment, count);
    const length = segmentStart(offsets, segment + 1, count) - start;
    for (; place < k && i < end; place++, i++) setWord(out, i, place < length ? wordAt(source, start + place) : NONE);
  }
}
