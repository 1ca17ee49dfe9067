import { ALL_TYPES, ELEMENTS, type TypedArray } from "../elements.ts";
import type { JobArray } from "../job.ts";
import type { Fields, Input, NumberFor, Operation, Same, Style, Words } from "../operation.ts";
import { type PackedArrays, pack } from "../packing.ts";
import type { Step } from "../steps.ts";
import type { CountOption, Data, WordsOut } from "../types.ts";

/** The options of `runs`. */
export interface RunsOptions extends CountOption {
  /** `values` has the input's length, and `starts` one more. */
  out?: ({ values?: Data | undefined } & WordsOut<"starts" | "count">) | undefined;
}

/** @inline */
interface Runs<S extends Style> {
  /**
   * One entry for each run of equal bits: after a sort, the distinct values. Run r is the input from `starts[r]` up to
   * `starts[r + 1]`. A resident `starts` repeats its last offset to its end, so it serves as `segments`.
   */
  <D extends Input<S, TypedArray>>(
    values: D,
    options?: RunsOptions,
  ): Fields<S, D, { values: Same<D>; starts: Words<D>; count: NumberFor<D, Uint32Array> }>;
}

function stepOf({ inputs, values, positions, kept }: PackedArrays): Step {
  const [out, starts] = [(values as JobArray).operand, (positions as JobArray).operand];
  return { kind: "runs", values: inputs[0].operand, out, starts, kept: kept.operand };
}

export const runs: Operation<{ [S in Style]: Runs<S> }, RunsOptions> = {
  arity: 1,
  options: ["count", "out"],
  declare(job, _options, givenValues) {
    const source = job.countedInput(givenValues, "values", ALL_TYPES);
    const values = job.countedOutput("values", source.element);
    const positions = job.output("starts", ELEMENTS.u32, source.rows + 1);
    const kept = job.scalar("count", ELEMENTS.u32);
    pack(job, { inputs: job.inputs, values, positions, kept, isRuns: true, stepOf });
  },
};
