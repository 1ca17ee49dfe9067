// What `compact` and `runs` share. Both pack some rows at the front of outputs that have room for all. On typed arrays
// they can run in pieces, and their results are cut to the rows that they kept.
import { bytesOf, type TypedArray } from "./elements.ts";
import { type Job, type JobArray, type PieceRunner, part } from "./job.ts";
import { inSlices, SLICE_LENGTH } from "./pacing.ts";
import type { Step } from "./steps.ts";
import { andThen, type MaybePromise, type Task } from "./task.ts";
import { newArray } from "./views.ts";

export interface PackedArrays {
  readonly inputs: readonly JobArray[];
  readonly values: JobArray | undefined;
  readonly positions: JobArray | undefined;
  readonly kept: JobArray;
}

export interface Packing extends PackedArrays {
  /**
   * Set for runs. Each piece then starts on the last row of the piece before it, which tells whether a run goes on,
   * and the positions are followed by the number of rows instead of by zeros.
   */
  readonly isRuns: boolean;
  stepOf(arrays: PackedArrays): Step;
}

function rowsPerPiece(job: Job, runner: PieceRunner): number {
  let widest = 1;
  for (const { width, element } of [...job.inputs, ...job.outputs]) widest = Math.max(widest, width * element.bytes);
  // A piece of runs has a row before its own, and an offset after them.
  return Math.max(1, Math.min(Math.floor(runner.bytes / widest), Math.floor(runner.maxBytes / widest) - 2));
}

/** Writes what follows the kept rows, as one step over all rows would have. */
function* fillRest({ values, positions, isRuns }: Packing, kept: number, rows: number, blocking: boolean): Task<void> {
  function fill(array: Uint8Array | Uint32Array, value: number): MaybePromise<void> {
    return inSlices(array.length, blocking, (begin, end) => array.fill(value, begin, end), 4 * SLICE_LENGTH);
  }
  if (values?.given) yield fill(bytesOf(part(values, kept, rows).array as TypedArray), 0);
  if (!positions) return;
  const usedRows = isRuns ? positions.rows : rows;
  const end = positions.given ? usedRows : kept + Number(isRuns);
  yield fill(part(positions, kept, end).array as Uint32Array, isRuns ? rows : 0);
}

function* inPieces(whole: Packing, rows: number, size: number, runner: PieceRunner): Task<void> {
  const overlap = Number(whole.isRuns);
  const kept = whole.kept.array as Uint32Array;
  let total = 0;
  for (let start = 0; start < rows; start += size) {
    const repeated = Math.min(start, overlap);
    const [begin, end] = [start - repeated, Math.min(start + size, rows)];
    const first = total - repeated;
    const piece: PackedArrays = {
      inputs: whole.inputs.map((input) => part(input, begin, end)),
      values: whole.values && part(whole.values, first, first + end - begin),
      positions: whole.positions && part(whole.positions, first, first + end - begin + overlap),
      kept: part(whole.kept),
    };
    const positions = piece.positions?.array as Uint32Array | undefined;
    const startOfRepeatedRun = positions?.[0] ?? 0;
    const outputs = [piece.values, piece.positions, piece.kept].filter((output) => output !== undefined);
    yield runner.run({ inputs: piece.inputs, outputs, steps: () => [whole.stepOf(piece)] });

    total = first + kept[0];
    if (!positions || start === 0) continue;
    yield inSlices(kept[0], runner.blocking, (from, to) => {
      for (let i = from; i < to; i++) positions[i] += begin;
    });
    if (repeated) positions[0] = startOfRepeatedRun;
  }
  kept[0] = total;
  yield* fillRest(whole, total, rows, runner.blocking);
}

/** An array of our own is copied, so that a few kept rows do not hold on to the whole length. */
function firstRows(
  { array, element, width, given }: JobArray,
  rows: number,
  blocking: boolean,
): MaybePromise<TypedArray> {
  const whole = array as Uint32Array;
  if (given) return whole.subarray(0, rows * width);
  if (rows * width <= SLICE_LENGTH) return whole.slice(0, rows * width);
  const copy = newArray(element, rows * width) as Uint32Array;
  const copying = inSlices(copy.length, blocking, (begin, end) => copy.set(whole.subarray(begin, end), begin));
  return andThen(copying, () => copy);
}

type Result = { count: number } & Record<string, TypedArray | number>;

/** Leaves only the first rows of one of the result's arrays. */
export function cut(
  result: Result,
  output: JobArray | undefined,
  rows: number,
  blocking: boolean,
): MaybePromise<Result> {
  if (!output) return result;
  return andThen(firstRows(output, rows, blocking), (array) => {
    result[output.name] = array;
    return result;
  });
}

/** Gives a job whose arrays are declared its step, and on typed arrays its pieces and its result. */
export function pack(job: Job, packing: Packing): void {
  job.limitRows();
  job.steps = () => [packing.stepOf(packing)];
  if (job.resident) return;
  job.split = (runner) => {
    const size = rowsPerPiece(job, runner);
    return (job.capacity as number) > size ? inPieces(packing, job.usedRows, size, runner) : undefined;
  };
  job.copiesOutputs = true;
  job.finish = (result: Result, blocking) =>
    andThen(cut(result, packing.values, result.count, blocking), () =>
      cut(result, packing.positions, result.count + Number(packing.isRuns), blocking),
    );
}
