// The quickest JavaScript for sums of narrow and of 64-bit integers. It does not check that they fit.
import type { Workload } from "@samebits/conformance/bench";
import { sumColumn, sumShortSegments } from "../sum-workloads.ts";
import { type CpuPeer, trialOfFunction } from "./cpu-peer.ts";
import { freshCopy } from "./specialise.ts";

const SHORT = 4096;

/** Adds four flags at once, in the bytes of a word, for as long as no byte can overflow. */
function flagCounter(flags: Uint8Array): () => number {
  const words = new Int32Array(flags.buffer, flags.byteOffset, (flags.length >> 4) << 2);
  return () => {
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
  };
}

function adder(values: Int16Array | Int32Array): () => number {
  return () => {
    let sum = 0;
    let i = 0;
    for (; i + 4 <= values.length; i += 4) sum = (sum + values[i] + values[i + 1] + values[i + 2] + values[i + 3]) | 0;
    for (; i < values.length; i++) sum = (sum + values[i]) | 0;
    return sum;
  };
}

function longAdder(values: BigInt64Array): () => bigint {
  return () => {
    let sum = 0n;
    for (let i = 0; i < values.length; i++) sum = BigInt.asIntN(64, sum + values[i]);
    return sum;
  };
}

/** Differences of prefixes need no branch for each segment. */
function segmentAdder(values: Int32Array, { segments }: { segments: Uint32Array }): () => Int32Array {
  const prefixes = new Int32Array(values.length + 1);
  const totals = new Int32Array(segments.length - 1);
  return () => {
    for (let i = 0, sum = 0; i < values.length; i++) {
      sum = (sum + values[i]) | 0;
      prefixes[i + 1] = sum;
    }
    for (let i = 0; i < totals.length; i++) totals[i] = prefixes[segments[i + 1]] - prefixes[segments[i]];
    return totals;
  };
}

function loop(warmUp: Workload, factory: (values: never, options: never) => () => unknown): CpuPeer {
  return {
    name: "plain loop",
    warmUp,
    setUp: ([values, options]: [never, never]) => trialOfFunction(freshCopy(factory)(values, options)),
  };
}

export const SUM_LOOPS = {
  "byte flags": loop(sumColumn("reduce", "byte flags", SHORT), flagCounter),
  i16: loop(sumColumn("reduce", "i16", SHORT), adder),
  i32: loop(sumColumn("reduce", "i32", SHORT), adder),
  i64: loop(sumColumn("reduce", "i64", SHORT), longAdder),
  segments: loop(sumShortSegments("reduce", "i32", SHORT, 3), segmentAdder),
};
