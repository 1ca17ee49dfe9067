import { ELEMENTS, type StepOf, wordsIn } from "@samebits/core";
import { BUCKET_GAP } from "../../assembly/shared.ts";
import { PARTITION_TILES_PER_THREAD, SCATTER_CACHED_SLOTS, SHARES_PER_THREAD } from "../tuning.ts";
import { addressOf, job, OP_CODES, privateBytes, type Run, TYPE_CODES, type Work } from "../work.ts";

const RECORD_BYTES = 8;
const SAMPLES = 64;

/** Returns the address of its twin, `Scatter` in assembly/scatter.ts. */
function describeScatter(step: StepOf<"scatter">, run: Run, count: number, slots: number, partition: number[]): number {
  const { type, combine, values, indices, into, out, faults } = step;
  return run.stage([
    TYPE_CODES[type],
    OP_CODES[combine],
    addressOf(values),
    addressOf(indices),
    count,
    addressOf(into),
    addressOf(out),
    slots,
    addressOf(faults),
    ...partition,
  ]);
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

/** Few buckets are the quickest to fill, so there are only enough to keep the threads busy. */
function bucketBits(run: Run): number {
  return Math.ceil(Math.log2(run.threads * SHARES_PER_THREAD));
}

function* scatterByBuckets(step: StepOf<"scatter">, run: Run, count: number, slots: number, records: number): Work {
  const shift = 32 - Math.clz32(slots - 1) - bucketBits(run);
  const buckets = Math.ceil(slots / 2 ** shift) + 1;
  const tile = Math.ceil(count / (run.threads * PARTITION_TILES_PER_THREAD));
  const tiles = Math.ceil(count / tile);
  const tableBytes = privateBytes(4 * buckets);
  const tables = run.scratch(tiles * tableBytes);
  const bucketStarts = run.scratch(4 * (buckets + 1));
  const plan = describeScatter(step, run, count, slots, [shift, buckets, tile, tables, tableBytes, records]);
  yield job("countScatterTile", count, tile, plan);
  run.kernels.placeBuckets(tables, tiles, tableBytes, buckets, RECORD_BYTES, bucketStarts);
  yield job("moveScatterTile", count, tile, plan);
  yield job("scatterBuckets", buckets, 1, plan, bucketStarts);
}

export function scatter(step: StepOf<"scatter">, run: Run): Work | undefined {
  const valueBytes = ELEMENTS[step.type].bytes;
  const count = run.used(step, wordsIn(step.indices));
  const slots = step.out.byteLength / valueBytes;
  const reach = Math.min(slots, 4 * count) * Math.min(run.threads / 2, 4);
  if (
    run.threads > 1 &&
    valueBytes === 4 &&
    reach > SCATTER_CACHED_SLOTS &&
    isFarFlung(run, addressOf(step.indices), count, slots)
  ) {
    const records = run.scratchIfFree(count * RECORD_BYTES + (2 ** bucketBits(run) + 1) * BUCKET_GAP);
    if (records !== 0) return scatterByBuckets(step, run, count, slots, records);
  }
  run.kernels.scatter(describeScatter(step, run, count, slots, []));
  return undefined;
}
