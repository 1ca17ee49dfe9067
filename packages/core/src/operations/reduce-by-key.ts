import { checkChoice, checkInteger, invalid } from "../checks.ts";
import { ELEMENTS } from "../elements.ts";
import type { JobArray } from "../job.ts";
import { BIN_TYPES, type BinArray, explainKeys } from "../keys.ts";
import type { ArrayFor, Fields, Input, Operation, Same, Style, Words } from "../operation.ts";
import { checkSum, MAX_BINS, SUMMED_TYPES } from "../shared-options.ts";
import type { CountOption, Data, SumOptions } from "../types.ts";
import type { Summable, TotalOf } from "./sum-types.ts";

const OPS = ["size", "sum", "min", "max"] as const;

/** What `reduceByKey` can work out for each group. */
export type GroupOp = (typeof OPS)[number];

/** The options of `reduceByKey`. */
export interface ReduceByKeyOptions extends CountOption, SumOptions {
  /** The number of groups, 1 to 2^25. Every key is below it. */
  bins: number;
  /** The result has an array for each of these. `as` and `overflow` are for the sum. */
  ops: readonly GroupOp[];
  /** Arrays to write the results into. */
  out?: { [Op in GroupOp]?: Data<Op extends "size" ? Uint32Array : Summable> | undefined } | undefined;
}

interface Groups<D, O> {
  size: Words<D>;
  sum: ArrayFor<D, TotalOf<D, O>>;
  min: Same<D>;
  max: Same<D>;
}

/** The ops that a list is sure to hold: it has a known length, and one of its entries can be nothing else. */
type Certain<Ops extends readonly GroupOp[], Op = Ops[number]> = number extends Ops["length"]
  ? never
  : Op extends GroupOp
    ? { [At in keyof Ops]: [Ops[At]] extends [Op] ? Op : never }[number]
    : never;

type Chosen<All extends Record<GroupOp, unknown>, Ops extends readonly GroupOp[]> = Pick<All, Certain<Ops>> &
  Partial<Pick<All, Exclude<Ops[number], Certain<Ops>>>>;

/** @inline */
interface ReduceByKey<S extends Style> {
  /** The size, exact sum, minimum or maximum of the values with each key. A 32-bit 0xFFFFFFFF or −1 skips its row. */
  <D extends Input<S, Summable>, const O extends ReduceByKeyOptions>(
    values: D,
    keys: Data<BinArray>,
    options: O,
  ): Fields<S, D, Chosen<Groups<D, O>, O["ops"]>>;
}

function checkOps(value: unknown): GroupOp[] {
  if (!Array.isArray(value) || value.length === 0) throw invalid("ops", value, 'a list such as ["size", "sum"]');
  return Array.from(value, (op, i) => checkChoice(op ?? null, `ops[${i}]`, OPS));
}

export const reduceByKey: Operation<{ [S in Style]: ReduceByKey<S> }, ReduceByKeyOptions> = {
  arity: 2,
  options: ["bins", "ops", "as", "overflow", "count", "out"],
  declare(job, options, givenValues, givenKeys) {
    const values = job.countedInput(givenValues, "values", SUMMED_TYPES);
    const keys = job.countedInput(givenKeys, "keys", BIN_TYPES);
    const bins = checkInteger(options.bins, "bins", 1, MAX_BINS);
    const ops = checkOps(options.ops);
    if (options.as !== undefined && !ops.includes("sum"))
      throw invalid("as", options.as, 'none, since ops lacks "sum"');
    const { element, wraps } = checkSum(options, "sum", values.element);
    const elements = { size: ELEMENTS.u32, sum: element, min: values.element, max: values.element };
    const [size, sum, min, max] = OPS.map((op): JobArray | undefined =>
      ops.includes(op) ? job.output(op, elements[op], bins) : undefined,
    );

    job.steps = () => [
      {
        kind: "reduceByKey",
        values: values.operand,
        keys: keys.operand,
        wraps,
        size: size?.operand,
        sum: sum?.operand,
        min: min?.operand,
        max: max?.operand,
      },
    ];
    job.explain = explainKeys(keys, bins);
  },
};
