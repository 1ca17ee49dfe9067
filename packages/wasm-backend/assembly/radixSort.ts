// A range that fits in a workspace is sorted there. A longer one is first partitioned into buckets by its highest
// varying bits: measure the keys, count digits, move the records, then sort each bucket.
import { segmentStart, segmentsBefore } from "./offsets";
import { appendRecord, placeBuckets } from "./partition";
import {
  BUCKET_GAP,
  SORT_BUCKETS,
  SORT_COPY,
  SORT_COUNT,
  SORT_DIGITS,
  SORT_LEAF_BYTES,
  SORT_MEASURE,
  SORT_MOVE,
  SORT_RANGE,
  SORT_SEGMENTS,
  SORT_TILE_BYTES,
  TYPE_BYTES,
} from "./shared";
import { decode, encode, SortPlan } from "./sortPlan";
import {
  baseOf,
  bitLength,
  countDigits,
  extendRange,
  KeyRange,
  lowestBit,
  measure,
  resetRange,
  sortRecords,
} from "./sortRecords";
import {
  PARTITION_BLOCK_RECORDS,
  SORT_BUCKET_COUNT,
  SORT_MIN_BUCKET_RECORDS,
  SORT_SEGMENT_WEIGHT,
  SORT_SHARE_RECORDS,
  SORT_SLICE_RECORDS,
} from "./tuning";
import { addWords, setWord, wordAt } from "./words";

// Offsets in the workspace, which starts with the digit counts.
const RECORDS: usize = 1 << 17;
const SPARE: usize = RECORDS + SORT_LEAF_BYTES + 2048;
/** Where a tile's digit counts, and later its cursors, follow its KeyRange. */
const COUNTS: usize = SORT_TILE_BYTES - 4 * SORT_DIGITS;

export function describeSort(
  address: usize,
  type: u32,
  descending: bool,
  lowBit: u32,
  highBit: u32,
  keys: usize,
  payloads: usize,
  keysOut: usize,
  payloadsOut: usize,
  offsets: usize,
  segments: u32,
  count: u32,
): void {
  const plan = changetype<SortPlan>(address);
  const keyBits = 8 * (type & TYPE_BYTES);
  plan.type = type;
  plan.descending = descending;
  plan.rotation = highBit % keyBits;
  plan.ignoredBits = keyBits - (highBit - lowBit);
  plan.keys = keys;
  plan.payloads = payloads;
  plan.keysOut = keysOut;
  plan.payloadsOut = payloadsOut;
  plan.offsets = offsets;
  plan.segments = segments;
  plan.count = count;
  plan.start = 0;
  plan.base = 0;
  plan.lowestBit = lowBit;
}

export function startPartition(
  address: usize,
  start: u32,
  length: u32,
  tileRecords: u32,
  tiles: usize,
  bucketOfDigit: usize,
  bucketStarts: usize,
  records: usize,
): void {
  const plan = changetype<SortPlan>(address);
  plan.start = start;
  plan.length = length;
  plan.tileRecords = tileRecords;
  plan.tiles = tiles;
  plan.bucketOfDigit = bucketOfDigit;
  plan.bucketStarts = bucketStarts;
  plan.records = records;
}

/** Chooses the digit from the measured tiles. Returns how many bits decide the order, which may be none. */
export function planDigits(address: usize, tiles: u32): u32 {
  const plan = changetype<SortPlan>(address);
  const range = changetype<KeyRange>(plan.tiles);
  for (let tile: u32 = 1; tile < tiles; tile++) {
    const other = changetype<KeyRange>(plan.tiles + tile * SORT_TILE_BYTES);
    extendRange(range, other.least, other.greatest, other.varying);
  }
  const lowest = lowestBit(range, plan.ignoredBits);
  if (lowest === 64) return 0;
  plan.base = baseOf(range, lowest);
  plan.lowestBit = lowest;
  const highest = bitLength(range.greatest - plan.base);
  plan.shift = max<i32>(highest - ctz(SORT_DIGITS), lowest);
  return highest - lowest;
}

/**
 * Makes buckets of the counted digits, and turns the counts into each tile's cursors for them. With `merge`, a bucket
 * takes neighbouring digits while it is short. Returns the number of buckets.
 */
