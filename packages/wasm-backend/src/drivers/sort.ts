import { ELEMENTS, type StepOf, wordsIn } from "@samebits/core";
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
import {
  PARTITION_TILES_PER_THREAD,
  SEGMENT_WEIGHT,
  SHARE_ELEMENTS,
  SORT_MIN_TILE_RECORDS,
  SORT_SHARE_RECORDS,
  SORT_THREADED_RECORDS,
  SORT_TILE_RECORDS,
} from "../tuning.ts";
import { addressOf, job, type Run, shareByWeight, TYPE_CODES, type Work } from "../work.ts";

type Range = readonly [start: number, length: number];

/** One step's arrays, as the kernels see them. With both values and indices, the indices are the payload. */
class Sort {
  readonly step: StepOf<"radixSort">;
  readonly run: Run;
  readonly count: number;
  readonly payloadsOut: number;
  readonly recordBytes: number;
  /** The most records that fit in a workspace. */
  readonly leafRecords: number;
  readonly keysOut: number;

  constructor(step: StepOf<"radixSort">, run: Run) {
    const keyBytes = ELEMENTS[step.type].bytes;
    this.step = step;
    this.run = run;
    this.count = run.used(step, step.keys.byteLength / keyBytes);
    this.payloadsOut = addressOf(step.indicesOut ?? step.values?.out);
    this.recordBytes = this.payloadsOut ? 2 * keyBytes : keyBytes;
    this.leafRecords = SORT_LEAF_BYTES / this.recordBytes;
    // A bucket that is partitioned again is read back from the outputs.
    const needsKeys = !step.keysOut && this.count > this.leafRecords;
    this.keysOut = needsKeys ? run.scratch(this.count * keyBytes) : addressOf(step.keysOut);
  }

  /** Returns the address of a plan to sort these keys and payloads into the outputs. */
  plan(keys: number, payloads: number): number {
    const { type, descending, lowBit, highBit, segments } = this.step;
    const plan = this.run.scratch(SORT_PLAN_BYTES);
    const { keysOut, payloadsOut, count } = this;
    const code = TYPE_CODES[type];
    const table = addressOf(segments?.table);
    this.run.kernels.describeSort(
      plan,
      code,
      descending,
      lowBit,
      highBit,
      keys,
      payloads,
      keysOut,
      payloadsOut,
      table,
      count,
    );
    return plan;
  }
}

/** Sorts long ranges by partitioning them, and then any bucket that is still too long. */
function* partition(sort: Sort, inputPlan: number, ranges: Range[]): Work {
  const { run, recordBytes } = sort;
  const { kernels } = run;
  const longest = ranges.reduce((most, [, length]) => Math.max(most, length), 0);
  const mostTiles = run.threads * PARTITION_TILES_PER_THREAD;
  const records = run.scratch(longest * recordBytes + SORT_DIGITS * BUCKET_GAP);
  const tileTables = run.scratch(mostTiles * SORT_TILE_BYTES);
  const bucketOfDigit = run.scratch(2 * SORT_DIGITS);
  const bucketStarts = run.scratch(4 * (SORT_DIGITS + 1));
  const outputPlan = sort.plan(sort.keysOut, sort.payloadsOut);
  const inputRanges = ranges.length;

  for (let index = 0; index < ranges.length; index++) {
    const plan = index < inputRanges ? inputPlan : outputPlan;
    const [start, length] = ranges[index];
    const leastTile = Math.max(SORT_MIN_TILE_RECORDS, Math.min(length / run.threads / 2, SORT_TILE_RECORDS));
    const tile = Math.ceil(Math.max(length / mostTiles, leastTile));
    const tiles = Math.ceil(length / tile);
    kernels.startPartition(plan, start, tile, tileTables, bucketOfDigit, bucketStarts, records);
    yield job("sortPhase", length, tile, plan, SORT_MEASURE);
    const bits = kernels.planDigits(plan, tiles);
    if (bits === 0) {
      if (plan === inputPlan) yield job("sortPhase", length, SHARE_ELEMENTS, plan, SORT_COPY);
      continue;
    }
    const needsMorePasses = 2 ** bits > SORT_DIGITS;
    yield job("sortPhase", length, tile, plan, SORT_COUNT);
    const buckets = kernels.planBuckets(run.workspace, plan, tiles, length, recordBytes, needsMorePasses);
    yield job("sortPhase", length, tile, plan, SORT_MOVE);
    yield job("sortPhase", buckets, shareByWeight(buckets, length, SORT_SHARE_RECORDS), plan, SORT_BUCKETS);
    for (let bucket = 0; needsMorePasses && bucket < buckets; bucket++) {
      const first = run.wordAt(bucketStarts + 4 * bucket);
      const size = run.wordAt(bucketStarts + 4 * bucket + 4) - first;
      if (size > sort.leafRecords) ranges.push([start + first, size]);
    }
  }
}

function longSegments({ run, count, leafRecords }: Sort, table: number, segments: number): Range[] {
  const ranges: Range[] = [];
  const nextFrom = (first: number): number => run.kernels.nextLongSegment(table, first, segments, count, leafRecords);
  for (let segment = nextFrom(0); segment < segments; segment = nextFrom(segment + 1)) {
    const start = run.wordAt(table + 4 * segment);
    ranges.push([start, Math.min(run.wordAt(table + 4 * segment + 4), count) - start]);
  }
  return ranges;
}

/** Throws now, before any input is copied in, if the records of a long sort would not fit later. */
export function checkRoomToSort(step: StepOf<"radixSort">, heap: Heap): void {
  if (step.segments || step.keys.byteLength <= SORT_LEAF_BYTES) return;
  heap.release(heap.allocate(step.keys.byteLength * ((step.indicesOut ?? step.values) ? 2 : 1)));
}

export function* radixSort(step: StepOf<"radixSort">, run: Run): Work {
  const { keys, values, segments, indicesOut } = step;
  const sort = new Sort(step, run);
  const { count } = sort;
  const plan = sort.plan(addressOf(keys), indicesOut ? 0 : addressOf(values?.source));

  if (segments) {
    // Later steps may follow the indices, so after a fault they must still be in bounds.
    if (!run.checkSegments(segments, count, keys.byteLength / ELEMENTS[step.type].bytes)) {
      if (indicesOut) run.clear(indicesOut);
      return;
    }
    const total = wordsIn(segments.table) - 1;
    const share = shareByWeight(total, count + SEGMENT_WEIGHT * total, SORT_SHARE_RECORDS);
    yield job("sortPhase", total, share, plan, SORT_SEGMENTS);
    const ranges = longSegments(sort, addressOf(segments.table), total);
    if (ranges.length > 0) yield* partition(sort, plan, ranges);
  } else if (count > sort.leafRecords || (run.threads > 1 && count >= SORT_THREADED_RECORDS)) {
    yield* partition(sort, plan, [[0, count]]);
  } else {
    run.kernels.sortPhase(0, count, run.workspace, plan, SORT_RANGE);
  }

  if (values && indicesOut) {
    const source = addressOf(values.source);
    yield job("gather", count, SHARE_ELEMENTS, 4, source, count, addressOf(indicesOut), addressOf(values.out), 0);
  }
}
