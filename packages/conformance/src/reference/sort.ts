import type { TypedArray } from "@samebits/core";
import { bitsOf, iota, NONE, typeName } from "../arrays.ts";
import type { Backend, OptionsOf } from "../backend.ts";
import {
  ALL_TYPES,
  demand,
  demandInteger,
  demandOptions,
  demandType,
  INTEGER_TYPES,
  MAX_BINS,
  segmentRanges,
  usedCount,
} from "./checks.ts";
import { pick, rowsIn } from "./gather.ts";

/** −∞ … −0, +0 … +∞, then sign-clear NaNs by rising bits, then sign-set NaNs by falling bits. */
function floatRank(bits: bigint, width: number, isNan: boolean): bigint {
  const signBit = 1n << BigInt(width - 1);
  if (bits < signBit) return bits;
  const magnitude = bits - signBit;
  return isNan ? 2n * signBit - magnitude : -magnitude - 1n;
}

/** Gives, for a key's position, an integer that orders as that key does. */
function ranking(keys: TypedArray, range: OptionsOf<"radixSort">["bits"]): (i: number) => bigint {
  const width = 8 * keys.BYTES_PER_ELEMENT;
  if (range) {
    const [low, high] = range;
    demandType(keys, ["Uint8Array", "Uint16Array", "Uint32Array", "BigUint64Array"]);
    demandInteger(low, 0, width);
    demandInteger(high, low, width);
    return (i) => BigInt.asUintN(high, BigInt(keys[i])) >> BigInt(low);
  }
  if (!typeName(keys).startsWith("Float")) return (i) => BigInt(keys[i]);
  const bits = bitsOf(keys);
  return (i) => floatRank(BigInt(bits[i]), width, Number.isNaN(keys[i]));
}

function demandValues(values: TypedArray | undefined, width: number, rows: number): void {
  if (values) demandType(values, ALL_TYPES);
  demand(values ? rowsIn(values, width) === rows : width === 1, "a row of values for each key");
}

export const radixSort: Backend["radixSort"] = async (keys, options = {}) => {
  const { values, width = 1, indices, order = "ascending", bits, segments } = options;
  demandOptions(options, ["values", "width", "indices", "keys", "order", "bits", "segments", "count"]);
  demandType(keys, ALL_TYPES);
  demand(order === "ascending" || order === "descending", "ascending or descending");
  demandValues(values, width, keys.length);
  demand(options.keys !== false || values || indices, "something to give");
  const count = usedCount(keys.length, options.count);

  const rank = ranking(keys, bits);
  // Ranks of up to 32 bits are exact as numbers, which compare several times faster.
  const ranks = Array.from(iota(count), (i) => (keys.BYTES_PER_ELEMENT <= 4 ? Number(rank(i)) : rank(i)));
  const before = order === "ascending" ? -1 : 1;
  const positions = iota(count);
  for (const [begin, end] of segmentRanges(segments, keys.length, count)) {
    positions
      .subarray(begin, end)
      .sort((i, j) => (ranks[i] < ranks[j] ? before : ranks[i] > ranks[j] ? -before : i - j));
  }
  return {
    ...(options.keys !== false && { keys: pick(keys, positions, keys.length) }),
    ...(values && { values: pick(values, positions, keys.length, width) }),
    ...(indices && { indices: pick(iota(count), positions, keys.length) }),
  };
};

export const countingSort: Backend["countingSort"] = async (keys, options) => {
  const { bins, values, width = 1 } = options;
  demandOptions(options, ["bins", "values", "width", "indices", "count"]);
  demandType(keys, [...INTEGER_TYPES, "BigUint64Array", "BigInt64Array"]);
  demandInteger(bins, 1, MAX_BINS);
  demandValues(values, width, keys.length);
  demand(options.indices !== false || values, "something to give");

  // Skipped rows form one more group, after the last.
  const groups = iota(usedCount(keys.length, options.count)).map((i) => {
    if (keys.BYTES_PER_ELEMENT === 4 && Number(keys[i]) >>> 0 === NONE) return bins;
    demand(keys[i] >= 0 && keys[i] < bins, "keys below bins");
    return Number(keys[i]);
  });
  const starts = new Uint32Array(bins + 1);
  for (const group of groups) if (group < bins) starts[group + 1]++;
  for (let bin = 0; bin < bins; bin++) starts[bin + 1] += starts[bin];
  const next = starts.slice();
  const indices = new Uint32Array(keys.length);
  for (let i = 0; i < groups.length; i++) indices[next[groups[i]]++] = i;
  return {
    ...(options.indices !== false && { indices }),
    ...(values && { values: pick(values, indices.subarray(0, groups.length), keys.length, width) }),
    starts,
  };
};
