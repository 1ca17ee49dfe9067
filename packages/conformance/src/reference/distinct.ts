import type { Backend } from "../backend.ts";
import { demandInteger, demandOptions } from "./checks.ts";
import { runs } from "./selection.ts";
import { radixSort } from "./sort.ts";

export const distinct: Backend["distinct"] = async (values, options = {}) => {
  const { limit = values.length, count } = options;
  demandOptions(options, ["limit", "count"]);
  demandInteger(limit, 0);
  const found = await runs((await radixSort(values, { count })).keys as typeof values, { count });
  return { values: found.values.subarray(0, limit), count: found.count };
};
