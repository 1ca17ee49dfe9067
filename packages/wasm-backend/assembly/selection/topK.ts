// drivers/top-k.ts has the method. Chunks have 2^shift rows, and are numbered through all segments. Each segment has at
// least one, and its last may be empty.
import { segmentStart, segmentsBefore } from "../offsets";
import { TYPE_BYTES } from "../shared";
import { NONE, setWord, unrolled, wordAt } from "../words";
import { biasOf, flipOf, keyAt, keysAt, magnitudeOf, spareBits, splatTop } from "./keys";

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

function least<T>(a: v128, b: v128): v128 {
  if (sizeof<T>() === 8) return v128.bitselect(b, a, i64x2.gt_s(a, b));
  return v128.min<T>(a, b);
}

/** The least key in at least 16 bytes. Loads may overlap, since taking a key twice changes nothing. */
function leastKey<T>(source: usize, bytes: u32, magnitude: i64, flip: i64, bias: i64): i64 {
  const magnitudes = splatTop<T>(magnitude);
  const flips = splatTop<T>(flip);
  const biases = splatTop<T>(bias);
  const end = source + bytes;
  let best = keysAt<T>(end - 16, magnitudes, flips, biases);
  for (; source + 64 <= end; source += 64) {
    const a = least<T>(keysAt<T>(source, magnitudes, flips, biases), keysAt<T>(source + 16, magnitudes, flips, biases));
    const b = least<T>(
      keysAt<T>(source + 32, magnitudes, flips, biases),
      keysAt<T>(source + 48, magnitudes, flips, biases),
    );
    best = least<T>(best, least<T>(a, b));
  }
  for (; source + 16 < end; source += 16) best = least<T>(best, keysAt<T>(source, magnitudes, flips, biases));

  best = least<T>(best, v128.shuffle<u64>(best, best, 1, 0));
  for (let i: u32 = 0; unrolled(i < 3); i++) {
    if (<usize>(4 >> i) >= sizeof<T>()) best = least<T>(best, i64x2.shr_u(best, 32 >> i));
  }
  return i64x2.extract_lane(best, 0) << (64 - 8 * sizeof<T>());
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
      const source = keys + start * size;
      const bytes = min<u32>(segmentEnd - start, 1 << shift) * size;
      let best = i64.MAX_VALUE;
      if (bytes < 16) {
        for (let at: u32 = 0; at < bytes; at += size) {
          best = min(best, keyAt(source + at, spareBits(type), magnitude, flip, bias));
        }
      } else if (size === 1) best = leastKey<i8>(source, bytes, magnitude, flip, bias);
      else if (size === 2) best = leastKey<i16>(source, bytes, magnitude, flip, bias);
      else if (size === 4) best = leastKey<i32>(source, bytes, magnitude, flip, bias);
      else best = leastKey<i64>(source, bytes, magnitude, flip, bias);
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
      for (let i = start; i < stop; i++) {
        const key = keyAt(keys + i * (type & TYPE_BYTES), spareBits(type), magnitude, flip, bias);
        storeKey(listed, length, type, key);
        setWord(positions, length, i);
        length += <u32>(key <= limit);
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
