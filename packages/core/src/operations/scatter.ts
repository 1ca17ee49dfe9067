import { checkChoice, checkInteger, invalid, refusal } from "../checks.ts";
import { ALL_TYPES, type Element, type ElementType, type TypedArray } from "../elements.ts";
import { type AnyArray, checkElement, type Job, type JobArray, jobArray } from "../job.ts";
import { BIN_TYPES } from "../keys.ts";
import type { ArrayFor, Delivered, Input, NoOptions, Operation, OptionOf, Style, Suggested } from "../operation.ts";
import { elementIn, isResident } from "../resident/array.ts";
import { checkSum, checkWidth, explainIndices, SUMMED_TYPES } from "../shared-options.ts";
import type { Combine } from "../steps.ts";
import type { CountOption, Data, IndexArray, SumOptions, WidthOption } from "../types.ts";
import type { TotalOf } from "./sum-types.ts";

/** The options of `scatter`. It needs `length` or `into`. */
export interface ScatterOptions extends CountOption, WidthOption, SumOptions {
  /** Scatters over this many rows of zeros. */
  length?: number | undefined;
  /** Scatters over a copy of this array, which has the result's type. */
  into?: Data | undefined;
  /** What happens where indices repeat, "last" by default. */
  combine?: Combine | undefined;
  /** The array to write the result into. It may be `into`, which is then changed in place. */
  out?: Data | undefined;
}

/** "last" is the default, where a sum is that of `scan`. */
type CombineOf<O, Given = OptionOf<O, "combine">> = Given extends undefined ? "last" : Given;

/** @inline */
interface Scatter<S extends Style> {
  /** `result[indices[i]] = values[i]`, with a defined winner where indices repeat. 0xFFFFFFFF or −1 skips a value. */
  <D extends Input<S, TypedArray>, O extends ScatterOptions = NoOptions>(
    values: D,
    indices: Data<IndexArray>,
    options: Suggested<O, ScatterOptions>,
  ): Delivered<S, ArrayFor<D, TotalOf<D, O, CombineOf<O>>>>;
}

const TYPES_FOR: Record<Combine, readonly ElementType[]> = {
  last: ALL_TYPES,
  first: ALL_TYPES,
  sum: SUMMED_TYPES,
  min: SUMMED_TYPES,
  max: SUMMED_TYPES,
  or: BIN_TYPES,
};
const COMBINES = Object.keys(TYPES_FOR) as Combine[];

/** Whether `out` is the array `into`, or another view of just its elements. */
function isInPlace(into: AnyArray, out: unknown): boolean {
  if (elementIn(out) !== elementIn(into)) return false;
  const [a, b] = [into, out as AnyArray].map((array) => (isResident(array) ? array.operand : array));
  const isSameMemory = ("block" in a ? a.block : a.buffer) === ("block" in b ? b.block : b.buffer);
  return isSameMemory && a.byteOffset === b.byteOffset && a.byteLength === b.byteLength;
}

/** Gives `into` and the output, which are one array if the call works in place. */
function declareInto(job: Job, given: unknown, out: unknown, element: Element, width: number): [JobArray, JobArray] {
  checkElement(given, "into", [element.type]);
  const rows = (given as AnyArray).length / width;
  if (Number.isInteger(rows) && isInPlace(given as AnyArray, out)) {
    const both = job.addOutput(jobArray("", "updated", element, rows, width, false, undefined));
    return [both, both];
  }
  return [job.input(given, "into", [element.type], width), job.output("", element, rows, width)];
}

export const scatter: Operation<{ [S in Style]: Scatter<S> }, ScatterOptions> = {
  arity: 2,
  options: ["length", "into", "combine", "width", "as", "overflow", "count", "out"],
  declare(job, options, givenValues, givenIndices) {
    const op = checkChoice(options.combine, "combine", COMBINES);
    const width = checkWidth(options.width);
    if (width > 1 && op !== "last" && op !== "first") throw invalid("width", width, `1, with combine "${op}"`);
    const name = options.combine === undefined ? "values" : `values, with combine "${op}"`;
    const values = job.countedInput(givenValues, name, TYPES_FOR[op], width);
    const indices = job.countedIndices(givenIndices, "indices");
    const { element, wraps } = checkSum(options, op, values.element);

    const hasInto = options.into !== undefined;
    if (hasInto === (options.length !== undefined)) {
      throw refusal(`options: got ${hasInto ? "both" : "neither"} of length and into, expected one`);
    }
    if (hasInto && element.kind === "float" && values.element.kind !== "float") {
      throw invalid("into", options.into, "integers, for a sum of integers");
    }
    const [into, out] = hasInto
      ? declareInto(job, options.into, options.out, element, width)
      : [undefined, job.output("", element, checkInteger(options.length, "length", 0, Number.MAX_SAFE_INTEGER), width)];

    job.steps = () => [
      {
        kind: "scatter",
        op,
        wraps,
        values: values.operand,
        indices: indices.operand,
        into: into?.operand,
        out: out.operand,
      },
    ];
    job.explain = explainIndices(indices, out.rows);
  },
};
