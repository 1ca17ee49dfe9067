// The data that takes a scan, a reduction or a scatter down each of its paths.
import type { KeyArray, Operand, WordArray } from "@samebits/core";
import { bytesOf } from "../arrays.ts";
import { floatsWithExponents, ordinaryFloats } from "../cases/data.ts";
import type { Random } from "../random.ts";
import { noiseLike, typeOf } from "./specimens.ts";

interface Combining {
  readonly op: string;
  readonly wraps: boolean;
  readonly values: Operand;
}

/** Integers from 0 to 255, of which a miniature's sums fit any type. */
export function smallLike<A extends KeyArray>(random: Random, like: Operand, rows: number): A {
  const array = noiseLike<A>(random, like, rows);
  const bytes = bytesOf(array);
  for (let i = 0; i < bytes.length; i++) if (i % like.element.bytes !== 0) bytes[i] = 0;
  return array;
}

/** The first is always sound. A later one may overflow, which the reference then says. */
export function* valuesToCombine(random: Random, step: Combining, result: Operand, rows: number): Generator<WordArray> {
  const { op, wraps, values } = step;
  if (op === "sum" && values.element.kind === "float") {
    // Exact sums take fewer words if the exponents are close.
    yield ordinaryFloats(random, rows);
    yield floatsWithExponents(random, rows, 1, 200);
    return;
  }
  if (op === "sum" && !wraps && result.element.kind !== "float") {
    const small = smallLike<WordArray>(random, values, rows);
    const goesNegative = values.element.kind === "signed" && result.element.kind === "signed";
    yield goesNegative ? small.map((value) => value - 128) : small;
  }
  yield noiseLike(random, values, rows);
}

/** The options by which the reference gives results of this operand's type. */
export function summingOptions({ wraps }: Combining, result: Operand) {
  return { as: typeOf<KeyArray>(result), overflow: wraps ? "wrap" : "fault" } as const;
}
