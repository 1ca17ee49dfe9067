// The quickest JavaScript for sums of narrow and of 64-bit integers. It does not check that they fit.
import { sumColumn, sumShortSegments } from "../sum-workloads.ts";
import { type CpuPeer, trialOfFunction } from "./cpu-peer.ts";

const SHORT = 4096;

/** Adds four flags at once, in the bytes of a word, for as long as no byte can overflow. */
function countFlags(flags: Uint8Array): number {
  const words = new Int32Array(flags.buffer, flags.byteOffset, (flags.length >> 4) << 2);
  let count = 0;
  for (let i = 0; i < words.length; ) {
    let sums = 0;
    for (const end = Math.min(i + 124, words.length); i < end; i += 4) {
      sums = (sums + words[i] + words[i + 1] + words[i + 2] + words[i + 3]) | 0;
    }
    count += (sums & 255) + ((sums >> 8) & 255) + ((sums >> 16) & 255) + (sums >>> 24);
  }
  for (let i = 4 * words.length; i < flags.length; i++) count += flags[i];
  return count;
}

function sumRange(values: Int16Array | Int32Array, begin: number, end: number): number {
  let sum = 0;
  let i = begin;
  for (; i + 4 <= end; i += 4) sum = (sum + values[i] + values[i + 1] + values[i + 2] + values[i + 3]) | 0;
  for (; i < end; i++) sum = (sum + values[i]) | 0;
  return sum;
}

function sumLongs(values: BigInt64Array): bigint {
  let sum = 0n;
  for (let i = 0; i < values.length; i++) sum = BigInt.asIntN(64, sum + values[i]);
  return sum;
}

/** Differences of prefixes need no branch for each segment. */
function sumSegments(values: Int32Array, segments: Uint32Array, prefixes: Int32Array, totals: Int32Array): Int32Array {
  for (let i = 0, sum = 0; i < values.length; i++) {
    sum = (sum + values[i]) | 0;
    prefixes[i + 1] = sum;
  }
  for (let i = 0; i < totals.length; i++) totals[i] = prefixes[segments[i + 1]] - prefixes[segments[i]];
  return totals;
}

const name = "plain loop";

export const SUM_LOOPS = {
  "byte flags": {
    name,
    warmUp: sumColumn("reduce", "byte flags", SHORT),
    setUp: ([flags]: [Uint8Array]) => trialOfFunction(() => countFlags(flags)),
  },
  i16: {
    name,
    warmUp: sumColumn("reduce", "i16", SHORT),
    setUp: ([values]: [Int16Array]) => trialOfFunction(() => sumRange(values, 0, values.length)),
  },
  i32: {
    name,
    warmUp: sumColumn("reduce", "i32", SHORT),
    setUp: ([values]: [Int32Array]) => trialOfFunction(() => sumRange(values, 0, values.length)),
  },
  i64: {
    name,
    warmUp: sumColumn("reduce", "i64", SHORT),
    setUp: ([values]: [BigInt64Array]) => trialOfFunction(() => sumLongs(values)),
  },
  segments: {
    name,
    warmUp: sumShortSegments("reduce", "i32", SHORT, 3),
    setUp([values, { segments }]: [Int32Array, { segments: Uint32Array }]) {
      const [prefixes, totals] = [new Int32Array(values.length + 1), new Int32Array(segments.length - 1)];
      return trialOfFunction(() => sumSegments(values, segments, prefixes, totals));
    },
  },
} satisfies Record<string, CpuPeer>;
