import { checkChoice, checkInteger, refusal } from "../checks.ts";
import { ELEMENTS, typesWhere } from "../elements.ts";
import { explainKeys } from "../keys.ts";
import { mapStep } from "../map/step.ts";
import { type Operand, rowsOf } from "../operand.ts";
import type { Fields, Input, Operation, OptionOf, Style, Words } from "../operation.ts";
import type { Placement } from "../placement.ts";
import { MAX_BINS } from "../shared-options.ts";
import { DIRECT_ROW_BYTES, MAX_DIRECT_BINS, type Step } from "../steps.ts";
import type { CountOption, Data, IntegerArray, WidthOption, WordsOut } from "../types.ts";
import { checkValues, type FieldUnlessOff, type SortedValues, TRUE_BY_DEFAULT } from "./sort-options.ts";
import { type AnySort, sortSteps, withAnyValues, wordsLike } from "./sort-steps.ts";

/** The options of `countingSort`. */
export interface CountingSortOptions extends CountOption, WidthOption {
  /** 1 to 2^25. Every key is below it, or is the 32-bit skip index. */
  bins: number;
  /** Moves into the groups, `width` elements for each key. */
  values?: Data | undefined;
  /** False leaves the positions out of the result. */
  indices?: boolean | undefined;
  /** Your own arrays for the result. */
  out?: ({ values?: Data | undefined } & WordsOut<"indices" | "starts">) | undefined;
}

type Grouped<D, O> = FieldUnlessOff<OptionOf<O, "indices">, { indices: Words<D> }> &
  SortedValues<D, O> & { starts: Words<D> };

/** @inline */
interface CountingSort<S extends Style> {
  /**
   * Groups rows by key, stably. Group k is `indices`, or `values`, from `starts[k]` up to `starts[k + 1]`. Rows whose
   * 32-bit key is 0xFFFFFFFF (−1) are in no group, and come last.
   */
  <D extends Input<S, IntegerArray | BigUint64Array | BigInt64Array>, const O extends CountingSortOptions>(
    keys: D,
    options: O,
  ): Fields<S, D, Grouped<D, O>>;
}

const KEY_TYPES = typesWhere(({ kind }) => kind !== "float");

/** Keys that are out of range stay so, and none becomes the skip index. */
function toWords(keys: Operand, words: Operand): Step {
  return mapStep<"i32">({ inputs: [keys], outputs: [words] }, ([key]) => {
    const word = key.to(Int32Array);
    return [word.lt(0).select(MAX_BINS, word).to(Uint32Array)];
  });
}

/** Its keys are words. */
interface Grouping extends Pick<AnySort, "keys" | "values" | "valuesOut" | "indicesOut"> {
  readonly starts: Operand;
}

function directSteps(grouping: Grouping, placement: Placement): Step[] {
  const { keys, values, starts } = grouping;
  const rowBytes = values ? values.width * values.element.bytes : 0;
  const carriesRows = rowBytes >= DIRECT_ROW_BYTES.least && rowBytes <= DIRECT_ROW_BYTES.most;
  return withAnyValues(grouping, placement, carriesRows, ({ values, valuesOut }) => [
    { kind: "countingSort", keys, values, valuesOut: valuesOut as Operand, starts },
  ]);
}

/** The histogram's scan gives the starts, and a sort on just the keys' bits gives the rest. */
function composedSteps(grouping: Grouping, placement: Placement, maySkip: boolean): Step[] {
  const { keys, starts } = grouping;
  const bins = starts.rows - 1;
  const counts = placement.scratch(ELEMENTS.u32, bins);
  const [out, total] = [rowsOf(starts, 0, bins), rowsOf(starts, bins, 1)];
  // The skip index has every bit set, so it comes last if the compared bits can hold `bins` itself.
  const highBit = 32 - Math.clz32(maySkip ? bins : bins - 1);
  return [
    { kind: "histogram", values: keys, accumulate: false, counts },
    { kind: "scan", op: "sum", wraps: true, inclusive: false, values: counts, out, total },
    ...sortSteps({ ...grouping, descending: false, lowBit: 0, highBit }, placement),
  ];
}

export const countingSort: Operation<{ [S in Style]: CountingSort<S> }, CountingSortOptions> = {
  arity: 1,
  options: ["bins", "values", "width", "indices", "count", "out"],
  declare(job, options, givenKeys) {
    const keys = job.countedInput(givenKeys, "keys", KEY_TYPES);
    const bins = checkInteger(options.bins, "bins", 1, MAX_BINS);
    const values = checkValues(job, options);
    const hasIndices = checkChoice(options.indices, "indices", TRUE_BY_DEFAULT);
    if (!hasIndices && !values) throw refusal("options: got indices: false alone, expected values too");
    const indicesOut = hasIndices ? job.countedOutput("indices", ELEMENTS.u32) : undefined;
    const valuesOut = values && job.countedOutput("values", values.element, values.width);
    const starts = job.output("starts", ELEMENTS.u32, bins + 1);
    const isWords = keys.element.bytes === 4;

    job.steps = (placement) => {
      const grouping: Grouping = {
        keys: isWords ? { ...keys.operand, element: ELEMENTS.u32 } : wordsLike(keys.operand, placement),
        values: values?.operand,
        valuesOut: valuesOut?.operand,
        indicesOut: indicesOut?.operand,
        starts: starts.operand,
      };
      const isDirect = placement.engine.serial && bins <= Math.min(MAX_DIRECT_BINS, 8 * keys.rows);
      const steps = isDirect ? directSteps(grouping, placement) : composedSteps(grouping, placement, isWords);
      return isWords ? steps : [toWords(keys.operand, grouping.keys), ...steps];
    };
    job.explain = explainKeys(keys, bins);
  },
};
