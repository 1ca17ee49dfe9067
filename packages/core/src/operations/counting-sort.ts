import { checkInteger, invalid } from "../checks.ts";
import { ELEMENTS } from "../elements.ts";
import { FAULT } from "../faults.ts";

import { type Operand, rowsOf } from "../operand.ts";
import type { Fields, Input, Operation, Style, Words } from "../operation.ts";
import type { Placement } from "../placement.ts";
import { INTEGER_TYPES, MAX_BINS } from "../shared-options.ts";
import { type CountingSortStep, MAX_DIRECT_BINS, type Step } from "../steps.ts";
import type { CountOption, IntegerArray, WordsOut } from "../types.ts";

export interface CountingSortOptions extends CountOption {
  /** 1 to 2^25. Every key is below it. */
  bins: number;
  out?: WordsOut<"indices" | "starts"> | undefined;
}

interface CountingSort<S extends Style> {
  /** Groups positions by key, stably. Group k is `indices` from `starts[k]` up to `starts[k + 1]`. */
  <D extends Input<S, IntegerArray>>(
    keys: D,
    options: CountingSortOptions,
  ): Fields<S, D, { indices: Words<D>; starts: Words<D> }>;
}

/** The histogram's scan gives the starts, and a sort on just the keys' bits gives the indices. */
function composedSteps(placement: Placement, { keys, indices, starts }: CountingSortStep<Operand>): Step[] {
  const bins = starts.rows - 1;
  const counts = placement.scratch(ELEMENTS.u32, bins);
  const outside = placement.scratch(ELEMENTS.u32, 1);
  const [out, total] = [rowsOf(starts, 0, bins), rowsOf(starts, bins, 1)];
  const highBit = 32 - Math.clz32(bins - 1);
  return [
    { kind: "histogram", values: keys, accumulate: false, counts, outside },
    { kind: "raise", condition: outside, fault: FAULT.key },
    { kind: "scan", op: "sum", wraps: true, inclusive: false, values: counts, out, total },
    { kind: "radixSort", descending: false, lowBit: 0, highBit, keys, valuesOut: indices },
  ];
}

export const countingSort: Operation<{ [S in Style]: CountingSort<S> }, CountingSortOptions> = {
  arity: 1,
  options: ["bins", "count", "out"],
  declare(job, options, givenKeys) {
    const keys = job.countedInput(givenKeys, "keys", INTEGER_TYPES);
    const bins = checkInteger(options.bins, "bins", 1, MAX_BINS);
    const indices = job.countedOutput("indices", ELEMENTS.u32);
    const starts = job.output("starts", ELEMENTS.u32, bins + 1);

    job.steps = (placement) => {
      const narrow = keys.element.bytes < 4;
      const words = narrow
        ? placement.scratch(ELEMENTS.u32, keys.rows, 1, keys.operand.count)
        : { ...keys.operand, element: ELEMENTS.u32 };
      const step = { kind: "countingSort", keys: words, indices: indices.operand, starts: starts.operand } as const;
      const steps =
        placement.engine.serial && bins <= Math.min(MAX_DIRECT_BINS, 8 * keys.rows)
          ? [step]
          : composedSteps(placement, step);
      return narrow ? [{ kind: "widen", source: keys.operand, target: words }, ...steps] : steps;
    };
    job.explain = (begin, end) => {
      for (let i = begin; i < end; i++) {
        const key = (givenKeys as IntegerArray)[i];
        if (key < 0 || key >= bins) throw invalid(`keys[${i}]`, key, `0 to ${bins - 1}, below bins`);
      }
    };
  },
};
