// Plain loops for even bins and totals by key. They round as they go, which is less work than being exact.
import { EVERY_OP, evenBins, leastLabels, totalsByKey } from "../group-workloads.ts";
import type { CpuPeer } from "./cpu-peer.ts";
import { loop, SHORT } from "./loops.ts";

type Numbers = Int16Array | Float32Array | Float64Array;

function countEvenly(values: Numbers, low: number, high: number, counts: Uint32Array): object {
  const scale = counts.length / (high - low);
  let outside = 0;
  counts.fill(0);
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (value >= low && value < high) counts[((value - low) * scale) | 0]++;
    else if (value === high) counts[counts.length - 1]++;
    else outside++;
  }
  return { counts, outside };
}

function everyTotal(
  values: Int16Array,
  keys: Uint32Array,
  size: Uint32Array,
  sum: Int32Array,
  min: Int16Array,
  max: Int16Array,
): object {
  size.fill(0);
  sum.fill(0);
  min.fill(32_767);
  max.fill(-32_768);
  for (let i = 0; i < values.length; i++) {
    const key = keys[i];
    const value = values[i];
    size[key]++;
    sum[key] += value;
    if (value < min[key]) min[key] = value;
    if (value > max[key]) max[key] = value;
  }
  return { size, sum, min, max };
}

function sumByKey(values: Numbers, keys: Uint32Array, sum: Float64Array): object {
  sum.fill(0);
  for (let i = 0; i < values.length; i++) sum[keys[i]] += values[i];
  return { sum };
}

/** Labels are below 2^31, so a difference's sign picks the lesser with no branch to guess. */
function keepLeast(values: Uint32Array, indices: Uint32Array, into: Uint32Array, result: Uint32Array): Uint32Array {
  result.set(into);
  for (let i = 0; i < values.length; i++) {
    const index = indices[i];
    const held = result[index] | 0;
    const difference = ((values[i] | 0) - held) | 0;
    result[index] = held + (difference & (difference >> 31));
  }
  return result;
}

type Ranged = [values: Numbers, options: { bins: number; range: [number, number] }];
type Keyed<Values> = [values: Values, keys: Uint32Array, options: { bins: number }];

/** Each type has a peer of its own, warmed on that type alone. */
const evenLoop = (column: "i16" | "f32" | "f64"): CpuPeer =>
  loop(evenBins(SHORT, column), ([values, { bins, range }]: Ranged) => {
    const counts = new Uint32Array(bins);
    return () => countEvenly(values, range[0], range[1], counts);
  });

const sumLoop = (column: "f32" | "f64"): CpuPeer =>
  loop(totalsByKey(SHORT, 16, column, ["sum"]), ([values, keys, { bins }]: Keyed<Numbers>) => {
    const sum = new Float64Array(bins);
    return () => sumByKey(values, keys, sum);
  });

export const EVEN_LOOPS = { i16: evenLoop("i16"), f32: evenLoop("f32"), f64: evenLoop("f64") };
export const SUM_LOOPS = { f32: sumLoop("f32"), f64: sumLoop("f64") };

export const TOTALS_LOOP = loop(
  totalsByKey(SHORT, 16, "i16", EVERY_OP),
  ([values, keys, { bins }]: Keyed<Int16Array>) => {
    const [size, sum] = [new Uint32Array(bins), new Int32Array(bins)];
    const [min, max] = [new Int16Array(bins), new Int16Array(bins)];
    return () => everyTotal(values, keys, size, sum, min, max);
  },
);

export const LEAST_LOOP = loop(
  leastLabels(SHORT, SHORT),
  ([values, indices, { into }]: [Uint32Array, Uint32Array, { into: Uint32Array }]) => {
    const result = new Uint32Array(into.length);
    return () => keepLeast(values, indices, into, result);
  },
);
