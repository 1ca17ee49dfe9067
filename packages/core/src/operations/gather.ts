import { ALL_TYPES, ELEMENTS, type TypedArray } from "../elements.ts";
import { rowsOf } from "../operand.ts";
import type { Delivered, Input, Operation, Same, Style } from "../operation.ts";
import { elementIn } from "../resident/array.ts";
import { checkWidth, explainIndices } from "../shared-options.ts";
import type { CountOption, Data, IndexArray, WidthOption } from "../types.ts";

/** The options of `gather`. */
export interface GatherOptions extends CountOption, WidthOption {
  /** It has a row for each index. */
  out?: Data | undefined;
}

/** @inline */
interface Gather<S extends Style> {
  /** `result[i] = values[indices[i]]`. The index 0xFFFFFFFF, or −1, gives zero. */
  <D extends Input<S, TypedArray>>(
    values: D,
    indices: Data<IndexArray>,
    options?: GatherOptions,
  ): Delivered<S, Same<D>>;
}

export const gather: Operation<{ [S in Style]: Gather<S> }, GatherOptions> = {
  arity: 2,
  options: ["width", "count", "out"],
  declare(job, options, givenValues, givenIndices) {
    const values = job.input(givenValues, "values", ALL_TYPES, checkWidth(options.width));
    const indices = job.countedIndices(givenIndices, "indices");
    const out = job.countedOutput("", values.element, values.width);
    // Steps read a negative index as one from 2^31 on, which must never name a row.
    const rows = elementIn(givenIndices) === ELEMENTS.i32 ? Math.min(values.rows, 2 ** 31) : values.rows;
    job.steps = () => {
      const source = rowsOf(values.operand, 0, rows);
      return [{ kind: "gather", values: source, indices: indices.operand, out: out.operand, trusted: false }];
    };
    job.explain = explainIndices(indices, rows);
  },
};
