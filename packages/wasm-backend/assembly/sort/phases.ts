// The phases of a sort. A short range is sorted in a workspace. A longer one is measured, and then has one pass by its
// highest varying bits. If that settles the order, only payloads move; otherwise records do, and each bucket is sorted.
// Where only payloads are wanted, two passes from the lowest bits up may do instead.
import { segmentStart, segmentsBefore } from "../offsets";
import { splat } from "../order";
import {
  BUCKET_GAP,
  SORT_BUCKETS,
  SORT_COPY,
  SORT_FILL,
  SORT_MEASURE,
  SORT_MOVE,
  SORT_RANGE,
  SORT_RANGE_BYTES,
  SORT_SEGMENTS,
  SORT_WORKSPACE_BYTES,
  TYPE_BYTES,
} from "../shared";
import {
  SORT_BLOCK_RECORDS,
  SORT_MEASURE_RECORDS,
  SORT_SAMPLE_RECORDS,
  SORT_SEGMENT_WEIGHT,
  SORT_SHARE_RECORDS,
} from "../tuning";
import { unrolled, wordAt } from "../words";
import { chooseShift, findSpan, joinRange, KeyRange, measure, NO_LIMIT } from "./digits";
import { sweepTile } from "./pass";
import { decode, encode, encodeFully, encodePlainly, flipAt, isPlain, keysAt, needsEncoding, SortPlan } from "./plan";
import { STACK_BYTES, sortRecords } from "./records";

// Offsets in the workspace, which starts with the stack.
const RECORDS: usize = STACK_BYTES;
const SPARE: usize = RECORDS + SORT_WORKSPACE_BYTES + 2048;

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
  plan.givenType = type;
  plan.descending = descending;
  plan.lowBit = lowBit;
  plan.highBit = highBit;
  encodeFully(plan);
  plan.keys = keys;
  plan.payloads = payloads;
  plan.keysOut = keysOut;
  plan.payloadsOut = payloadsOut;
  plan.offsets = offsets;
  plan.segments = segments;
  plan.count = count;
}

/** `ranges` has room for a KeyRange for each share of the measuring. Until then, a key is its own digit. */
export function startRange(address: usize, start: u32, length: u32, ranges: usize, keptKeys: usize): void {
  const plan = changetype<SortPlan>(address);
  plan.start = start;
  plan.length = length;
  plan.range = changetype<KeyRange>(ranges);
  plan.range.flip = 0;
  plan.mask = NO_LIMIT;
  plan.range.base = 0;
  plan.range.span = u64.MAX_VALUE;
  plan.source = 0;
  plan.shift = 0;
  plan.keptKeys = keptKeys;
  encodePlainly(plan);
}

function rangeOfShare(plan: SortPlan, first: u32): KeyRange {
  return changetype<KeyRange>(changetype<usize>(plan.range) + (first / SORT_MEASURE_RECORDS) * SORT_RANGE_BYTES);
}

function measureShare<K>(plan: SortPlan, begin: u32, end: u32, workspace: usize): void {
  const range = rangeOfShare(plan, begin);
  for (let done = begin; done < end; done += SORT_BLOCK_RECORDS) {
    const length = min<u32>(end - done, SORT_BLOCK_RECORDS);
    const block = done === begin ? range : changetype<KeyRange>(workspace);
    const keys = keysAt<K>(plan, plan.start + done, length, workspace + SORT_RANGE_BYTES);
    measure<K, K>(block, keys, length, flipAt<K>(plan));
    joinRange(range, block);
  }
}

/**
 * Joins the measured shares. Returns how many bits decide the order, which may be none. Or it finds that the keys must
 * be encoded fully and measured again, and returns −1.
 */
export function countDecidingBits(address: usize): i32 {
  const plan = changetype<SortPlan>(address);
  for (let first: u32 = 0; first < plan.length; first += SORT_MEASURE_RECORDS) {
    joinRange(plan.range, rangeOfShare(plan, first));
  }
  if (plan.highBit === plan.lowBit) return 0;
  if (needsEncoding(plan) || isPlain(plan)) return findSpan(plan.range, plan.ignoredBits);
  encodeFully(plan);
  return -1;
}

/** Whether a key follows from a digit that has all the deciding bits. */
export function canFillKeys(address: usize): bool {
  const range = changetype<SortPlan>(address).range;
  return range.gap === 0 && <u32>ctz(range.varying) === range.lowest;
}

function sampledShift<K>(plan: SortPlan, bits: u32, workspace: usize): u32 {
  const keys = keysAt<K>(plan, plan.start, SORT_SAMPLE_RECORDS, workspace + RECORDS);
  return chooseShift<K, K>(plan.range, bits, keys, workspace);
}

