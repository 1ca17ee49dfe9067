import { type MapTrace, type TypedArray, traceMap } from "@samebits/core";
import { bitsOf, isHalf } from "../arrays.ts";
import type { Backend } from "../backend.ts";
import { demand, demandOptions, usedCount } from "./checks.ts";
import { evaluate, interleave, type Surroundings } from "./expression.ts";

/** Every node is held for this many rows at once. */
const ROWS_AT_ONCE = 512;

/** An expression has the bits of an f16. */
const stored = (array: TypedArray): TypedArray => (isHalf(array) ? bitsOf(array) : array);

/** The result of a traced call on typed arrays. */
export function interpret(trace: MapTrace, count: number = trace.rows): TypedArray | Record<string, TypedArray> {
  const { expression, constants } = trace;
  const inputs = trace.inputs.map((input) => ({ ...input, array: stored(input.array as TypedArray) }));
  const tables = trace.tables.map((table) => stored(table as TypedArray));
  const results = trace.outputs.map(({ element, width }) => new element.array(trace.rows * width));
  for (let firstRow = 0; firstRow < count; firstRow += ROWS_AT_ONCE) {
    const rows = Math.min(ROWS_AT_ONCE, count - firstRow);
    const values = evaluate(expression.nodes, { firstRow, rows, constants, inputs, tables } as Surroundings);
    for (const { condition } of expression.faults) {
      demand(!(values[condition] as Uint8Array).includes(1), "no index out of range and no integer divisor of zero");
    }
    for (const [i, { columns }] of expression.outputs.entries()) {
      interleave(
        columns.map((node) => values[node]),
        stored(results[i]).subarray(firstRow * columns.length),
      );
    }
  }
  if (trace.outputs[0].name === "") return results[0];
  return Object.fromEntries(trace.outputs.map(({ name }, i) => [name, results[i]]));
}

/** Tracing is `core`'s, because the expression is the definition that every backend is held to. */
export const map: Backend["map"] = async (input, fn, options = {}) => {
  demandOptions(options, ["tables", "count"]);
  const trace = traceMap(input, fn, options.tables);
  return interpret(trace, usedCount(trace.rows, options.count));
};
