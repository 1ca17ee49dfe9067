import type { ScanOp, TypedArray } from "@samebits/core";
import type { Backend, OptionsOf } from "../backend.ts";
import { demand, demandOptions, demandType, INTEGER_TYPES, KEY_TYPES, segmentRanges, usedCount } from "./checks.ts";
import { store, type Totals, totalsOf } from "./totals.ts";

const REDUCE_OPTIONS = ["op", "as", "overflow", "segments", "count"];

function checkedRanges(values: TypedArray, op: ScanOp, { segments, count }: OptionsOf<"reduce">): [number, number][] {
  demandType(values, [...INTEGER_TYPES, ...KEY_TYPES]);
  demand(["sum", "min", "max"].includes(op), "sum, min or max");
  return segmentRanges(segments, values.length, usedCount(values.length, count));
}

function totalOf(values: TypedArray, totals: Totals): number | bigint {
  const total = totals.start();
  for (const value of values) total.add(value);
  return total.value();
}

export const scan: Backend["scan"] = async (values, options = {}) => {
  const { op = "sum", inclusive = false } = options;
  demandOptions(options, [...REDUCE_OPTIONS, "inclusive"]);
  const ranges = checkedRanges(values, op, options);
  const totals = totalsOf(values, op, options);
  const prefixes = new totals.type(values.length);
  for (const [begin, end] of ranges) {
    const running = totals.start();
    for (let i = begin; i < end; i++) {
      if (inclusive) running.add(values[i]);
      store(prefixes, i, running.value());
      if (!inclusive) running.add(values[i]);
    }
  }
  return { values: prefixes, total: totalOf(values.subarray(0, options.count), totals) };
};

export const reduce: Backend["reduce"] = async (values, options = {}) => {
  const { op = "sum" } = options;
  demandOptions(options, REDUCE_OPTIONS);
  const ranges = checkedRanges(values, op, options);
  const totals = totalsOf(values, op, options);
  const results = ranges.map(([begin, end]) => totalOf(values.subarray(begin, end), totals));
  if (!options.segments) return results[0];
  const array = new totals.type(results.length);
  for (const [segment, result] of results.entries()) store(array, segment, result);
  return array;
};
