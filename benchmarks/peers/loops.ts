// What a careful programmer would write with no library. Outputs are allocated once, outside the timing.
import { blitBytes, histogramOf, scanWords, scatterWords } from "@samebits/conformance/bench";
import { compactHalf, gatherWords, groupKeys, reduceWords, scatterSums, sumSegments } from "../workloads.ts";
import { type CpuPeer, trialOfFunction } from "./cpu-peer.ts";
import { boundTo } from "./specialise.ts";

export const SHORT = 256;

// The sums wrap, which is less work than finding out whether they fit.
function scan(input: Uint32Array, values: Uint32Array): number {
  let sum = 0;
  for (let i = 0; i < input.length; i++) {
    values[i] = sum;
    sum = (sum + (input[i] | 0)) | 0;
  }
  return sum;
}

function histogram(values: Uint32Array, counts: Uint32Array): number {
  let outside = 0;
  counts.fill(0);
  for (let i = 0; i < values.length; i++) {
    const bin = values[i];
    if (bin < counts.length) counts[bin]++;
    else outside++;
  }
  return outside;
}

function scatter(values: Uint32Array, indices: Uint32Array, result: Uint32Array): Uint32Array {
  result.fill(0);
  for (let i = 0; i < values.length; i++) result[indices[i]] = values[i];
  return result;
}

function reduce(values: Uint32Array): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum = (sum + (values[i] | 0)) | 0;
  return sum;
}

function scanSegments(input: Uint32Array, segments: Uint32Array, values: Uint32Array): number {
  let total = 0;
  for (let segment = 1; segment < segments.length; segment++) {
    let sum = 0;
    for (let i = segments[segment - 1], end = segments[segment]; i < end; i++) {
      values[i] = sum;
      sum = (sum + (input[i] | 0)) | 0;
    }
    total = (total + sum) | 0;
  }
  return total;
}

function reduceSegments(values: Uint32Array, segments: Uint32Array, totals: Uint32Array): Uint32Array {
  for (let segment = 0; segment < totals.length; segment++) {
    let sum = 0;
    for (let i = segments[segment], end = segments[segment + 1]; i < end; i++) sum = (sum + (values[i] | 0)) | 0;
    totals[segment] = sum;
  }
  return totals;
}

function scatterSum(values: Uint32Array, indices: Uint32Array, result: Uint32Array): Uint32Array {
  result.fill(0);
  for (let i = 0; i < values.length; i++) result[indices[i]] += values[i];
  return result;
}

function gather(values: Uint32Array, indices: Uint32Array, result: Uint32Array): Uint32Array {
  for (let i = 0; i < indices.length; i++) result[i] = values[indices[i]];
  return result;
}

/** Stores every value and advances only past those that are kept, so it has no branch to guess. */
function compact(values: Uint32Array, flags: Uint32Array, kept: Uint32Array): object {
  let count = 0;
  for (let i = 0; i < values.length; i++) {
    kept[count] = values[i];
    count += (flags[i] | (0 - flags[i])) >>> 31;
  }
  return { values: kept.subarray(0, count), count };
}

/** Group k's next place is kept in `starts[k + 1]`, which so ends as the start of the next group. */
function countingSort(keys: Uint32Array, indices: Uint32Array, starts: Uint32Array): object {
  starts.fill(0);
  for (let i = 0; i < keys.length; i++) starts[keys[i] + 1]++;
  for (let bin = 1, sum = 0; bin < starts.length; bin++) {
    const count = starts[bin];
    starts[bin] = sum;
    sum += count;
  }
  for (let i = 0; i < keys.length; i++) indices[starts[keys[i] + 1]++] = i;
  return { indices, starts };
}

function mix(x: number): number {
  const a = Math.imul(x ^ (x >>> 16), 0x7feb352d);
  const b = Math.imul(a ^ (a >>> 15), 0x846ca68b);
  return b ^ (b >>> 16);
}

