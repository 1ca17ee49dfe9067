import { bitsOf, bytesOf, iota, NONE, typeName, zerosLike } from "../arrays.ts";
import type { Backend } from "../backend.ts";
import { ALL_TYPES, demand, demandInteger, demandOptions, demandType, segmentRanges, usedCount } from "./checks.ts";
import { pick } from "./gather.ts";
import { radixSort } from "./sort.ts";

export const topK: Backend["topK"] = async (keys, k, options = {}) => {
  const { order = "descending", segments, count } = options;
  demandOptions(options, ["order", "segments", "count"]);
  demandInteger(k, 0);
  const sorted = (await radixSort(keys, { order, segments, count, indices: true })).indices as Uint32Array;
  const ranges = segmentRanges(segments, keys.length, usedCount(keys.length, count));
  const indices = new Uint32Array(k * ranges.length).fill(NONE);
  for (const [i, [begin, end]] of ranges.entries()) indices.set(sorted.subarray(begin, end).subarray(0, k), i * k);
  return { keys: pick(keys, indices, indices.length), indices };
};

export const runs: Backend["runs"] = async (values, options = {}) => {
  demandOptions(options, ["count"]);
  demandType(values, ALL_TYPES);
  const used = usedCount(values.length, options.count);
  const bits = bitsOf(values);
  const starts = iota(used + 1).filter((i) => i === 0 || i === used || bits[i] !== bits[i - 1]);
  const count = starts.length - 1;
  return { values: pick(values, starts.subarray(0, count), count), starts, count };
};

export const searchSorted: Backend["searchSorted"] = async (sorted, queries, options = {}) => {
  const { side = "left", sortedCount } = options;
  demandOptions(options, ["side", "sortedCount", "count"]);
  demandType(queries, ALL_TYPES);
  demandType(sorted, [typeName(queries)]);
  demand(side === "left" || side === "right", "left or right");
  if (typeof sortedCount === "object") demand(sortedCount.length === 1, "one count");
  const length = usedCount(sorted.length, typeof sortedCount === "object" ? sortedCount[0] : sortedCount);
  const count = usedCount(queries.length, options.count);

  // A stable sort of both puts each query after just the elements that it must count.
  const [firstElement, firstQuery] = side === "left" ? [count, 0] : [0, length];
  const both = zerosLike(queries, length + count);
  bytesOf(both).set(bytesOf(sorted.subarray(0, length)), firstElement * both.BYTES_PER_ELEMENT);
  bytesOf(both).set(bytesOf(queries.subarray(0, count)), firstQuery * both.BYTES_PER_ELEMENT);
  const places = new Uint32Array(queries.length);
  let passed = 0;
  for (const i of (await radixSort(both, { indices: true })).indices as Uint32Array) {
    if (i >= firstQuery && i < firstQuery + count) places[i - firstQuery] = passed;
    else demand(i === firstElement + passed++, "sorted elements");
  }
  return places;
};
