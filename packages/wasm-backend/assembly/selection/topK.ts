// drivers/top-k.ts has the method.
import { segmentStart, segmentsBefore } from "../offsets";
import { TYPE_BYTES } from "../shared";
import { NONE, setWord, wordAt } from "../words";
import { biasOf, flipOf, keyAt, magnitudeOf, spareBits, usedBits } from "./keys";
import { leastKey } from "./leastKey";

/** A chosen chunk usually has one key to list, so it is searched in blocks, of which most are passed over by SIMD. */
const BLOCK_ROWS: u32 = 32;
/** `tighten` reads about k rows without a pause. */
const MAX_K_TO_TIGHTEN: u32 = 1 << 20;

/** Chunks have 2^shift rows, and are numbered through all segments. Each segment has one or more; its last may be empty. */
@unmanaged
class Selection {
  magnitude: i64;
  flip: i64;
  bias: i64;
  /** No key after this one is listed, nor one that equals it in a chunk after `lastChosen`. */
  limit: i64;
  lastChosen: u32;
  type: u32;
  descending: bool;
  keys: usize;
  count: u32;
  offsets: usize;
  segments: u32;
  shift: u32;
  /** Each chunk's first key in the order. */
  bests: usize;

  firstChunk(segment: u32): u32 {
    return (segmentStart(this.offsets, segment, this.count) >> this.shift) + segment;
  }

  segmentOf(chunk: u32): u32 {
    return segmentsBefore((<u64>chunk + 1) << this.shift, this.offsets, this.segments, this.count, 1 << this.shift) - 1;
  }

  /** For a chunk after the segment's last, this is where the segment ends. */
  chunkStart(segment: u32, chunk: u32): u32 {
    const start = segmentStart(this.offsets, segment, this.count) + ((chunk - this.firstChunk(segment)) << this.shift);
    return min(start, segmentStart(this.offsets, segment + 1, this.count));
  }

  addressOf(row: u32): usize {
    return this.keys + row * (this.type & TYPE_BYTES);
  }

  firstKey(begin: u32, end: u32): i64 {
    return leastKey(this.addressOf(begin), end - begin, this.type, this.magnitude, this.flip, this.bias);
  }

  lastKey(begin: u32, end: u32): i64 {
    const type = this.type;
    const flip = flipOf(type, !this.descending);
    return ~leastKey(this.addressOf(begin), end - begin, type, this.magnitude, flip, -this.bias) & usedBits(type);
  }
}

/** Fills a `Selection` at `address`, which has room for 128 bytes. */
export function describeSelection(
  address: usize,
  type: u32,
  descending: bool,
  keys: usize,
  count: u32,
  offsets: usize,
  segments: u32,
  shift: u32,
  bests: usize,
): void {
  const selection = changetype<Selection>(address);
  selection.magnitude = magnitudeOf(type);
  selection.flip = flipOf(type, descending);
  selection.bias = biasOf(type, descending);
  selection.type = type;
  selection.descending = descending;
  selection.keys = keys;
  selection.count = count;
  selection.offsets = offsets;
  selection.segments = segments;
  selection.shift = shift;
  selection.bests = bests;
}

/** Lists of keys are i64 for 64-bit elements, and otherwise hold each key's high word. */
function storeKey(list: usize, i: u32, type: u32, key: i64): void {
  if (type & 8) store<i64>(list + 8 * i, key);
  else setWord(list, i, <u32>(key >> 32));
}

function loadKey(list: usize, i: u32, type: u32): i64 {
  return type & 8 ? load<i64>(list + 8 * i) : (<i64>wordAt(list, i)) << 32;
}

/** Fills `bests`, and writes each segment's first chunk to `firstChunks`. The loop is over chunks. */
export function findChunkBests(begin: u32, end: u32, _workspace: usize, address: usize, firstChunks: usize): void {
  const selection = changetype<Selection>(address);
  for (let chunk = begin, segment = selection.segmentOf(begin); chunk < end; segment++) {
    const next = selection.firstChunk(segment + 1);
    const segmentEnd = segmentStart(selection.offsets, segment + 1, selection.count);
    setWord(firstChunks, segment, selection.firstChunk(segment));
    for (let start = selection.chunkStart(segment, chunk); chunk < min(end, next); chunk++) {
      const stop = min(start + (1 << selection.shift), segmentEnd);
      storeKey(selection.bests, chunk, selection.type, selection.firstKey(start, stop));
      start = stop;
    }
  }
}

