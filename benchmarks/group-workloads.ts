// Histograms in even bins, totals by key, and the scatters of a graph.
import type { Random } from "@samebits/conformance";
import { countName, depths, type Workload, words } from "@samebits/conformance/bench";
import type { GroupOp } from "@samebits/core";

/** The same measurements, from 1 to 100, in each type. Doubles have so few bits that a plain loop's sums are exact too. */
const COLUMNS = {
  i16: (random: Random, count: number) => Int16Array.from(depths(random, count)),
  i64: (random: Random, count: number) =>
    BigInt64Array.from(depths(random, count), (depth) => BigInt(Math.trunc(depth))),
  f32: depths,
  f64: (random: Random, count: number) => Float64Array.from(depths(random, count)),
};

export type Column = keyof typeof COLUMNS;

export const EVERY_OP: readonly GroupOp[] = ["size", "sum", "min", "max"];

export const evenBins = (count: number, column: Column): Workload => ({
  operation: "histogram",
  name: `histogram ${countName(count)} ${column}, 100 even bins`,
  args: (random) => [COLUMNS[column](random, count), { bins: 100, range: [0, 100] }],
});

export const totalsByKey = (count: number, bins: number, column: Column, ops: readonly GroupOp[]): Workload => ({
  operation: "reduceByKey",
  name: `reduceByKey ${countName(count)} ${column}, ${countName(bins)} groups, ${ops.join(" ")}`,
  args: (random) => [COLUMNS[column](random, count), words(random, count, bins), { bins, ops }],
});

/** One round of spreading the least label along a graph's edges. */
export const leastLabels = (edges: number, vertices: number): Workload => ({
  operation: "scatter",
  name: `scatter ${countName(edges)}, min into ${countName(vertices)}`,
  args: (random) => [
    words(random, edges, vertices),
    words(random, edges, vertices),
    { combine: "min", into: words(random, vertices, vertices) },
  ],
});
