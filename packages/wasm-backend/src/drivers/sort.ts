import { FAULT, type Operand, type StepOf } from "@samebits/core";
import {
  BUCKET_GAP,
  SORT_BUCKETS,
  SORT_COPY,
  SORT_COUNT,
  SORT_DIGITS,
  SORT_LEAF_BYTES,
  SORT_MEASURE,
  SORT_MOVE,
  SORT_PLAN_BYTES,
  SORT_RANGE,
  SORT_SEGMENTS,
  SORT_TILE_BYTES,
} from "../../assembly/shared.ts";
import type { Heap } from "../heap.ts";
import type { Run } from "../run.ts";
import {
  COUNTING_FIRST_BITS,
  COUNTING_MAX_BITS,
  COUNTING_MIN_RECORDS,
  PARTITION_TILES_PER_THREAD,
  SERIAL_SHARE_ELEMENTS,
  SHARE_ELEMENTS,
  SORT_MIN_TILE_RECORDS,
  SORT_SEGMENT_WEIGHT,
  SORT_SHARE_RECORDS,
  SORT_SLICE_RECORDS,
  SORT_THREADED_RECORDS,
  SORT_TILE_RECORDS,
  TWO_PASS_MAX_BITS,
  TWO_PASS_MAX_RECORDS,
  TWO_PASS_MAX_THREADS,
  TWO_PASS_MIN_RECORDS,
} from "../tuning.ts";
import { addressOf, type Loop, parallel, type Remaining, typeCode, type Work } from "../work.ts";
import { countingPass, type Digit } from "./counting.ts";
import { checkSegments, longSegments } from "./offsets.ts";

type Sort = StepOf<"radixSort">;

interface Range {
  readonly start: number;
  readonly length: number;
}

/** A record is a key and, if there is one, a payload padded to the key's size. */
function recordBytesOf({ keys, valuesOut }: Sort): number {
  return (valuesOut ? 2 : 1) * keys.element.bytes;
}

/** The most records that one thread sorts in its workspace. */
function leafRecordsOf(step: Sort): number {
  return SORT_LEAF_BYTES / recordBytesOf(step);
}

/** Returns the address of a `SortPlan` to sort these keys and payloads into `keysOut` and the step's `valuesOut`. */
function describe(step: Sort, run: Run, keys: number, payloads: number, keysOut: number): number {
  const { descending, lowBit, highBit, segments, valuesOut } = step;
  const plan = run.scratch(SORT_PLAN_BYTES);
  run.kernels.describeSort(
    plan,
    typeCode(step.keys.element),
    descending,
    lowBit,
    highBit,
    keys,
    payloads,
    keysOut,
    addressOf(valuesOut),
    addressOf(segments),
    segments ? segments.rows - 1 : 0,
    run.used(step.keys),
  );
  return plan;
}

function describeInputs(step: Sort, run: Run, keysOut = addressOf(step.keysOut)): number {
  return describe(step, run, addressOf(step.keys), addressOf(step.values), keysOut);
}

function* sweepTiles(plan: number, phase: number, tiles: number, tileRecords: number): Work {
  for (let slice = 0; slice * SORT_SLICE_RECORDS < tileRecords; slice++) {
    yield parallel("sortPhase", tiles, 1, plan, phase, slice);
  }
}

/** Sorts long ranges by partitioning them, and then any bucket that is still too long. */
function* partition(step: Sort, run: Run, ranges: Range[]): Work {
  const { kernels } = run;
  const recordBytes = recordBytesOf(step);
  const leafRecords = leafRecordsOf(step);
  const longest = ranges.reduce((most, { length }) => Math.max(most, length), 0);
  const mostTiles = run.threads * PARTITION_TILES_PER_THREAD;
  const records = run.scratch(longest * recordBytes + SORT_DIGITS * BUCKET_GAP);
  const tileTables = run.scratch(mostTiles * SORT_TILE_BYTES);
  const bucketOfDigit = run.scratch(2 * SORT_DIGITS);
  const bucketStarts = run.scratch(4 * (SORT_DIGITS + 1));
  // A bucket that is partitioned again is read back from the outputs, so its keys must go somewhere.
  const needsKeys = !step.keysOut && longest > leafRecords;
  const keysOut = needsKeys ? run.scratch(run.used(step.keys) * step.keys.element.bytes) : addressOf(step.keysOut);
  const inputPlan = describeInputs(step, run, keysOut);
  const outputPlan = describe(step, run, keysOut, addressOf(step.valuesOut), keysOut);
  const inputRanges = ranges.length;

  for (let index = 0; index < ranges.length; index++) {
    const plan = index < inputRanges ? inputPlan : outputPlan;
    const { start, length } = ranges[index];
    const leastTile = Math.max(SORT_MIN_TILE_RECORDS, Math.min(length / run.threads / 2, SORT_TILE_RECORDS));
    const tile = Math.ceil(Math.max(length / mostTiles, leastTile));
    const tiles = Math.ceil(length / tile);
    kernels.startPartition(plan, start, length, tile, tileTables, bucketOfDigit, bucketStarts, records);
    yield* sweepTiles(plan, SORT_MEASURE, tiles, tile);
    const bits = kernels.planDigits(plan, tiles);
    if (bits === 0) {
      if (plan === inputPlan) yield parallel("sortPhase", length, SHARE_ELEMENTS, plan, SORT_COPY, 0);
      continue;
    }
    const needsMorePasses = 2 ** bits > SORT_DIGITS;
    yield* sweepTiles(plan, SORT_COUNT, tiles, tile);
    const buckets = kernels.planBuckets(run.workspace, plan, tiles, recordBytes, needsMorePasses);
    yield* sweepTiles(plan, SORT_MOVE, tiles, tile);
    yield parallel("sortPhase", length, SORT_SHARE_RECORDS, plan, SORT_BUCKETS, 0);
    for (let bucket = 0; needsMorePasses && bucket < buckets; bucket++) {
      const first = run.wordAt(bucketStarts + 4 * bucket);
      const size = run.wordAt(bucketStarts + 4 * bucket + 4) - first;
      if (size > leafRecords) ranges.push({ start: start + first, length: size });
    }
  }
}

