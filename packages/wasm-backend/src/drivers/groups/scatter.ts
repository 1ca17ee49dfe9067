import { FAULT, type Operand, type StepOf } from "@samebits/core";
import { SCATTER_CACHED_SLOTS, SCATTER_MAX_BUCKET_BITS, SCATTER_SHARE_WORDS } from "../../../assembly/groups/tuning.ts";
import { BUCKET_GAP, OP_LAST } from "../../../assembly/shared.ts";
import type { Run } from "../../run.ts";
import { PARTITION_TILES_PER_THREAD, SERIAL_SHARE_ELEMENTS, SHARE_BYTES, SHARES_PER_THREAD } from "../../tuning.ts";
import {
  addressOf,
  type Loop,
  OP_CODES,
  parallel,
  privateBytes,
  type Remaining,
  rowBytes,
  serial,
  type Work,
} from "../../work.ts";
import { resultCode } from "../sums.ts";
import { findTotals } from "./totals.ts";

const RECORD_BYTES = 8;
const SAMPLES = 64;

/** Returns the address of its twin, `Scatter` in assembly/groups/scatter.ts. */
function describeScatter(step: StepOf<"scatter">, run: Run, spilled: number, partition: number[] = []): number {
  const { values, indices, into, out } = step;
  return run.stage([
    resultCode(values, step.wraps),
    addressOf(values),
    rowBytes(values),
    addressOf(indices),
    run.used(indices),
    addressOf(into),
    addressOf(out),
    out.rows,
    run.faults,
    spilled,
    ...partition,
  ]);
}

/** The op of each pass. Zeros take no part in a minimum or maximum, so a hit slot first gets one of its values. */
function passesOf({ op, into }: StepOf<"scatter">): number[] {
  return (op === "min" || op === "max") && !into ? [OP_LAST, OP_CODES[op]] : [OP_CODES[op]];
}

/** Whether neighbouring indices mostly point far apart, judging by a sample. */
function isFarFlung(run: Run, indices: number, count: number, slots: number): boolean {
  let far = 0;
  for (let sample = 0; sample < SAMPLES; sample++) {
    const address = indices + 4 * Math.floor(((count - 1) * sample) / SAMPLES);
    const [first, second] = [run.wordAt(address), run.wordAt(address + 4)];
    if (Math.max(first, second) < slots && Math.abs(first - second) > SCATTER_CACHED_SLOTS / 8) far++;
  }
  return far > SAMPLES / 2;
}

function gainsFromBuckets({ values, indices, out }: StepOf<"scatter">, run: Run): boolean {
  const count = run.used(indices);
  const reach = Math.min(out.rows, 4 * count) * Math.min(run.threads / 2, 4);
  if (run.threads === 1 || rowBytes(values) !== 4 || reach <= SCATTER_CACHED_SLOTS) return false;
  return isFarFlung(run, addressOf(indices), count, out.rows);
}

/** Few buckets are the quickest to fill, so there are only enough to keep the threads busy and each call short. */
function bucketShift(run: Run, out: Operand): number {
  const bucketBits = Math.ceil(Math.log2(run.threads * SHARES_PER_THREAD));
  return Math.min(32 - Math.clz32(out.rows - 1) - bucketBits, SCATTER_MAX_BUCKET_BITS);
}

/** Returns false, with nothing done, if there is no room for the records. */
function* combineByBuckets(step: StepOf<"scatter">, run: Run, spilled: number): Generator<Loop, boolean, void> {
  const count = run.used(step.indices);
  const shift = bucketShift(run, step.out);
  const buckets = Math.ceil(step.out.rows / 2 ** shift) + 1;
  const records = run.scratchIfFree(count * RECORD_BYTES + buckets * BUCKET_GAP);
  if (records === 0) return false;

  const tile = Math.min(Math.ceil(count / (run.threads * PARTITION_TILES_PER_THREAD)), SERIAL_SHARE_ELEMENTS);
  const tiles = Math.ceil(count / tile);
  const tableBytes = privateBytes(4 * buckets);
  const tables = run.scratch(tiles * tableBytes);
  const starts = run.scratch(4 * (buckets + 1));
  const plan = describeScatter(step, run, spilled, [shift, buckets, tile, tables, tableBytes, records]);
  yield parallel("countScatterTile", count, tile, plan);
  run.kernels.placeBuckets(tables, tiles, tableBytes, buckets, RECORD_BYTES, starts);
  yield parallel("moveScatterTile", count, tile, plan);

  // A bucket's records must stay in order, so one with clearly more records than slots takes several rounds.
  const most = 1.125 * 2 ** SCATTER_MAX_BUCKET_BITS;
  const sizes = Array.from({ length: buckets }, (_, i) => run.wordAt(starts + 4 * i + 4) - run.wordAt(starts + 4 * i));
  const fullest = Math.max(...sizes);
  for (const [pass, op] of passesOf(step).entries()) {
    for (let done = 0; done < fullest; done += most) {
      yield parallel("scatterBucket", buckets, 1, plan, op, starts, pass === 0 && done === 0, done, most);
    }
  }
  return true;
}

function sumInTable({ values, indices, into, out, wraps }: StepOf<"scatter">, run: Run): Work {
  return findTotals({ values, keys: indices, wraps, sum: out, into }, run, FAULT.index);
}

/** A signed sum that has left its range may come back. Only more bits can tell that, and which slot is at fault. */
function mendSpill(step: StepOf<"scatter">, run: Run, spilled: number): Work | undefined {
  return run.wordAt(spilled) === 0 ? undefined : sumInTable(step, run);
}

function* longScatter(step: StepOf<"scatter">, run: Run, spilled: number): Work {
  if (!(gainsFromBuckets(step, run) && (yield* combineByBuckets(step, run, spilled)))) {
    const plan = describeScatter(step, run, spilled);
    const bytes = rowBytes(step.out);
    yield parallel("startSlots", step.out.rows, Math.ceil(SHARE_BYTES / bytes), plan);
    const share = Math.ceil((4 * SCATTER_SHARE_WORDS) / Math.max(bytes, 4));
    for (const op of passesOf(step)) yield serial("scatter", run.used(step.indices), share, plan, op);
  }
  yield* mendSpill(step, run, spilled) ?? [];
}

/** Sums of words are made in their slots. In place that would lose what a second attempt has to start from. */
function needsTable({ op, values, into, out }: StepOf<"scatter">): boolean {
  const { element } = values;
  const isWords = element.bytes === 4 && element.kind !== "float" && out.element === element;
  return op === "sum" && (!isWords || (into !== undefined && addressOf(into) === addressOf(out)));
}

export function scatter(step: StepOf<"scatter">, run: Run): Remaining {
  if (needsTable(step)) return sumInTable(step, run);
  const { indices, out } = step;
  const spilled = run.stage([0]);
  const count = run.used(indices);
  if ((count + out.rows) * Math.max(rowBytes(out), 4) > 4 * SCATTER_SHARE_WORDS) return longScatter(step, run, spilled);

  const plan = describeScatter(step, run, spilled);
  run.kernels.startSlots(0, out.rows, 0, plan);
  for (const op of passesOf(step)) run.kernels.scatter(0, count, 0, plan, op);
  return mendSpill(step, run, spilled);
}
