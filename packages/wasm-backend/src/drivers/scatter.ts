import { FAULT, type Operand, type StepOf } from "@samebits/core";
import { BUCKET_GAP, OP_LAST } from "../../assembly/shared.ts";
import type { Run } from "../run.ts";
import {
  PARTITION_TILES_PER_THREAD,
  SCATTER_CACHED_SLOTS,
  SCATTER_MAX_BUCKET_BITS,
  SCATTER_SHARE_WORDS,
  SERIAL_SHARE_ELEMENTS,
  SHARE_BYTES,
  SHARE_ELEMENTS,
  SHARES_PER_THREAD,
} from "../tuning.ts";
import {
  addressOf,
  type Loop,
  OP_CODES,
  parallel,
  privateBytes,
  type Remaining,
  rowBytes,
  serial,
  typeCode,
  type Work,
} from "../work.ts";
import { resultCode } from "./sums.ts";

const RECORD_BYTES = 8;
const SAMPLES = 64;

/** Where values are combined: in the output, or for some sums in 64 bits of scratch each. */
interface Slots {
  readonly address: number;
  readonly bytes: number;
  /** What they start as, or 0 for zeros. */
  readonly into: number;
  /** Whether a sum may pass their size. */
  readonly wraps: boolean;
  /** The address of a word that is set when a sum passes it, but may not. */
  readonly spilled: number;
}

/** Returns the address of its twin, `Scatter` in assembly/scatter.ts. */
function describeScatter(step: StepOf<"scatter">, run: Run, slots: Slots, partition: number[] = []): number {
  const { values, indices, out } = step;
  return run.stage([
    resultCode(values, slots.wraps),
    addressOf(values),
    rowBytes(values),
    addressOf(indices),
    run.used(indices),
    slots.into,
    slots.address,
    slots.bytes,
    out.rows,
    run.faults,
    slots.spilled,
    ...partition,
  ]);
}

/** The op of each pass. Zeros take no part in a minimum or maximum, so a slot that is hit first gets one of its values. */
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
function* combineByBuckets(step: StepOf<"scatter">, run: Run, slots: Slots): Generator<Loop, boolean, void> {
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
  const plan = describeScatter(step, run, slots, [shift, buckets, tile, tables, tableBytes, records]);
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

function* combine(step: StepOf<"scatter">, run: Run, slots: Slots): Work {
  if (gainsFromBuckets(step, run) && (yield* combineByBuckets(step, run, slots))) return;
  const plan = describeScatter(step, run, slots);
  yield parallel("startSlots", step.out.rows, Math.ceil(SHARE_BYTES / slots.bytes), plan);
  const share = Math.ceil((4 * SCATTER_SHARE_WORDS) / slots.bytes);
  for (const op of passesOf(step)) yield serial("scatter", run.used(step.indices), share, plan, op);
}

function* sumIn64Bits(step: StepOf<"scatter">, run: Run): Work {
  const { values, into, out } = step;
  const sums = out.element.bytes === 8 ? addressOf(out) : run.scratch(8 * out.rows);
  yield* combine(step, run, { address: sums, bytes: 8, into: 0, wraps: false, spilled: 0 });
  const type = typeCode(values.element);
  const result = resultCode(out, step.wraps);
  yield parallel(
    "finishSums",
    out.rows,
    SHARE_ELEMENTS,
    sums,
    type,
    addressOf(into),
    addressOf(out),
    result,
    run.faults,
  );
}

/** An unsigned sum that has left its range never comes back. A signed one may, which only 64 bits can tell. */
function mendSpill(step: StepOf<"scatter">, run: Run, { spilled }: Slots): Work | undefined {
  if (run.wordAt(spilled) === 0) return undefined;
  if (step.values.element.kind === "signed") return sumIn64Bits(step, run);
  run.raise(FAULT.overflow);
  return undefined;
}

function* longScatter(step: StepOf<"scatter">, run: Run, slots: Slots): Work {
  yield* combine(step, run, slots);
  yield* mendSpill(step, run, slots) ?? [];
}

export function scatter(step: StepOf<"scatter">, run: Run): Remaining {
  const { values, indices, into, out, wraps } = step;
  if (out.element !== values.element) return sumIn64Bits(step, run);
  const bytes = rowBytes(out);
  const slots: Slots = { address: addressOf(out), bytes, into: addressOf(into), wraps, spilled: run.stage([0]) };
  const count = run.used(indices);
  if ((count + out.rows) * bytes > 4 * SCATTER_SHARE_WORDS) return longScatter(step, run, slots);

  const plan = describeScatter(step, run, slots);
  run.kernels.startSlots(0, out.rows, 0, plan);
  for (const op of passesOf(step)) run.kernels.scatter(0, count, 0, plan, op);
  return mendSpill(step, run, slots);
}
