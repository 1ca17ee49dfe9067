import { checkChoice, checkInteger, MAX_U32 } from "../checks.ts";
import { ALL_TYPES, ELEMENTS, type TypedArray } from "../elements.ts";
import { rowsOf } from "../operand.ts";
import type { Fields, Input, Operation, Same, Style, Words } from "../operation.ts";
import { checkSegments } from "../shared-options.ts";
import type { CountOption, Data, SegmentsOption, WordsOut } from "../types.ts";

export interface TopKOptions extends CountOption, SegmentsOption {
  /** "descending", the default, gives the greatest keys. */
  order?: "descending" | "ascending" | undefined;
  /** Each has `k` elements for each segment. */
  out?: ({ keys?: Data | undefined } & WordsOut<"indices">) | undefined;
}

interface TopK<S extends Style> {
  /**
   * The first `k` keys of the stable `radixSort`, and their positions in the input; with `segments`, `k` for each.
   * Where there are fewer, the missing places have index 0xFFFFFFFF and key 0.
   */
  <D extends Input<S, TypedArray>>(
    keys: D,
    k: number,
    options?: TopKOptions,
  ): Fields<S, D, { keys: Same<D>; indices: Words<D> }>;
}

const ORDERS = ["descending", "ascending"] as const;

export const topK: Operation<{ [S in Style]: TopK<S> }, TopKOptions> = {
  arity: 2,
  options: ["order", "segments", "count", "out"],
  declare(job, options, givenKeys, givenK) {
    const keys = job.countedInput(givenKeys, "keys", ALL_TYPES);
    const descending = checkChoice(options.order, "order", ORDERS) === "descending";
    const segments = checkSegments(job, options.segments);
    const segmentCount = segments ? segments.rows - 1 : 1;
    const k = checkInteger(givenK, "k", 0, Math.floor(MAX_U32 / Math.max(1, segmentCount)));
    const keysOut = job.output("keys", keys.element, k * segmentCount);
    const indicesOut = job.output("indices", ELEMENTS.u32, k * segmentCount);

    job.steps = () => {
      const indices = indicesOut.operand;
      return [
        { kind: "topK", descending, k, keys: keys.operand, segments: segments?.operand, indices },
        { kind: "gather", values: rowsOf(keys.operand, 0, keys.rows), indices, out: keysOut.operand, trusted: true },
      ];
    };
  },
};
