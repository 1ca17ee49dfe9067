import { FAULT, MAX_DIRECT_BINS, type Operand, type StepOf } from "@samebits/core";
import {
  BUCKET_GAP,
  PAGE_BYTES,
  SORT_BUCKETS,
  SORT_COPY,
  SORT_COUNT,
  SORT_FILL,
  SORT_MEASURE,
  SORT_MOVE,
  SORT_PLAN_BYTES,
  SORT_RANGE,
  SORT_RANGE_BYTES,
  SORT_SEGMENTS,
  SORT_WORKSPACE_BYTES,
} from "../../assembly/shared.ts";
import { fetching } from "../fetching.ts";
import type { Heap } from "../heap.ts";
import type { Run } from "../run.ts";
import {
  FETCHING_RECORDS,
  SERIAL_SHARE_ELEMENTS,
  SHARE_BYTES,
  SHARE_ELEMENTS,
  SORT_CLEARED_BYTES,
  SORT_CROWDED_BITS,
  SORT_MEASURE_RECORDS,
  SORT_MIN_TILE_RECORDS,
  SORT_NEAR_DIGITS,
  SORT_PARTITION_BITS,
  SORT_PARTITION_SHARE,
  SORT_SEGMENT_WEIGHT,
  SORT_SHARE_RECORDS,
  SORT_SLICE_RECORDS,
  TWO_PASS_BITS,
  TWO_PASS_LOW_BITS,
  TWO_PASS_RECORDS,
  TWO_PASS_THREADS,
} from "../tuning.ts";
import {
  addressOf,
  type Loop,
  parallel,
  privateBytes,
  type Remaining,
  rowBytes,
  typeCode,
  type Work,
} from "../work.ts";
import { checkSegments, longSegments } from "./offsets.ts";
import { clearBytes } from "./transfer.ts";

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
function workspaceRecordsOf(step: Sort): number {
  return SORT_WORKSPACE_BYTES / recordBytesOf(step);
}

/** Returns the address of a `SortPlan` to sort these keys and payloads into the step's outputs. */
function describe(step: Sort, run: Run, keys: number, payloads: number): number {
  const { descending, lowBit, highBit, segments, keysOut, valuesOut } = step;
  const plan = run.scratch(SORT_PLAN_BYTES);
  run.kernels.describeSort(
    plan,
    typeCode(step.keys.element),
    descending,
    lowBit,
    highBit,
    keys,
    payloads,
    addressOf(keysOut),
    addressOf(valuesOut),
    addressOf(segments),
    segments ? segments.rows - 1 : 0,
    run.used(step.keys),
  );
  return plan;
}

function describeInputs(step: Sort, run: Run): number {
  return describe(step, run, addressOf(step.keys), addressOf(step.values));
}

/** Each tile has a table of counts, which must not outweigh its keys. */
function tilesOf(length: number, digits: number, threads: number): number {
  const most = Math.floor(length / Math.max(digits - 1, SORT_MIN_TILE_RECORDS));
  const tilesPerThread = threads > 1 && digits <= SORT_NEAR_DIGITS ? 2 : 1;
  return Math.max(1, Math.min(most, tilesPerThread * threads));
}

function sweep(plan: number, tiles: number, phase: number, slice: number): Loop {
  const loop = parallel("sortPhase", tiles, 1, plan, phase, slice);
  return tiles > 1 ? { ...loop, hasLongShares: true } : loop;
}

interface Pass {
  readonly plan: number;
  readonly length: number;
  readonly digits: number;
  /** Gets the number of keys before each digit. */
  readonly starts: number;
  /** Where whole records go, with `gap` bytes between buckets. If it is 0, only payloads move. */
  readonly buckets: number;
  readonly gap: number;
  readonly itemBytes: number;
}

/** A pass that has been counted, and can move. */
interface Counted {
  readonly plan: number;
  readonly tiles: number;
  readonly slices: number;
  /** Of all that it moves. */
  readonly bytes: number;
  /** Whether most groups have sizes that make them start in the same cache sets. */
  readonly isRound: boolean;
}

function* countDigits(run: Run, { plan, length, digits, starts, buckets, gap, itemBytes }: Pass): Work<Counted> {
  const tiles = tilesOf(length, digits, run.threads);
  const tile = Math.max(1, Math.ceil(length / tiles));
  const tableBytes = privateBytes(4 * digits);
  const tables = run.scratch(tiles * tableBytes);
  const fetches = length >= FETCHING_RECORDS && fetching.pays(run);
  run.kernels.startPass(plan, digits, tile, tables, tableBytes, starts, buckets, gap, itemBytes, fetches);
  const slices = Math.ceil(tile / SORT_SLICE_RECORDS);
  for (let slice = 0; slice < slices; slice++) yield sweep(plan, tiles, SORT_COUNT, slice);
  return { plan, tiles, slices, bytes: length * itemBytes, isRound: run.kernels.placeCursors(plan, tiles) };
}

