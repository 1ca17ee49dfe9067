import type { Delivered, Input, Operation, Same, Style } from "../operation.ts";
import { checkWidth, explainIndices, KEY_TYPES, U32 } from "../shared-options.ts";
import type { CountOption, Data, KeyArray, WidthOption } from "../types.ts";

export interface GatherOptions extends CountOption, WidthOption {
  out?: Data<KeyArray> | undefined;
}

interface Gather<S extends Style> {
  /** `result[i] = values[indices[i]]`. 0xFFFFFFFF gives zero. */
  <D extends Input<S, KeyArray>>(values: D, indices: Data<Uint32Array>, options?: GatherOptions): Delivered<S, Same<D>>;
}

export const gather: Operation<{ [S in Style]: Gather<S> }, GatherOptions> = {
  arity: 2,
  options: ["width", "count", "out"],
  declare(job, options, givenValues, givenIndices) {
    const values = job.input(givenValues, "values", KEY_TYPES, checkWidth(options.width));
    const indices = job.countedInput(givenIndices, "indices", U32);
    const out = job.countedOutput("", values.element, values.width);
    job.steps = () => [
      { kind: "gather", values: values.operand, indices: indices.operand, out: out.operand, trusted: false },
    ];
    job.explain = explainIndices(indices, values.rows);
  },
};