export function planBuckets(workspace: usize, address: usize, tiles: u32, recordBytes: u32, merge: bool): u32 {
  const plan = changetype<SortPlan>(address);
  const end = plan.tiles + tiles * SORT_TILE_BYTES;
  const bucketOfDigit = plan.bucketOfDigit;
  memory.fill(workspace, 0, 4 * SORT_DIGITS);
  for (let counts = plan.tiles + COUNTS; counts < end; counts += SORT_TILE_BYTES)
    addWords(workspace, counts, SORT_DIGITS);

  const aim: u32 = merge ? max<u32>(plan.length / SORT_BUCKET_COUNT, SORT_MIN_BUCKET_RECORDS) : 0;
  let buckets: u32 = 1;
  let filled: u32 = 0;
  for (let digit: u32 = 0; digit < <u32>SORT_DIGITS; digit++) {
    const size = wordAt(workspace, digit);
    if (size > 0 && filled > 0 && filled + size > aim + aim / 8) {
      buckets++;
      filled = 0;
    }
    filled += size;
    store<u16>(bucketOfDigit + 2 * digit, 4 * (buckets - 1));
  }

  // No digit comes before its bucket, so the counts can be gathered in place.
  for (let counts = plan.tiles + COUNTS; counts < end; counts += SORT_TILE_BYTES) {
    for (let digit: u32 = 0; digit < <u32>SORT_DIGITS; digit++) {
      const size = wordAt(counts, digit);
      const counter = counts + load<u16>(bucketOfDigit + 2 * digit);
      setWord(counts, digit, 0);
      store<u32>(counter, load<u32>(counter) + size);
    }
  }
  placeBuckets(plan.tiles + COUNTS, tiles, SORT_TILE_BYTES, buckets, recordBytes, plan.bucketStarts);
  plan.buckets = buckets;
  return buckets;
}

function moveToBucket<K, R>(record: usize, target: usize, cursors: usize, buckets: usize, base: K, shift: K): void {
  const digit = <u32>((load<K>(record) - base) >> shift);
  appendRecord<R>(cursors + load<u16>(buckets + 2 * digit), target, load<R>(record));
}

function moveToBuckets<K, R>(plan: SortPlan, records: usize, length: u32, cursors: usize): void {
  const target = plan.records;
  const buckets = plan.bucketOfDigit;
  const base = <K>plan.base;
  const shift = <K>plan.shift;
  const end = records + length * sizeof<R>();
  for (; records + 4 * sizeof<R>() <= end; records += 4 * sizeof<R>()) {
    moveToBucket<K, R>(records, target, cursors, buckets, base, shift);
    moveToBucket<K, R>(records + sizeof<R>(), target, cursors, buckets, base, shift);
    moveToBucket<K, R>(records + 2 * sizeof<R>(), target, cursors, buckets, base, shift);
    moveToBucket<K, R>(records + 3 * sizeof<R>(), target, cursors, buckets, base, shift);
  }
  for (; records < end; records += sizeof<R>()) moveToBucket<K, R>(records, target, cursors, buckets, base, shift);
}

/** One phase of a partition, on one slice of a tile. The tile's table carries its state from slice to slice. */
function sweepTile<K, R>(plan: SortPlan, phase: u32, index: u32, slice: u32, block: usize): void {
  const tile = plan.tiles + index * SORT_TILE_BYTES;
  const begin = index * plan.tileRecords + slice * SORT_SLICE_RECORDS;
  const end = min(min<u32>(begin + SORT_SLICE_RECORDS, (index + 1) * plan.tileRecords), plan.length);
  if (slice === 0 && phase === SORT_MEASURE) resetRange(changetype<KeyRange>(tile));
  if (slice === 0 && phase === SORT_COUNT) memory.fill(tile + COUNTS, 0, 4 * SORT_DIGITS);
  for (let done = begin; done < end; done += PARTITION_BLOCK_RECORDS) {
    const first = plan.start + done;
    const length = min<u32>(end - done, PARTITION_BLOCK_RECORDS);
    if (phase === SORT_MOVE) {
      encode<K, R>(plan, first, length, block);
      moveToBuckets<K, R>(plan, block, length, tile + COUNTS);
    } else {
      encode<K, K>(plan, first, length, block);
      if (phase === SORT_MEASURE) measure<K, K>(changetype<KeyRange>(tile), block, length);
      else countDigits<K, K>(block, length, tile + COUNTS, <K>plan.base, <K>plan.shift, SORT_DIGITS - 1);
    }
  }
}

