// What the samplers share.
import { type Answer, hasCode, type Operand, type Resize, type Specimen, type TypedArray } from "@samebits/core";
import type { Constructor } from "../arrays.ts";
import { changed, noise, wordsBelow } from "../cases/data.ts";
import { Random } from "../random.ts";

/** Several tiles of most kernels, and a ragged end. */
export const USUAL_LENGTH = 5003;

/** A device always gets the same test. */
export const seeded = (): Random => new Random(1);

export const rowBytes = ({ width, element }: Operand): number => width * element.bytes;

export const typeOf = <A extends TypedArray>({ element }: Operand): Constructor<A> => element.array as never;

/** Fewer rows if they are wide, so that a miniature stays small. */
export function rowsFor({ rows, width }: Operand, resize: Resize, usual = USUAL_LENGTH): number {
  return resize(rows, Math.max(7, Math.ceil(usual / width)));
}

export function noiseLike<A extends TypedArray>(random: Random, like: Operand, rows: number): A {
  return noise(random, typeOf<A>(like), rows * like.width);
}

export function input(like: Operand, contents: TypedArray): Specimen {
  return { like, rows: contents.byteLength / rowBytes(like), contents };
}

export function output(like: Operand, rows: number): Specimen {
  return { like, rows };
}

/** For data that the reference may refuse, in which case the kernels must raise `fault`. */
export async function unlessRefused(fault: number, answers: () => Promise<Answer[]>): Promise<Answer[] | number> {
  try {
    return await answers();
  } catch (error) {
    if (hasCode(error, "INVALID_ARGUMENT")) return fault;
    throw error;
  }
}

/** Offsets that cut `length` at random. */
export function offsetsLike(random: Random, like: Operand, length: number, resize: Resize, usual: number): Uint32Array {
  const cuts = Math.max(0, resize(like.rows, usual) - 2);
  return Uint32Array.from([0, ...wordsBelow(random, cuts, length + 1), length]).sort();
}

export const leavingTheData = (offsets: Uint32Array): Uint32Array => changed(offsets, offsets.length >> 1, 0xfffffff0);