function* move({ plan, tiles, slices, bytes }: Counted, target: number): Work {
  // Clearing fetches the target in order, which is much quicker than scattered moves would fetch it.
  if (bytes > SORT_CLEARED_BYTES.least && bytes <= SORT_CLEARED_BYTES.most) yield clearBytes(target, bytes);
  for (let slice = 0; slice < slices; slice++) yield sweep(plan, tiles, SORT_MOVE, slice);
}

/** Orders payloads by one digit, which settles their order. They go to `target`, unless that is 0. */
function* movePayloads(run: Run, pass: Pass, target: number): Work {
  const counted = yield* countDigits(run, pass);
  if (target === 0) return;
  yield* move(counted, target);
  if (!counted.isRound || pass.itemBytes !== 4) return;
  yield parallel("unstagger", Math.floor((4 * pass.length) / PAGE_BYTES), SHARE_BYTES / PAGE_BYTES, target);
}

/** A pass that moves words, with starts of its own. These end with the length. */
function passOf(run: Run, plan: number, length: number, digits: number): Pass {
  const starts = run.scratch(4 * (digits + 1));
  run.setWord(starts + 4 * digits, length);
  return { plan, length, digits, starts, buckets: 0, gap: 0, itemBytes: 4 };
}

/** For keys with so few deciding bits that one pass settles their order. */
function* sortByCounting(
  { keysOut, valuesOut }: Sort,
  run: Run,
  plan: number,
  { start, length }: Range,
  bits: number,
): Work {
  const pass = passOf(run, plan, length, run.kernels.chooseDigits(plan, bits, run.workspace));
  yield* movePayloads(run, pass, valuesOut ? addressOf(valuesOut) + 4 * start : 0);
  if (keysOut) yield parallel("sortPhase", length, SHARE_ELEMENTS, plan, SORT_FILL, 0);
}

/** Whether two passes beat a partition. The second moves only the payloads. */
function suitsTwoPasses({ keys, keysOut, segments }: Sort, run: Run, length: number, bits: number): boolean {
  const { least, most } = TWO_PASS_RECORDS;
  const fits = length >= least && length <= most && bits <= TWO_PASS_BITS;
  return fits && !keysOut && !segments && keys.element.bytes === 4 && run.threads <= TWO_PASS_THREADS;
}

/** Gives false, having moved nothing, if the first pass would write to too few cache sets. */
function* sortInTwoPasses(step: Sort, run: Run, plan: number, length: number, records: number): Work<boolean> {
  run.kernels.chooseLowDigit(plan, TWO_PASS_LOW_BITS);
  const low = passOf(run, plan, length, 2 ** TWO_PASS_LOW_BITS);
  const counted = yield* countDigits(run, { ...low, buckets: records, itemBytes: 8 });
  if (counted.isRound) return false;
  yield* move(counted, records);
  const high = passOf(run, plan, length, run.kernels.chooseHighDigit(plan, records));
  yield* movePayloads(run, high, addressOf(step.valuesOut));
  return true;
}

/** Moves records to buckets, and sorts those. Returns the buckets that are too long for that. */
function* partition(step: Sort, run: Run, plan: number, { start, length }: Range, buckets: number): Work<Range[]> {
  const bits = Math.min(Math.ceil(SORT_PARTITION_SHARE * Math.log2(length)), SORT_PARTITION_BITS);
  const pass = passOf(run, plan, length, run.kernels.chooseDigits(plan, bits, run.workspace));
  yield* move(yield* countDigits(run, { ...pass, buckets, gap: BUCKET_GAP, itemBytes: recordBytesOf(step) }), buckets);
  yield parallel("sortPhase", length, SORT_SHARE_RECORDS, plan, SORT_BUCKETS, 0);
  const unsorted: Range[] = [];
  for (let bucket = 0; bucket < pass.digits; bucket++) {
    const first = run.wordAt(pass.starts + 4 * bucket);
    const size = run.wordAt(pass.starts + 4 * bucket + 4) - first;
    if (size > workspaceRecordsOf(step)) unsorted.push({ start: start + first, length: size });
  }
  return unsorted;
}