function fitsWorkspace<R>(length: u32): bool {
  return length <= <u32>(SORT_LEAF_BYTES / sizeof<R>());
}

function sortRange<K, R>(plan: SortPlan, first: u32, length: u32, workspace: usize): void {
  encode<K, R>(plan, first, length, workspace + RECORDS);
  const sorted = sortRecords<K, R>(workspace + RECORDS, length, workspace + SPARE, workspace, plan.ignoredBits);
  decode<K, R>(plan, first, length, sorted);
}

/**
 * Sorts the buckets that start at records `begin` to `end`. Of a bucket that is too long for that, just those records
 * go out, as they are, and the driver partitions it again.
 */
function sortBuckets<K, R>(plan: SortPlan, begin: u32, end: u32, workspace: usize): void {
  const starts = plan.bucketStarts;
  let bucket = segmentsBefore(begin + 1, starts, plan.buckets, plan.length, 0) - 1;
  for (; wordAt(starts, bucket) < end; bucket++) {
    let start = wordAt(starts, bucket);
    let stop = wordAt(starts, bucket + 1);
    const fits = fitsWorkspace<R>(stop - start);
    if (fits && start < begin) continue;
    if (!fits) {
      start = max(start, begin);
      stop = min(stop, end);
    }
    let records = plan.records + start * sizeof<R>() + bucket * BUCKET_GAP;
    if (fits) records = sortRecords<K, R>(records, stop - start, workspace + SPARE, workspace, plan.ignoredBits);
    decode<K, R>(plan, plan.start + start, stop - start, records);
  }
}

function firstSegmentOf(plan: SortPlan, share: u32): u32 {
  return segmentsBefore(<u64>share * SORT_SHARE_RECORDS, plan.offsets, plan.segments, plan.count, SORT_SEGMENT_WEIGHT);
}

/** Sorts the segments of the shares from `begin` to `end`, except those that are too long. */
function sortSegments<K, R>(plan: SortPlan, begin: u32, end: u32, workspace: usize): void {
  for (let segment = firstSegmentOf(plan, begin), last = firstSegmentOf(plan, end); segment < last; segment++) {
    const first = segmentStart(plan.offsets, segment, plan.count);
    const length = segmentStart(plan.offsets, segment + 1, plan.count) - first;
    if (length > 0 && fitsWorkspace<R>(length)) sortRange<K, R>(plan, first, length, workspace);
  }
}

function runPhase<K, R>(plan: SortPlan, phase: u32, slice: u32, begin: u32, end: u32, workspace: usize): void {
  if (phase === SORT_RANGE) {
    sortRange<K, R>(plan, begin, end - begin, workspace);
  } else if (phase === SORT_SEGMENTS) {
    sortSegments<K, R>(plan, begin, end, workspace);
  } else if (phase === SORT_BUCKETS) {
    sortBuckets<K, R>(plan, begin, end, workspace);
  } else if (phase === SORT_COPY) {
    encode<K, R>(plan, plan.start + begin, end - begin, workspace);
    decode<K, R>(plan, plan.start + begin, end - begin, workspace);
  } else {
    for (let tile = begin; tile < end; tile++) sweepTile<K, R>(plan, phase, tile, slice, workspace);
  }
}

/** `begin` and `end` count records, tiles or shares of segments, as the phase has it. Only tiles have slices. */
export function sortPhase(begin: u32, end: u32, workspace: usize, address: usize, phase: u32, slice: u32): void {
  const plan = changetype<SortPlan>(address);
  if ((plan.type & TYPE_BYTES) === 4) {
    if (plan.payloadsOut === 0) runPhase<u32, u32>(plan, phase, slice, begin, end, workspace);
    else runPhase<u32, u64>(plan, phase, slice, begin, end, workspace);
  } else if (plan.payloadsOut === 0) {
    runPhase<u64, u64>(plan, phase, slice, begin, end, workspace);
  } else {
    runPhase<u64, v128>(plan, phase, slice, begin, end, workspace);
  }
}
