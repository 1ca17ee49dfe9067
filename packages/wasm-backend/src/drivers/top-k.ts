// A segment's first k keys all lie in the k chunks whose own first keys come first. So one pass finds the first key of
// each chunk, and only those keys and a shortlist from the chosen chunks are sorted. The pass does the same
// work whatever the order of the keys, so sorted ones cost what random ones do.
import { ELEMENTS, type Element, FAULT, type Operand, operandAt, rowsOf, type StepOf } from "@samebits/core";
import type { Run } from "../run.ts";
import { SERIAL_SHARE_ELEMENTS, SHARE_ELEMENTS } from "../tuning.ts";
import { addressOf, parallel, serial, typeCode, type Work } from "../work.ts";
import { checkSegments, longSegments } from "./offsets.ts";
import { radixSort } from "./sort.ts";

/** With fewer keys than this for each one that is wanted, sorting them all is quicker. */
const MIN_KEYS_PER_RESULT = 8;
/** Longer chunks make the pass no quicker. */
const MAX_CHUNK_BITS = 11;
/** While k times a segment's rows is at most this, k sweeps over it are quicker than starting two sorts. */
const MAX_SWEPT = 768;
const SELECTION_BYTES = 128;

/**
 * At the square root of `keysPerResult` there are as many chunks as there are rows in the chosen ones. A little more
 * was quickest from 10 to 30,000, since few of those rows are listed.
 */
function chunkBits(keysPerResult: number): number {
  if (keysPerResult < MIN_KEYS_PER_RESULT) return 0;
  return Math.min(Math.round(0.6 * Math.log2(keysPerResult) + 0.7), MAX_CHUNK_BITS);
}

function scratch(run: Run, element: Element, rows: number, count?: Operand["count"]): Operand {
  const byteLength = rows * element.bytes;
  const block = { address: run.scratch(byteLength), byteLength };
  return operandAt(block, 0, element, rows, 1, count);
}

/** Keys to sort, and the positions that they stand for if those are not their own. */
interface List {
  readonly keys: Operand;
  readonly values?: Operand | undefined;
  readonly segments: Operand;
  readonly descending: boolean;
}

/** Gives the address of the list's positions in sorted order. */
function* sort(run: Run, list: List): Work<number> {
  const { keys, values, descending } = list;
  const valuesOut = scratch(run, ELEMENTS.u32, keys.rows, keys.count);
  const segments = list.segments.rows > 2 ? list.segments : undefined;
  const highBit = 8 * keys.element.bytes;
  const step = { kind: "radixSort", descending, lowBit: 0, highBit, keys, values, segments, valuesOut } as const;
  const remaining = radixSort(step, run);
  if (remaining && !("kernel" in remaining)) yield* remaining;
  else if (remaining) yield remaining;
  return addressOf(valuesOut);
}

/** Chunks have 2^shift rows. A shift of 0 lists every key, which widens narrow ones for the sort. */
function* shortlist(step: StepOf<"topK">, run: Run, segments: Operand, shift: number): Work<List> {
  const { keys, descending, indices } = step;
  const count = run.used(keys);
  const segmentCount = segments.rows - 1;
  const chunks = (count >>> shift) + segmentCount;
  const element = keys.element.bytes === 8 ? ELEMENTS.i64 : ELEMENTS.i32;
  const bests = scratch(run, element, shift > 0 ? chunks : 0);
  const starts = scratch(run, ELEMENTS.u32, segments.rows);
  const [first, last] = [addressOf(starts), addressOf(starts) + 4 * segmentCount];
  const selection = run.scratch(SELECTION_BYTES);
  const input = [typeCode(keys.element), descending, addressOf(keys), count] as const;
  run.kernels.describeSelection(selection, ...input, addressOf(segments), segmentCount, shift, addressOf(bests));

  let ranked = 0;
  if (shift > 0) {
    run.setWord(last, chunks);
    yield parallel("findChunkBests", chunks, (4 * SHARE_ELEMENTS) >> shift, selection, first);
    ranked = yield* sort(run, { keys: bests, segments: starts, descending: false });
  }

  const room = shift > 0 ? Math.min(count, indices.rows * 2 ** shift) : count;
  const [listed, positions] = [scratch(run, element, room), scratch(run, ELEMENTS.u32, room)];
  const outputs = [addressOf(listed), addressOf(positions), first] as const;
  run.setWord(last, 0);
  yield serial("shortlist", chunks, SERIAL_SHARE_ELEMENTS >> shift, selection, step.k, ranked, ...outputs);
  const length = run.wordAt(last);
  return { keys: rowsOf(listed, 0, length), values: rowsOf(positions, 0, length), segments: starts, descending: false };
}

function oneSegment(run: Run, count: number): Operand {
  const segments = scratch(run, ELEMENTS.u32, 2);
  run.setWord(addressOf(segments), 0);
  run.setWord(addressOf(segments) + 4, count);
  return segments;
}

export function* topK(step: StepOf<"topK">, run: Run): Work {
  const { keys, descending, k, indices } = step;
  if (step.segments) yield checkSegments(run, step.segments, keys);
  if (run.raised(FAULT.offsets) || indices.rows === 0) return;
  const count = run.used(keys);
  const segments = step.segments ?? oneSegment(run, count);

  const segmentCount = segments.rows - 1;
  const longest = Math.floor(MAX_SWEPT / Math.max(k, 4));
  const suitsSweeps = keys.element.bytes <= 4 && k <= MAX_SWEPT && count <= longest * segmentCount;
  if (suitsSweeps && (yield* longSegments(run, segments, count, 4 * longest)).length === 0) {
    const input = [typeCode(keys.element), descending, addressOf(keys), count, addressOf(segments)] as const;
    const share = Math.ceil(SHARE_ELEMENTS / (k + longest));
    return yield parallel("sweepFirsts", segmentCount, share, ...input, k, addressOf(indices));
  }

  const shift = chunkBits(count / indices.rows);
  const sortsAsItIs = shift === 0 && keys.element.bytes >= 4;
  const list = sortsAsItIs ? { keys, segments, descending } : yield* shortlist(step, run, segments, shift);
  const sorted = yield* sort(run, list);
  const source = [sorted, run.used(list.keys), addressOf(list.segments)] as const;
  yield parallel("takeFirsts", indices.rows, SHARE_ELEMENTS, ...source, k, addressOf(indices));
}