/** Takes the highest `bits` of the deciding bits as the digit, or more if that is free. Returns the digit count. */
export function chooseDigits(address: usize, bits: u32, workspace: usize): u32 {
  const plan = changetype<SortPlan>(address);
  const isWide = (plan.type & TYPE_BYTES) === 8;
  plan.mask = NO_LIMIT;
  plan.shift = isWide ? sampledShift<u64>(plan, bits, workspace) : sampledShift<u32>(plan, bits, workspace);
  return <u32>(plan.range.span >> plan.shift) + 1;
}

/** For the first of two passes: takes the lowest `bits` of the deciding bits as the digit. */
export function chooseLowDigit(address: usize, bits: u32): void {
  const plan = changetype<SortPlan>(address);
  plan.shift = plan.range.lowest;
  plan.mask = (1 << bits) - 1;
}

/** For the second, which reads what the first has moved to `source`. Returns the number of digits. */
export function chooseHighDigit(address: usize, source: usize): u32 {
  const plan = changetype<SortPlan>(address);
  plan.source = source;
  return <u32>(plan.range.span >> (plan.shift + popcnt(plan.mask))) + 1;
}

export function startPass(
  address: usize,
  digits: u32,
  tileRecords: u32,
  tables: usize,
  tableBytes: u32,
  starts: usize,
  buckets: usize,
  gap: u32,
  itemBytes: u32,
  fetches: bool,
): void {
  const plan = changetype<SortPlan>(address);
  plan.digits = digits;
  plan.tileRecords = tileRecords;
  plan.tables = tables;
  plan.tableBytes = tableBytes;
  plan.starts = starts;
  plan.buckets = buckets;
  plan.gap = gap;
  plan.itemBytes = itemBytes;
  plan.fetches = fetches;
}

/** The digit of the record that a pass has put at this place. */
function digitAt(plan: SortPlan, place: u32): u32 {
  return segmentsBefore(place + 1, plan.starts, plan.digits, plan.length, 0) - 1;
}

/** Writes sorted keys `begin` to `end` from the starts alone. */
function fillKeys<K>(plan: SortPlan, begin: u32, end: u32, workspace: usize): void {
  for (let digit = digitAt(plan, begin), place = begin; place < end; digit++) {
    const keys = splat<K>(plan.range.least + ((<u64>digit) << plan.shift));
    const stop = min(wordAt(plan.starts, digit + 1), end);
    for (; place < stop; place += 64 / sizeof<K>()) {
      for (let i: u32 = 0; unrolled(i < 4); i++) v128.store(workspace + (place - begin) * sizeof<K>() + 16 * i, keys);
    }
    place = stop;
  }
  decode<K, K>(plan, plan.start + begin, end - begin, workspace, plan.keysOut);
}

function fitsWorkspace<R>(length: u32): bool {
  return length <= <u32>(SORT_WORKSPACE_BYTES / sizeof<R>());
}

function sortRange<K, R>(plan: SortPlan, first: u32, length: u32, workspace: usize): void {
  encode<K, R>(plan, first, length, workspace + RECORDS);
  const sorted = sortRecords<K, R>(workspace + RECORDS, length, workspace + SPARE, workspace, plan.ignoredBits);
  decode<K, R>(plan, first, length, sorted, plan.keysOut);
}

/**
 * Sorts the buckets that start at records `begin` to `end`. Of a bucket that is too long for that, just those records
 * go out, as they are, and the driver partitions it again.
 */
function sortBuckets<K, R>(plan: SortPlan, begin: u32, end: u32, workspace: usize): void {
  for (let bucket = digitAt(plan, begin); wordAt(plan.starts, bucket) < end; bucket++) {
    let start = wordAt(plan.starts, bucket);
    let stop = wordAt(plan.starts, bucket + 1);
    const fits = fitsWorkspace<R>(stop - start);
    if (fits && start < begin) continue;
    if (!fits) {
      start = max(start, begin);
      stop = min(stop, end);
    }
    let records = plan.buckets + start * sizeof<R>() + bucket * BUCKET_GAP;
    if (fits) records = sortRecords<K, R>(records, stop - start, workspace + SPARE, workspace, plan.ignoredBits);
    decode<K, R>(plan, plan.start + start, stop - start, records, fits ? plan.keysOut : plan.keptKeys);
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
  } else if (phase === SORT_MEASURE) {
    measureShare<K>(plan, begin, end, workspace);
  } else if (phase === SORT_BUCKETS) {
    sortBuckets<K, R>(plan, begin, end, workspace);
  } else if (phase === SORT_FILL) {
    fillKeys<K>(plan, begin, end, workspace);
  } else if (phase === SORT_COPY) {
    encode<K, R>(plan, plan.start + begin, end - begin, workspace);
    decode<K, R>(plan, plan.start + begin, end - begin, workspace, plan.keysOut);
  } else {
    sweepTile<K, R>(plan, phase === SORT_MOVE, begin, slice, workspace);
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
