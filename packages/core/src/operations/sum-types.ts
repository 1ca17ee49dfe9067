// The types of the results of operations that combine values.
import type { TypedArray } from "../elements.ts";
import type { ElementsOf, OptionOf } from "../operation.ts";
import type { IntegerArray, KeyArray } from "../types.ts";

/** What can be summed, or have its minimum or maximum taken. */
export type Summable = IntegerArray | KeyArray;

type Widened<A> = A extends KeyArray ? A : A extends Int8Array | Int16Array ? Int32Array : Uint32Array;

/** The elements that `Op` makes of the data `D`, under the options `O`. A sum has at least 32 bits. */
export type TotalOf<D, O, Op = "sum", As = OptionOf<O, "as">> = As extends {
  readonly prototype: infer A extends TypedArray;
}
  ? A
  : Op extends "sum" | undefined
    ? Widened<ElementsOf<D>>
    : ElementsOf<D>;
