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

type Numbers = ArrayLike<number | bigint>;

const NUMBER_TYPES = [...INTEGER_TYPES, ...KEY_TYPES];

/** The bin of `value`, or −1. JavaScript compares numbers and bigints with each other exactly. */
function binBetween(edges: Numbers, value: number | bigint): number {
  const last = edges.length - 1;
  for (let bin = 0; bin < last; bin++) if (edges[bin] <= value && value < edges[bin + 1]) return bin;
  return edges[last] <= value && value <= edges[last] ? last - 1 : -1;
}

function evenEdges(range: readonly number[], bins: number): Numbers {
  demand(Array.isArray(range) && range.length === 2 && range.every(Number.isFinite), "two finite numbers");
  const [low, high] = range;
  demand(low <= high && Number.isFinite(high - low), "a range that does not fall, of a finite width");
  const width = (high - low) / bins;
  return Array.from({ length: bins + 1 }, (_, i) => (i === bins ? high : Math.min(low + i * width, high)));
}

export const histogram: Backend["histogram"] = async (values, options) => {
  const { range, bins = options.edges && options.edges.length - 1 } = options;
  demandOptions(options, options.edges ? ["count", "edges"] : ["count", "bins", "range"]);
  demandInteger(bins, 1, MAX_BINS);
  if (options.edges) demandType(options.edges, NUMBER_TYPES);
  const edges = range ? evenEdges(range, bins) : options.edges;
  demandType(values, edges ? NUMBER_TYPES : NUMBER_TYPES.filter((name) => !name.startsWith("Float")));
  for (let i = 0; edges && i < bins; i++) demand(edges[i] <= edges[i + 1], "edges that never fall");

  const counts = new Uint32Array(bins);
  let outside = 0;
  for (const value of values.subarray(0, usedCount(values.length, options.count))) {
    const bin = edges ? binBetween(edges, value) : Number(value);
    if (bin >= 0 && bin < bins) counts[bin]++;
    else outside++;
  }
  return { counts, outside };
};
