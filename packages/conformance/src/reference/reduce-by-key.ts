import type { TypedArray } from "@samebits/core";
import { NONE } from "../arrays.ts";
import type { Backend } from "../backend.ts";
import {
  demand,
  demandInteger,
  demandOptions,
  demandType,
  INTEGER_TYPES,
  KEY_TYPES,
  MAX_BINS,
  usedCount,
} from "./checks.ts";
import { store, totalsOf } from "./totals.ts";

const OPS = ["size", "sum", "min", "max"];

export const reduceByKey: Backend["reduceByKey"] = async (values, keys, options) => {
  const { bins, ops, as, overflow } = options;
  demandOptions(options, ["bins", "ops", "as", "overflow", "count"]);
  demandType(values, [...INTEGER_TYPES, ...KEY_TYPES]);
  demandType(keys, [...INTEGER_TYPES, "BigUint64Array", "BigInt64Array"]);
  demand(keys.length === values.length, "a key for each value");
  demandInteger(bins, 1, MAX_BINS);
  demand(Array.isArray(ops) && ops.length > 0 && ops.every((op) => OPS.includes(op)), "a list of ops");
  demand(as === undefined || ops.includes("sum"), "`as` only for a sum");

  const groups = Array.from({ length: bins }, (): (number | bigint)[] => []);
  for (const [i, key] of keys.subarray(0, usedCount(keys.length, options.count)).entries()) {
    if (keys.BYTES_PER_ELEMENT === 4 && Number(key) >>> 0 === NONE) continue;
    demand(key >= 0 && key < bins, "keys below bins");
    groups[Number(key)].push(values[i]);
  }

  const result: Record<string, TypedArray> = {};
  if (ops.includes("size")) result.size = Uint32Array.from(groups, (group) => group.length);
  for (const op of (["sum", "min", "max"] as const).filter((op) => ops.includes(op))) {
    const { type, start } = totalsOf(values, op, op === "sum" ? { as, overflow } : {});
    result[op] = new type(bins);
    for (const [key, group] of groups.entries()) {
      const total = start();
      for (const value of group) total.add(value);
      store(result[op], key, total.value());
    }
  }
  return result as never;
};