function* sortLongRanges(step: Sort, run: Run, ranges: Range[]): Work {
  const longest = ranges.reduce((most, { length }) => Math.max(most, length), 0);
  const measured = run.scratch(Math.ceil(longest / SORT_MEASURE_RECORDS) * SORT_RANGE_BYTES);
  const buckets = run.scratch(longest * recordBytesOf(step) + 2 ** SORT_CROWDED_BITS * BUCKET_GAP);
  // A bucket that is partitioned again is read back from the outputs, so its keys must go somewhere.
  const needsKeys = !step.keysOut && longest > workspaceRecordsOf(step);
  const keptKeys = needsKeys ? run.scratch(run.used(step.keys) * step.keys.element.bytes) : addressOf(step.keysOut);
  const inputPlan = describeInputs(step, run);
  const outputPlan = describe(step, run, keptKeys, addressOf(step.valuesOut));
  const inputRanges = ranges.length;

  for (const [index, range] of ranges.entries()) {
    const plan = index < inputRanges ? inputPlan : outputPlan;
    run.kernels.startRange(plan, range.start, range.length, measured, keptKeys);
    let bits = -1;
    while (bits < 0) {
      yield parallel("sortPhase", range.length, SORT_MEASURE_RECORDS, plan, SORT_MEASURE, 0);
      bits = run.kernels.countDecidingBits(plan);
    }
    // A pass cannot move payloads within the array that it reads.
    const canCount = (plan === inputPlan || !step.valuesOut) && (!step.keysOut || run.kernels.canFillKeys(plan));
    if (bits === 0) {
      if (plan === inputPlan) yield parallel("sortPhase", range.length, SHARE_ELEMENTS, plan, SORT_COPY, 0);
    } else if (canCount && 2 ** bits <= Math.min(2 * range.length, MAX_DIRECT_BINS)) {
      yield* sortByCounting(step, run, plan, range, bits);
    } else {
      const triesTwoPasses = plan === inputPlan && suitsTwoPasses(step, run, range.length, bits);
      if (triesTwoPasses && (yield* sortInTwoPasses(step, run, plan, range.length, buckets))) continue;
      ranges.push(...(yield* partition(step, run, plan, range, buckets)));
    }
  }
}

function* sortSegments(step: Sort, run: Run, segments: Operand): Work {
  yield checkSegments(run, segments, step.keys);
  if (run.raised(FAULT.offsets)) return;
  const count = run.used(step.keys);
  const shares = Math.ceil((count + SORT_SEGMENT_WEIGHT * (segments.rows - 1)) / SORT_SHARE_RECORDS);
  yield parallel("sortPhase", shares, 1, describeInputs(step, run), SORT_SEGMENTS, 0);
  const ranges = yield* longSegments(run, segments, count, workspaceRecordsOf(step));
  if (ranges.length > 0) yield* sortLongRanges(step, run, ranges);
}

/** Keys that are skipped or out of range go to one more bin. */
export function* countingSort(step: StepOf<"countingSort">, run: Run): Work {
  const { keys, values, valuesOut } = step;
  const length = run.used(keys);
  const bins = step.starts.rows - 1;
  const starts = addressOf(step.starts);
  const sort: Sort = { kind: "radixSort", descending: false, lowBit: 0, highBit: 32, keys, values, valuesOut };
  const plan = describeInputs(sort, run);
  const range = run.scratch(SORT_RANGE_BYTES);
  run.kernels.startRange(plan, 0, length, range, 0);
  const pass = { plan, length, digits: bins + 1, starts, buckets: 0, gap: 0, itemBytes: rowBytes(valuesOut) };
  yield* movePayloads(run, pass, addressOf(valuesOut));
  if (run.wordAt(starts + 4 * bins) === length) return;
  yield parallel("checkKeys", length, SERIAL_SHARE_ELEMENTS, addressOf(keys), bins, run.faults);
}

/** Throws now, before any input is copied in, if the records of a long sort would not fit later. */
export function checkRoomToSort(step: Sort, heap: Heap): void {
  if (step.segments || step.keys.byteLength <= SORT_WORKSPACE_BYTES) return;
  heap.release(heap.allocate(step.keys.rows * recordBytesOf(step)));
}

export function radixSort(step: Sort, run: Run): Remaining {
  if (step.segments) return sortSegments(step, run, step.segments);
  const count = run.used(step.keys);
  if (count > SORT_MIN_TILE_RECORDS) return sortLongRanges(step, run, [{ start: 0, length: count }]);
  const plan = describeInputs(step, run);
  run.kernels.sortPhase(0, count, run.workspace, plan, SORT_RANGE, 0);
  return undefined;
}