/** The last key of any k rows is a limit too. In sorted input, that of the leading chunks is by far the closer one. */
function tighten(selection: Selection, segment: u32, k: u32, ranked: usize): void {
  let lastKey = i64.MIN_VALUE;
  let lastChunk: u32 = 0;
  // No more than k chunks are looked at, since each one that is not empty has a row.
  for (let rank = selection.firstChunk(segment), rows: u32 = 0; rows < k; rank++) {
    const chunk = wordAt(ranked, rank);
    const start = selection.chunkStart(segment, chunk);
    const stop = selection.chunkStart(segment, chunk + 1);
    lastKey = max(lastKey, selection.lastKey(start, stop));
    if (start === stop || lastKey > selection.limit) return;
    lastChunk = max(lastChunk, chunk);
    rows += stop - start;
  }
  if (lastKey < selection.limit || lastChunk < selection.lastChosen) selection.lastChosen = lastChunk;
  selection.limit = lastKey;
}

/** Sets the limit of a segment to the best of its k-th chunk, if it has so many. */
function findLimit(selection: Selection, segment: u32, k: u32, ranked: usize): void {
  const first = selection.firstChunk(segment);
  selection.lastChosen = NONE;
  selection.limit = i64.MAX_VALUE;
  if (ranked === 0 || selection.firstChunk(segment + 1) - first < k) return;
  selection.lastChosen = wordAt(ranked, first + k - 1);
  selection.limit = loadKey(selection.bests, selection.lastChosen, selection.type);
  if (k <= MAX_K_TO_TIGHTEN) tighten(selection, segment, k, ranked);
}

/** Appends the rows that do not pass the limit, and gives the list's new length. */
function listRows(selection: Selection, begin: u32, end: u32, listed: usize, positions: usize, length: u32): u32 {
  const type = selection.type;
  const spare = spareBits(type);
  const magnitude = selection.magnitude;
  const flip = selection.flip;
  const bias = selection.bias;
  const limit = selection.limit;
  for (let block = begin; block < end; block += BLOCK_ROWS) {
    const blockEnd = min(block + BLOCK_ROWS, end);
    if (end - begin > BLOCK_ROWS && selection.firstKey(block, blockEnd) > limit) continue;
    for (let row = block, at = selection.addressOf(block); row < blockEnd; row++, at += type & TYPE_BYTES) {
      const key = keyAt(at, spare, magnitude, flip, bias);
      if (key > limit) continue;
      storeKey(listed, length, type, key);
      setWord(positions, length++, row);
    }
  }
  return length;
}

/**
 * Lists the keys that can be among a segment's first k, with their positions. The loop is over chunks.
 *
 * `ranked` has each segment's chunks in the order of their bests. If it is 0, there are no bests, and every key is
 * listed. `starts` gets the list's segments. Its last word, which must start as zero, is the list's length so far.
 */
export function shortlist(
  begin: u32,
  end: u32,
  _workspace: usize,
  address: usize,
  k: u32,
  ranked: usize,
  listed: usize,
  positions: usize,
  starts: usize,
): void {
  const selection = changetype<Selection>(address);
  let length = wordAt(starts, selection.segments);
  for (let chunk = begin, segment = selection.segmentOf(begin); chunk < end; segment++) {
    if (chunk === selection.firstChunk(segment)) {
      setWord(starts, segment, length);
      findLimit(selection, segment, k, ranked);
    }
    for (const stop = min(end, selection.firstChunk(segment + 1)); chunk < stop; chunk++) {
      const best = ranked === 0 ? i64.MIN_VALUE : loadKey(selection.bests, chunk, selection.type);
      if (best > selection.limit || (best === selection.limit && chunk > selection.lastChosen)) continue;
      const start = selection.chunkStart(segment, chunk);
      length = listRows(selection, start, selection.chunkStart(segment, chunk + 1), listed, positions, length);
    }
  }
  setWord(starts, selection.segments, length);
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
