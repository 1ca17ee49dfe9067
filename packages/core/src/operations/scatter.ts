import { checkChoice, checkInteger, invalid, refusal } from "../checks.ts";
import { type ElementType, typesWhere } from "../elements.ts";
import type { ArrayFor, Delivered, Input, NoOptions, Operation, Style, SumOf } from "../operation.ts";
import { checkSum, checkWidth, explainIndices, KEY_TYPES, U32, WORD_TYPES } from "../shared-options.ts";
import type { Combine } from "../steps.ts";
import type { CountOption, Data, KeyArray, SumOptions, WidthOption } from "../types.ts";

export interface ScatterOptions extends CountOption, WidthOption, SumOptions {
  /** Scatters over this many rows of zeros. */
  length?: number | undefined;
  /** Scatters over a copy of this array, which has the result's type. */
  into?: Data<KeyArray> | undefined;
  /** What happens where indices repeat, "last" by default. */
  combine?: Combine | undefined;
  out?: Data<KeyArray> | undefined;
}

interface Scatter<S extends Style> {
  /** `result[indices[i]] = values[i]`, with a defined winner where indices repeat. 0xFFFFFFFF skips a value. */
  <D extends Input<S, KeyArray>, O extends ScatterOptions = NoOptions>(
    values: D,
    indices: Data<Uint32Array>,
    options: O & ScatterOptions,
  ): Delivered<S, ArrayFor<D, SumOf<D, O>>>;
}

const INTEGER_WORDS = typesWhere(({ kind, bytes }) => kind !== "float" && bytes === 4);
const TYPES_FOR: Record<Combine, readonly ElementType[]> = {
  last: KEY_TYPES,
  first: KEY_TYPES,
  sum: INTEGER_WORDS,
  min: WORD_TYPES,
  max: WORD_TYPES,
  or: INTEGER_WORDS,
};
const COMBINES = Object.keys(TYPES_FOR) as Combine[];

export const scatter: Operation<{ [S in Style]: Scatter<S> }, ScatterOptions> = {
  arity: 2,
  options: ["length", "into", "combine", "width", "as", "overflow", "count", "out"],
  declare(job, options, givenValues, givenIndices) {
    const op = checkChoice(options.combine, "combine", COMBINES);
    const width = checkWidth(options.width);
    if (width > 1 && op !== "last" && op !== "first") throw invalid("width", width, `1, with combine "${op}"`);
    const name = options.combine === undefined ? "values" : `values, with combine "${op}"`;
    const values = job.countedInput(givenValues, name, TYPES_FOR[op], width);
    const indices = job.countedInput(givenIndices, "indices", U32);
    const { element, wraps } = checkSum(options, op, values.element);

    if ((options.length === undefined) === (options.into === undefined)) {
      throw refusal(`options: got ${options.into === undefined ? "neither" : "both"} of length and into, expected one`);
    }
    const into = options.into === undefined ? undefined : job.input(options.into, "into", [element.type], width);
    if (into && op === "sum" && element.kind === "float") throw invalid("into", options.into, "integers, for a sum");
    const slots = into ? into.rows : checkInteger(options.length, "length", 0, Number.MAX_SAFE_INTEGER);
    const out = job.output("", element, slots, width);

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
    job.explain = explainIndices(indices, slots);
  },
};
