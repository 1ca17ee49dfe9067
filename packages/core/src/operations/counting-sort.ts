import { checkInteger } from "../checks.ts";
import { ELEMENTS, typesWhere } from "../elements.ts";
import { explainKeys } from "../keys.ts";
import { mapStep } from "../map/step.ts";
import { type Operand, rowsOf } from "../operand.ts";
import type { Fields, Input, Operation, Style, Words } from "../operation.ts";
import type { Placement } from "../placement.ts";
import { MAX_BINS } from "../shared-options.ts";
import { type CountingSortStep, MAX_DIRECT_BINS, type Step } from "../steps.ts";
import type { CountOption, IntegerArray, WordsOut } from "../types.ts";

/** The options of `countingSort`. */
export interface CountingSortOptions extends CountOption {
  /** 1 to 2^25. Every key is below it, or is the 32-bit skip index. */
  bins: number;
  /** Your own arrays for the result. */
  out?: WordsOut<"indices" | "starts"> | undefined;
}

type Keys = IntegerArray | BigUint64Array | BigInt64Array;

/** @inline */
interface CountingSort<S extends Style> {
  /**
   * Groups positions by key, stably. Group k is `indices` from `starts[k]` up to `starts[k + 1]`. Rows whose 32-bit key
   * is 0xFFFFFFFF (−1) are in no group, and come last.
   */
  <D extends Input<S, Keys>>(
    keys: D,
    options: CountingSortOptions,
  ): Fields<S, D, { indices: Words<D>; starts: Words<D> }>;
}

const KEY_TYPES = typesWhere(({ kind }) => kind !== "float");

/** Keys that are out of range stay so, and none becomes the skip index. */
function toWords(keys: Operand, words: Operand): Step {
  return mapStep<"i32">({ inputs: [keys], outputs: [words] }, ([key]) => {
    const word = key.to(Int32Array);
    return [word.lt(0).select(MAX_BINS, word).to(Uint32Array)];
  });
}

/** The histogram's scan gives the starts, and a sort on just the keys' bits gives the indices. */
function composedSteps(placement: Placement, step: CountingSortStep<Operand>, maySkip: boolean): Step[] {
  const { keys, indices, starts } = step;
  const bins = starts.rows - 1;
  const counts = placement.scratch(ELEMENTS.u32, bins);
  const [out, total] = [rowsOf(starts, 0, bins), rowsOf(starts, bins, 1)];
  // The skip index has every bit set, so it comes last if the compared bits can hold `bins` itself.
  const highBit = 32 - Math.clz32(maySkip ? bins : bins - 1);
  return [
    { kind: "histogram", values: keys, accumulate: false, counts },
    { kind: "scan", op: "sum", wraps: true, inclusive: false, values: counts, out, total },
    { kind: "radixSort", descending: false, lowBit: 0, highBit, keys, valuesOut: indices },
  ];
}

export const countingSort: Operation<{ [S in Style]: CountingSort<S> }, CountingSortOptions> = {
  arity: 1,
  options: ["bins", "count", "out"],
  declare(job, options, givenKeys) {
    const keys = job.countedInput(givenKeys, "keys", KEY_TYPES);
    const bins = checkInteger(options.bins, "bins", 1, MAX_BINS);
    const indices = job.countedOutput("indices", ELEMENTS.u32);
    const starts = job.output("starts", ELEMENTS.u32, bins + 1);
    const isWords = keys.element.bytes === 4;

    job.steps = (placement) => {
      const words = isWords
        ? { ...keys.operand, element: ELEMENTS.u32 }
        : placement.scratch(ELEMENTS.u32, keys.rows, 1, keys.operand.count);
      const step = { kind: "countingSort", keys: words, indices: indices.operand, starts: starts.operand } as const;
      const isDirect = placement.engine.serial && bins <= Math.min(MAX_DIRECT_BINS, 8 * keys.rows);
      const steps = isDirect ? [step] : composedSteps(placement, step, isWords);
      return isWords ? steps : [toWords(keys.operand, words), ...steps];
    };
    job.explain = explainKeys(keys, bins);
  },
};
