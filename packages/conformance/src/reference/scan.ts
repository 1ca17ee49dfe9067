import type { ScanOp, WordArray } from "@samebits/core";
import { zerosLike } from "../arrays.ts";
import type { Backend, Segmented } from "../backend.ts";
import { demand, demandOptions, demandType, segmentRanges, usedCount, WORD_TYPES } from "./checks.ts";
import { store, totalFor } from "./totals.ts";

function checkedRanges(values: WordArray, op: ScanOp, { segments, count }: Segmented): [number, number][] {
  demandType(values, WORD_TYPES);
  demand(["sum", "min", "max"].includes(op), "sum, min or max");
  return segmentRanges(segments, values.length, usedCount(values.length, count));
}

function totalOf(values: WordArray, op: ScanOp): number {
  const total = totalFor(values, op);
  for (const value of values) total.add(value);
  return total.value();
}

export const scan: Backend["scan"] = async (values, options = {}) => {
  const { op = "sum", inclusive = false } = options;
  demandOptions(options, ["op", "inclusive", "segments", "count"]);
  const ranges = checkedRanges(values, op, options);
  const prefixes = zerosLike(values);
  for (const [begin, end] of ranges) {
    const running = totalFor(values, op);
    for (let i = begin; i < end; i++) {
      if (inclusive) running.add(values[i]);
      store(prefixes, i, running.value());
      if (!inclusive) running.add(values[i]);
    }
  }
  return { values: prefixes, total: totalOf(values.subarray(0, options.count), op) };
};

export const reduce: Backend["reduce"] = async (values, options = {}) => {
  const { op = "sum" } = options;
  demandOptions(options, ["op", "segments", "count"]);
  const totals = checkedRanges(values, op, options).map(([begin, end]) => totalOf(values.subarray(begin, end), op));
  if (!options.segments) return totals[0];
  const result = zerosLike(values, totals.length);
  for (const [segment, total] of totals.entries()) store(result, segment, total);
  return result;
};
