import type { Expression } from "../map/expression.ts";

/** Row r is at element offset + r·stride of `array`, whatever that operand's own `width` and `count`. */
export interface MapInput<O> {
  /** It holds every row whole, but may end before the last row's stride does. */
  readonly array: O;
  /** At least the row's width. */
  readonly stride: number;
  readonly offset: number;
}

/** Works out `expression` for each row of the outputs, which have the same rows and count. Faults: the expression's. */
export interface MapStep<O> {
  readonly kind: "map";
  readonly expression: Expression;
  /** Two words for each slot, the low one first. A 32-bit constant is in the first. Some slots may be unused. */
  readonly constants: Uint32Array;
  /** What `index` gives in the first row. */
  readonly firstRow: number;
  /** These three go with the expression's, one for one. Inputs and tables may overlap, and no table is empty. */
  readonly inputs: readonly MapInput<O>[];
  readonly tables: readonly O[];
  readonly outputs: readonly O[];
}
