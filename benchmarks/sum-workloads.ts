// Scans and reductions of the other element types, and of short segments.
import type { Random } from "@samebits/conformance";
import { countName, depths, type Workload, words } from "@samebits/conformance/bench";

type Summing = "scan" | "reduce";

const COLUMNS = {
  "byte flags": (r: Random, count: number) => Uint8Array.from(words(r, count, 2)),
  i16: (r: Random, count: number) => Int16Array.from(words(r, count, 200), (word) => word - 90),
  i32: (r: Random, count: number) => Int32Array.from(words(r, count, 200), (word) => word - 90),
  i64: (r: Random, count: number) => BigInt64Array.from(words(r, count), BigInt),
  f32: depths,
  f64: (r: Random, count: number) => Float64Array.from(depths(r, count), (depth) => depth / 3),
};

export type Column = keyof typeof COLUMNS;

export const sumColumn = (operation: Summing, column: Column, count: number): Workload => ({
  operation,
  name: `${operation} ${countName(count)} ${column}`,
  args: (r) => [COLUMNS[column](r, count), {}],
});

/** The segments are of uneven lengths, as a graph's rows are. */
export const sumShortSegments = (operation: Summing, column: Column, count: number, mean: number): Workload => ({
  operation,
  name: `${operation} ${countName(count)} ${column}, segments of about ${mean}`,
  args(r) {
    const cuts = words(r, Math.ceil(count / mean) - 1, count);
    return [COLUMNS[column](r, count), { segments: Uint32Array.from([0, ...cuts, count]).sort() }];
  },
});
