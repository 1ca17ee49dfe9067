// What the calling styles share: putting a job into an engine.
import type { TypedArray } from "../elements.ts";
import type { Job, JobArray, Piece } from "../job.ts";
import type { Operand } from "../operand.ts";
import { operandAt, rowsOf } from "../operand.ts";
import type { Placement } from "../placement.ts";
import { isResident } from "../resident/array.ts";
import type { Step } from "../steps.ts";
import { checkUnchanged } from "../views.ts";

function place(placement: Placement, declared: JobArray, mayHaveCount: boolean): Operand {
  const { array, element, rows, width } = declared;
  const count = declared.counted && mayHaveCount ? "run" : undefined;
  declared.operand = isResident(array)
    ? operandAt(array.operand.block, array.operand.byteOffset, element, rows, width, count)
    : placement.scratch(element, rows, width, count);
  return declared.operand;
}

/** The rows of a typed array that a count leaves, in the engine. Only these travel. */
export function usedOperand({ operand, counted }: JobArray, count: Piece["count"]): Operand {
  return counted && typeof count === "number" && count < operand.rows ? rowsOf(operand, 0, count) : operand;
}

/** The same rows on the host. */
export function usedArray({ array, counted, width }: JobArray, count: Piece["count"]): TypedArray {
  return counted && typeof count === "number"
    ? (array as TypedArray).subarray(0, count * width)
    : (array as TypedArray);
}

/** Refuses typed arrays that were detached or resized while the call waited. */
export function checkIntact(arrays: readonly JobArray[]): void {
  for (const { array, element, rows, width } of arrays) {
    if (array) checkUnchanged(array, rows * width * element.bytes);
  }
}

export function checkJobIntact(job: Job): void {
  checkIntact(job.inputs);
  checkIntact(job.outputs);
}

export interface LoadOptions {
  readonly blocking: boolean;
  /** Whether the program is for many runs, any of which may have a count. */
  readonly kept?: boolean;
  readonly status?: Operand | undefined;
  /** Outputs to zero before the steps. */
  readonly cleared?: readonly JobArray[] | undefined;
}

/** Gives each array its operand, and starts to make the program and to upload typed inputs. */
export function load(placement: Placement, piece: Piece, { blocking, kept, status, cleared }: LoadOptions): void {
  const mayHaveCount = piece.count !== undefined || kept === true;
  const reads: Operand[] = [];
  const writes: Operand[] = [];
  for (const input of piece.inputs) reads.push(place(placement, input, mayHaveCount));
  for (const output of piece.outputs) {
    writes.push(place(placement, output, mayHaveCount));
    if (output.role === "updated") reads.push(output.operand);
  }

  let steps = piece.steps(placement);
  if (cleared) {
    const clears = cleared.map(({ operand }): Step => ({ kind: "clear", target: rowsOf(operand, 0, operand.rows) }));
    steps = [...clears, ...steps];
  }
  placement.prepare(steps, { capacity: piece.capacity ?? 0, reads, writes, status });

  for (const input of piece.inputs) upload(placement, input, piece, blocking);
  for (const output of piece.outputs) if (output.role === "updated") upload(placement, output, piece, blocking);
}

function upload(placement: Placement, source: JobArray, { count }: Piece, blocking: boolean): void {
  if (!isResident(source.array)) placement.upload(usedOperand(source, count), usedArray(source, count), blocking);
}
