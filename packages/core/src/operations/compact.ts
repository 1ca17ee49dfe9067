import { checkFlag, invalid } from "../checks.ts";
import { ALL_TYPES, ELEMENTS, type TypedArray } from "../elements.ts";
import type {
  FieldIf,
  Fields,
  Input,
  NoOptions,
  NumberFor,
  Operation,
  OptionOf,
  Same,
  Style,
  Suggested,
  Words,
} from "../operation.ts";
import { type PackedArrays, pack } from "../packing.ts";
import { checkWidth, INTEGER_TYPES } from "../shared-options.ts";
import type { Step } from "../steps.ts";
import type { CountOption, Data, IntegerArray, WidthOption, WordsOut } from "../types.ts";

/** The options of `compact`. */
export interface CompactOptions extends CountOption, WidthOption {
  /** Also gives each kept row's position in the input. */
  indices?: boolean | undefined;
  /** `values` and `indices` have a row for each of the input's. */
  out?: ({ values?: Data | undefined } & WordsOut<"count" | "indices">) | undefined;
}

type Compacted<D, F, O> = { count: NumberFor<F, Uint32Array> } & ([D] extends [null]
  ? { values?: Same<D>; indices: Words<F> }
  : { values: Same<D> } & FieldIf<OptionOf<O, "indices">, { indices: Words<F> }>);

/** @inline */
interface Compact<S extends Style> {
  /** Keeps, in order, the values whose flag is not zero. With `null` for values, it gives only their `indices`. */
  <D extends Input<S, TypedArray> | null, F extends Input<S, IntegerArray>, const O extends CompactOptions = NoOptions>(
    values: D,
    flags: F,
    options?: Suggested<O, CompactOptions>,
  ): Fields<S, F, Compacted<D, F, O>>;
}

function stepOf({ inputs, values, positions, kept }: PackedArrays): Step {
  return {
    kind: "compact",
    flags: inputs[inputs.length - 1].operand,
    values: values && inputs[0].operand,
    out: values?.operand,
    indicesOut: positions?.operand,
    kept: kept.operand,
  };
}

export const compact: Operation<{ [S in Style]: Compact<S> }, CompactOptions> = {
  arity: 2,
  options: ["width", "indices", "count", "out"],
  declare(job, options, givenValues, givenFlags) {
    const width = checkWidth(options.width);
    const source = givenValues === null ? undefined : job.countedInput(givenValues, "values", ALL_TYPES, width);
    job.countedInput(givenFlags, "flags", INTEGER_TYPES);
    const hasIndices = checkFlag(options.indices ?? !source, "indices");
    if (!source && width > 1) throw invalid("width", width, "none without values");
    if (!source && !hasIndices) throw invalid("indices", hasIndices, "true without values");

    const values = source && job.countedOutput("values", source.element, width);
    const kept = job.scalar("count", ELEMENTS.u32);
    const positions = hasIndices ? job.countedOutput("indices", ELEMENTS.u32) : undefined;
    pack(job, { inputs: job.inputs, values, positions, kept, isRuns: false, stepOf });
  },
};
