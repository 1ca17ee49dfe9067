import { typeName } from "../arrays.ts";
import type { Backend } from "../backend.ts";
import { demand, demandInteger, demandOptions, demandType, INTEGER_TYPES, MAX_BINS, usedCount } from "./checks.ts";

/** The bin of `value`, or −1. */
function binBetween(edges: ArrayLike<number>, value: number): number {
  const last = edges.length - 1;
  for (let bin = 0; bin < last; bin++) if (edges[bin] <= value && value < edges[bin + 1]) return bin;
  return value === edges[last] ? last - 1 : -1;
}

export const histogram: Backend["histogram"] = async (values, options) => {
  const { edges, bins = edges && edges.length - 1 } = options;
  demandOptions(options, ["count", edges ? "edges" : "bins"]);
  demandType(values, edges ? [...INTEGER_TYPES, "Float32Array"] : INTEGER_TYPES);
  demandInteger(bins, 1, MAX_BINS);
  if (edges) {
    demandType(edges, [typeName(values)]);
    for (let i = 0; i < bins; i++) demand(edges[i] < edges[i + 1], "edges that rise");
  }

  const counts = new Uint32Array(bins);
  let outside = 0;
  for (const value of values.subarray(0, usedCount(values.length, options.count))) {
    const bin = edges ? binBetween(edges, value) : value;
    if (bin >= 0 && bin < bins) counts[bin]++;
    else outside++;
  }
  return { counts, outside };
};