function* sortSegments(step: Sort, run: Run, segments: Operand): Work {
  yield checkSegments(run, segments, step.keys);
  if (run.raised(FAULT.offsets)) return;
  const count = run.used(step.keys);
  const shares = Math.ceil((count + SORT_SEGMENT_WEIGHT * (segments.rows - 1)) / SORT_SHARE_RECORDS);
  yield parallel("sortPhase", shares, 1, describeInputs(step, run), SORT_SEGMENTS, 0);
  const ranges = yield* longSegments(run, segments, count, leafRecordsOf(step));
  if (ranges.length > 0) yield* partition(step, run, ranges);
}

/** Finds how many bits of the keys decide their order. */
function* measureBits(run: Run, plan: number, count: number): Generator<Loop | undefined, number, void> {
  const tiles = Math.ceil(count / SORT_TILE_RECORDS);
  const tileTables = run.scratch(tiles * SORT_TILE_BYTES);
  run.kernels.startPartition(plan, 0, count, SORT_TILE_RECORDS, tileTables, 0, 0, 0);
  yield* sweepTiles(plan, SORT_MEASURE, tiles, SORT_TILE_RECORDS);
  return run.kernels.planDigits(plan, tiles);
}

/** Whether one or two counting passes beat a sort of records. Their last moves only the payloads. */
function suitsCounting({ keys, keysOut, lowBit, highBit }: Sort, count: number, threads: number): boolean {
  if (keysOut || keys.element.bytes !== 4) return false;
  const bits = highBit - lowBit;
  if (bits <= COUNTING_MAX_BITS) return count >= Math.max(2 ** bits, COUNTING_MIN_RECORDS);
  return count > TWO_PASS_MIN_RECORDS && count <= TWO_PASS_MAX_RECORDS && threads <= TWO_PASS_MAX_THREADS;
}

function* sortByCounting(step: Sort, run: Run, count: number): Work {
  const plan = describeInputs(step, run);
  const given = step.highBit - step.lowBit;
  const bits = given < 32 ? given : yield* measureBits(run, plan, count);
  if (bits === 0) return yield parallel("sortPhase", count, SHARE_ELEMENTS, plan, SORT_COPY, 0);
  if (bits > TWO_PASS_MAX_BITS) return yield* partition(step, run, [{ start: 0, length: count }]);

  const low = bits <= COUNTING_MAX_BITS ? 0 : Math.max(COUNTING_FIRST_BITS, bits - COUNTING_MAX_BITS);
  const records = low > 0 ? run.scratch(8 * count) : 0;
  const digit = (shift: number, bits: number): Digit => ({ shift, bits, digits: 2 ** bits });
  if (low > 0) yield* countingPass(run, plan, count, digit(0, low), { target: records, itemBytes: 8 });
  const target = addressOf(step.valuesOut);
  yield* countingPass(run, plan, count, digit(low, bits - low), { source: records, target, itemBytes: 4 });
}

/** Keys that are out of range go to one more bin. */
export function* countingSort({ keys, indices, starts }: StepOf<"countingSort">, run: Run): Work {
  const count = run.used(keys);
  const sort: Sort = { kind: "radixSort", descending: false, lowBit: 0, highBit: 32, keys, valuesOut: indices };
  const digit = { shift: 0, bits: 32, digits: starts.rows };
  const arrays = { target: addressOf(indices), itemBytes: 4, starts: addressOf(starts) };
  yield* countingPass(run, describeInputs(sort, run), count, digit, arrays);
  const bins = starts.rows - 1;
  if (run.wordAt(arrays.starts + 4 * bins) === count) return;
  yield parallel("checkKeys", count, SERIAL_SHARE_ELEMENTS, addressOf(keys), bins, run.faults);
}

/** Throws now, before any input is copied in, if the records of a long sort would not fit later. */
export function checkRoomToSort(step: Sort, heap: Heap): void {
  if (step.segments || step.keys.byteLength <= SORT_LEAF_BYTES) return;
  heap.release(heap.allocate(step.keys.rows * recordBytesOf(step)));
}

export function radixSort(step: Sort, run: Run): Remaining {
  if (step.segments) return sortSegments(step, run, step.segments);
  const count = run.used(step.keys);
  if (suitsCounting(step, count, run.threads)) return sortByCounting(step, run, count);
  if (count > leafRecordsOf(step) || (run.threads > 1 && count >= SORT_THREADED_RECORDS)) {
    return partition(step, run, [{ start: 0, length: count }]);
  }
  const plan = describeInputs(step, run);
  run.kernels.sortPhase(0, count, run.workspace, plan, SORT_RANGE, 0);
  return undefined;
}