function popcount(x: number): number {
  const pairs = x - ((x >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The top bit of each byte that is zero. */
const zeroBytes = (word: number): number => ~(((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word | 0x7f7f7f7f);
/** How many bytes have their top bit set. */
const topBits = (word: number): number => Math.imul((word >>> 7) & 0x01010101, 0x01010101) >>> 24;

/** For whole records of 64 words and no options. */
function blit(source: Uint32Array, keys: Uint32Array, metrics: Uint32Array): object {
  for (let record = 0; record < keys.length; record++) {
    let hash = mix(record);
    let ones = 0;
    let changes = 0;
    let zeros = 0;
    let high = 0;
    let odd = 0;
    let both = 0;
    let previous = source[64 * record] | 0;
    for (let i = 0; i < 64; i++) {
      const word = source[64 * record + i] | 0;
      hash = mix(hash ^ word ^ Math.imul(i, 0x9e3779b9));
      ones += popcount(word);
      changes += popcount(word ^ previous);
      zeros += topBits(zeroBytes(word));
      high += topBits(word);
      odd += topBits(word << 1);
      both += topBits(word & (word << 1));
      previous = word;
    }
    const [density, delta, zero] = [(127 * ones) >> 11, (127 * changes) >> 11, (63 * zeros) >> 8];
    const flags = (zero > 48 ? 1 : 0) | (delta > 96 ? 2 : 0) | (density < 16 || density > 112 ? 4 : 0);
    keys[record] = (hash & 0xff000000) | (density << 17) | (delta << 10) | (zero << 4) | flags;
    metrics[record] =
      (Math.min(63, 256 - high - odd + both) << 26) |
      (Math.min(63, odd - both) << 20) |
      (Math.min(63, high - both) << 14) |
      (Math.min(63, both) << 8) |
      (density << 1) |
      1;
  }
  return { keys, metrics };
}

/** `prepare` is given the call's arguments, allocates the outputs, and makes the function to time. */
export function loop<Args>(warmUp: CpuPeer["warmUp"], prepare: (args: Args) => () => unknown): CpuPeer {
  return { name: "plain loop", warmUp, setUp: (args) => trialOfFunction(prepare(args)) };
}

type Scattered = [values: Uint32Array, indices: Uint32Array, options: { length: number }];
type Segmented = [values: Uint32Array, options: { segments: Uint32Array }];
type Binned = [values: Uint32Array, options: { bins: number }];

export const LOOPS = {
  scan: loop(scanWords(SHORT), ([input]: [Uint32Array]) => {
    const values = new Uint32Array(input.length);
    const run = boundTo(scan, [input, values]);
    return () => ({ values, total: run() >>> 0 });
  }),
  reduce: loop(reduceWords(SHORT), ([values]: [Uint32Array]) => {
    const run = boundTo(reduce, [values]);
    return () => run() >>> 0;
  }),
  scanSegments: loop(sumSegments("scan", SHORT), ([input, { segments }]: Segmented) => {
    const values = new Uint32Array(input.length);
    const run = boundTo(scanSegments, [input, segments, values]);
    return () => ({ values, total: run() >>> 0 });
  }),
  reduceSegments: loop(sumSegments("reduce", SHORT), ([values, { segments }]: Segmented) => {
    const totals = new Uint32Array(segments.length - 1);
    return boundTo(reduceSegments, [values, segments, totals]);
  }),
  histogram: loop(histogramOf(SHORT), ([values, { bins }]: Binned) => {
    const counts = new Uint32Array(bins);
    const run = boundTo(histogram, [values, counts]);
    return () => ({ counts, outside: run() });
  }),
  countingSort: loop(groupKeys(SHORT, 256), ([keys, { bins }]: Binned) => {
    const [indices, starts] = [new Uint32Array(keys.length), new Uint32Array(bins + 1)];
    return boundTo(countingSort, [keys, indices, starts]);
  }),
  scatter: loop(scatterWords(SHORT), ([values, indices, { length }]: Scattered) => {
    const result = new Uint32Array(length);
    return boundTo(scatter, [values, indices, result]);
  }),
  scatterSum: loop(scatterSums(SHORT), ([values, indices, { length }]: Scattered) => {
    const result = new Uint32Array(length);
    return boundTo(scatterSum, [values, indices, result]);
  }),
  gather: loop(gatherWords(SHORT), ([values, indices]: Uint32Array[]) => {
    const result = new Uint32Array(indices.length);
    return boundTo(gather, [values, indices, result]);
  }),
  compact: loop(compactHalf(SHORT), ([values, flags]: Uint32Array[]) => {
    const kept = new Uint32Array(values.length);
    return boundTo(compact, [values, flags, kept]);
  }),
  blit: loop(blitBytes(4 * SHORT), ([source]: [Uint32Array]) => {
    const [keys, metrics] = [0, 1].map(() => new Uint32Array(source.length / 64));
    return () => blit(source, keys, metrics);
  }),
};
