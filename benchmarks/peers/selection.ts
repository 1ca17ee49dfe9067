// The quickest JavaScript for selecting and searching. It ignores NaN and the sign of zero, which is less work.
import { ELEMENTS } from "@samebits/core";
import bounds from "binary-search-bounds";
import type { ArrayType, TypedArray } from "samebits";
import { runsOfWords, searchWords, topScores } from "../selection-workloads.ts";
import { type CpuPeer, trialOfFunction } from "./cpu-peer.ts";

const SHORT = 4096;

/** Whether the key at position a comes after that at b. */
const isWorse = (keys: TypedArray, a: number, b: number): boolean =>
  keys[a] < keys[b] || (keys[a] === keys[b] && a > b);

/** The heap has the worst position at its root. */
function siftDown(keys: TypedArray, heap: Uint32Array, size: number, from: number, position: number): void {
  let at = from;
  for (let child = 2 * at + 1; child < size; child = 2 * at + 1) {
    if (child + 1 < size && isWorse(keys, heap[child + 1], heap[child])) child++;
    if (!isWorse(keys, heap[child], position)) break;
    heap[at] = heap[child];
    at = child;
  }
  heap[at] = position;
}

function nextAbove(keys: TypedArray, from: number, end: number, threshold: number | bigint): number {
  let i = from;
  for (; i + 4 <= end; i += 4) {
    if (keys[i] > threshold || keys[i + 1] > threshold || keys[i + 2] > threshold || keys[i + 3] > threshold) break;
  }
  while (i < end && !(keys[i] > threshold)) i++;
  return i;
}

/** Leaves in `heap` the positions of the greatest keys from `begin` to `end`, in order. */
function selectByHeap(keys: TypedArray, begin: number, end: number, heap: Uint32Array): void {
  const k = heap.length;
  for (let i = k - 1; i >= 0; i--) siftDown(keys, heap, k, i, begin + i);
  for (
    let i = nextAbove(keys, begin + k, end, keys[heap[0]]);
    i < end;
    i = nextAbove(keys, i + 1, end, keys[heap[0]])
  ) {
    siftDown(keys, heap, k, 0, i);
  }
  for (let size = k - 1; size > 0; size--) {
    const last = heap[size];
    heap[size] = heap[0];
    siftDown(keys, heap, size, 0, last);
  }
}

const HEAP: Omit<CpuPeer, "warmUp"> = {
  name: "JS heap with a threshold",
  setUp([input, k, options]: [TypedArray, number, { segments?: Uint32Array }]) {
    const { segments = Uint32Array.of(0, input.length) } = options;
    const heap = new Uint32Array(k);
    const indices = new Uint32Array(k * (segments.length - 1));
    const keys = new (input.constructor as ArrayType)(indices.length);
    return trialOfFunction(() => {
      for (let segment = 0; segment + 1 < segments.length; segment++) {
        selectByHeap(input, segments[segment], segments[segment + 1], heap);
        for (let i = 0; i < k; i++) indices[segment * k + i] = heap[i];
      }
      for (let i = 0; i < indices.length; i++) keys[i] = input[indices[i]];
      return { keys, indices };
    });
  },
};

/** By the name of the keys' type. Each is warmed on that type alone. */
export const HEAPS: Readonly<Record<string, CpuPeer>> = Object.fromEntries(
  [Int16Array, BigInt64Array, Float32Array, ELEMENTS.f16?.array]
    .filter((type) => type !== undefined)
    .map((type) => [type.name, { ...HEAP, warmUp: topScores(10, SHORT, type) }]),
);

function searchEach(sorted: Uint32Array, queries: Uint32Array, places: Uint32Array): Uint32Array {
  for (let i = 0; i < queries.length; i++) places[i] = bounds.ge(sorted as never, queries[i]);
  return places;
}

/** It has no branch on the data, and 64 searches wait for memory together. */
function searchInBatches(sorted: Int32Array, queries: Int32Array, places: Uint32Array): Uint32Array {
  places.fill(0);
  for (let first = 0; first < queries.length; first += 64) {
    const end = Math.min(first + 64, queries.length);
    for (let left = sorted.length; left > 0; left >>= 1) {
      const step = left - (left >> 1);
      for (let i = first; i < end; i++) places[i] += step & ((sorted[places[i] + step - 1] - queries[i]) >> 31);
    }
  }
  return places;
}

export const BOUNDS: CpuPeer = {
  name: "binary-search-bounds",
  warmUp: searchWords(SHORT, SHORT),
  setUp([sorted, queries]: Uint32Array[]) {
    const places = new Uint32Array(queries.length);
    return trialOfFunction(() => searchEach(sorted, queries, places));
  },
};

/** Right only for numbers below 2^31. */
export const BATCHED_SEARCH: CpuPeer = {
  name: "JS loop",
  warmUp: searchWords(SHORT, SHORT),
  setUp(args: Uint32Array[]) {
    const [sorted, queries] = args.slice(0, 2).map((array) => new Int32Array(array));
    const places = new Uint32Array(queries.length);
    return trialOfFunction(() => searchInBatches(sorted, queries, places));
  },
};

function findRuns(input: Uint32Array, values: Uint32Array, starts: Uint32Array): object {
  let count = 0;
  for (let i = 0, previous = input[0] + 1; i < input.length; i++) {
    if (input[i] === previous) continue;
    previous = input[i];
    values[count] = previous;
    starts[count++] = i;
  }
  starts[count] = input.length;
  return { values: values.subarray(0, count), starts: starts.subarray(0, count + 1), count };
}

export const RUNS_LOOP: CpuPeer = {
  name: "JS loop",
  warmUp: runsOfWords(SHORT, 8),
  setUp([input]: Uint32Array[]) {
    const [values, starts] = [new Uint32Array(input.length), new Uint32Array(input.length + 1)];
    return trialOfFunction(() => findRuns(input, values, starts));
  },
};
