import { checkInteger, MAX_U32 } from "../checks.ts";
import { ALL_TYPES, ELEMENTS, type ElementType, type TypedArray } from "../elements.ts";
import { mapStep } from "../map/step.ts";
import { type Operand, rowsOf } from "../operand.ts";
import type { Fields, Input, NumberFor, Operation, Same, Style } from "../operation.ts";
import { cut } from "../packing.ts";
import type { Placement } from "../placement.ts";
import type { Step } from "../steps.ts";
import type { CountOption, Data, WordsOut } from "../types.ts";
import { sortSteps } from "./sort-steps.ts";

/** The options of `distinct`. */
export interface DistinctOptions extends CountOption {
  /** Gives at most this many values, the least ones. The result's `count` still counts them all. */
  limit?: number | undefined;
  /** `values` has the input's length, or `limit` elements if that is less. */
  out?: ({ values?: Data | undefined } & WordsOut<"count">) | undefined;
}

/** @inline */
interface Distinct<S extends Style> {
  /** Each value once, in the order of `radixSort`. Values are equal if their bits are. */
  <D extends Input<S, TypedArray>>(
    values: D,
    options?: DistinctOptions,
  ): Fields<S, D, { values: Same<D>; count: NumberFor<D, Uint32Array> }>;
}

function sortInto(keysOut: Operand, keys: Operand, placement: Placement): Step[] {
  return sortSteps({ descending: false, lowBit: 0, highBit: 8 * keys.element.bytes, keys, keysOut }, placement);
}

/** Where values are few, dropping recent repeats leaves next to nothing to sort. After the sort all repeats are recent. */
function serialSteps(values: Operand, out: Operand, kept: Operand, placement: Placement): Step[] {
  const left = placement.scratch(ELEMENTS.u32, 1);
  const [candidates, sorted] = [0, 1].map(() => placement.scratch(values.element, values.rows, 1, left));
  return [
    { kind: "dropRepeats", values, out: { ...candidates, count: undefined }, zeroesRest: false, kept: left },
    ...sortInto(sorted, candidates, placement),
    { kind: "dropRepeats", values: sorted, out, zeroesRest: true, kept },
  ];
}

/** Copies the first of the `kept` values that were found, and fills `out` up with zeros. */
function takeFirst(found: Operand, out: Operand, kept: Operand): Step {
  const element = ELEMENTS[`u${8 * out.element.bytes}` as ElementType];
  return mapStep(
    { inputs: [{ ...rowsOf(found, 0, out.rows), element }], tables: [kept], outputs: [{ ...out, element }] },
    ([bits], [count], row) => [row.lt(count.at(0)).select(bits, 0).to(element.array)],
  );
}

function parallelSteps(values: Operand, out: Operand, kept: Operand, placement: Placement): Step[] {
  const { element, rows, count } = values;
  const isWhole = out.rows === rows && out.count === count;
  const sorted = placement.scratch(element, rows, 1, count);
  const found = isWhole ? out : placement.scratch(element, rows, 1, count);
  return [
    ...sortInto(sorted, values, placement),
    { kind: "runs", values: sorted, out: found, starts: placement.scratch(ELEMENTS.u32, rows + 1), kept },
    ...(isWhole ? [] : [takeFirst(found, out, kept)]),
  ];
}

export const distinct: Operation<{ [S in Style]: Distinct<S> }, DistinctOptions> = {
  arity: 1,
  options: ["limit", "count", "out"],
  declare(job, { limit }, givenValues) {
    const values = job.countedInput(givenValues, "values", ALL_TYPES);
    const out =
      limit === undefined
        ? job.countedOutput("values", values.element)
        : job.output("values", values.element, Math.min(checkInteger(limit, "limit", 0, MAX_U32), values.rows));
    const kept = job.scalar("count", ELEMENTS.u32);

    job.steps = (placement) =>
      (placement.engine.serial ? serialSteps : parallelSteps)(values.operand, out.operand, kept.operand, placement);
    if (job.resident) return;
    job.copiesOutputs = true;
    job.finish = (result: { count: number }, blocking) => cut(result, out, Math.min(result.count, out.rows), blocking);
  },
};
