import { checkChoice, checkFlag, checkInteger, invalid, refusal } from "../checks.ts";
import { ALL_TYPES, ELEMENTS, type Element, type TypedArray } from "../elements.ts";
import type {
  FieldIf,
  Fields,
  Input,
  NoOptions,
  Operation,
  OptionOf,
  Same,
  Style,
  Suggested,
  Words,
} from "../operation.ts";
import { checkSegments } from "../shared-options.ts";
import type { CountOption, Data, SegmentsOption, WidthOption, WordsOut } from "../types.ts";
import { checkValues, type FieldUnlessOff, type SortedValues, TRUE_BY_DEFAULT } from "./sort-options.ts";
import { sortSteps } from "./sort-steps.ts";

/** The options of `radixSort`. */
export interface SortOptions extends CountOption, SegmentsOption, WidthOption {
  /** Moves with the keys, `width` elements for each. */
  values?: Data | undefined;
  /** Also gives each output's position in the input. */
  indices?: boolean | undefined;
  /** False leaves the sorted keys out of the result. */
  keys?: boolean | undefined;
  /** Ascending by default. Equal keys keep their input order in both. */
  order?: "ascending" | "descending" | undefined;
  /** Compares only bits low ≤ b < high of unsigned keys. */
  bits?: readonly [low: number, high: number] | undefined;
  /** Your own arrays for the result. */
  out?: ({ keys?: Data | undefined; values?: Data | undefined } & WordsOut<"indices">) | undefined;
}

type Sorted<D, O> = FieldUnlessOff<OptionOf<O, "keys">, { keys: Same<D> }> &
  SortedValues<D, O> &
  FieldIf<OptionOf<O, "indices">, { indices: Words<D> }>;

/** @inline */
interface RadixSort<S extends Style> {
  /** A stable sort. Floats go in the order of `Float32Array.prototype.sort`, with their bits unaltered. */
  <D extends Input<S, TypedArray>, const O extends SortOptions = NoOptions>(
    keys: D,
    options?: Suggested<O, SortOptions>,
  ): Fields<S, D, Sorted<D, O>>;
}

const ORDERS = ["ascending", "descending"] as const;

function checkBits(bits: unknown, key: Element): readonly [number, number] {
  const width = 8 * key.bytes;
  if (bits === undefined) return [0, width];
  if (key.kind !== "unsigned") {
    throw invalid("bits", bits, `none, since keys is a ${key.array.name} and bits needs unsigned keys`);
  }
  if (!Array.isArray(bits) || bits.length !== 2) throw invalid("bits", bits, "[low, high]");
  const low = checkInteger(bits[0], "bits[0]", 0, width);
  return [low, checkInteger(bits[1], "bits[1]", low, width)];
}

export const radixSort: Operation<{ [S in Style]: RadixSort<S> }, SortOptions> = {
  arity: 1,
  options: ["values", "width", "indices", "keys", "order", "bits", "segments", "count", "out"],
  declare(job, options, givenKeys) {
    const keys = job.countedInput(givenKeys, "keys", ALL_TYPES);
    const descending = checkChoice(options.order, "order", ORDERS) === "descending";
    const bits = checkBits(options.bits, keys.element);
    const segments = checkSegments(job, options.segments);
    const values = checkValues(job, options);
    if (segments) job.operation = "radixSort/segments";
    else if (keys.element.bytes === 8) job.operation = "radixSort/64";

    const keysOut = checkChoice(options.keys, "keys", TRUE_BY_DEFAULT)
      ? job.countedOutput("keys", keys.element)
      : undefined;
    const valuesOut = values && job.countedOutput("values", values.element, values.width);
    const indicesOut = checkFlag(options.indices, "indices") ? job.countedOutput("indices", ELEMENTS.u32) : undefined;
    if (job.outputs.length === 0) throw refusal("options: got keys: false alone, expected values or indices: true too");

    job.steps = (placement) =>
      sortSteps(
        {
          descending,
          lowBit: bits[0],
          highBit: bits[1],
          keys: keys.operand,
          values: values?.operand,
          segments: segments?.operand,
          keysOut: keysOut?.operand,
          valuesOut: valuesOut?.operand,
          indicesOut: indicesOut?.operand,
        },
        placement,
      );
  },
};
