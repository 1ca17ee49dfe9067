// The data that takes a scan, a reduction or a scatter down each of its paths.
import type { KeyArray, Operand, TypedArray, WordArray } from "@samebits/core";
import { floatsBetween, shortIntegers } from "../cases/summands.ts";
import type { Random } from "../random.ts";
import { noiseLike, typeOf } from "./specimens.ts";

interface Combining {
  readonly op: string;
  readonly wraps: boolean;
  readonly values: Operand;
}

/** Integers from 0 to 127, of which a miniature's sums fit any type. */
export function smallLike<A extends TypedArray>(random: Random, like: Operand, rows: number): A {
  return shortIntegers(random, typeOf<A>(like), rows * like.width, 1, false);
}

/** The first is always sound. A later one may overflow, which the reference then says. */
export function* valuesToCombine<A extends TypedArray = WordArray>(
  random: Random,
  { op, wraps, values }: Combining,
  result: Operand,
  rows: number,
): Generator<A> {
  if (op === "sum" && values.element.kind === "float") {
    // Exact sums take fewer words if the exponents are close.
    for (const reach of [7, 100]) yield floatsBetween(random, typeOf(values), rows, -reach, reach) as A;
    return;
  }
  if (op === "sum" && !wraps && result.element.kind !== "float") {
    const goesNegative = values.element.kind === "signed" && result.element.kind === "signed";
    yield shortIntegers(random, typeOf<A>(values), rows, 1, goesNegative);
  }
  yield noiseLike(random, values, rows);
}

/** The options by which the reference gives results of this operand's type. */
export function summingOptions({ wraps }: Combining, result: Operand) {
  return { as: typeOf<KeyArray>(result), overflow: wraps ? "wrap" : "fault" } as const;
}
