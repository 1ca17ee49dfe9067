// The quickest JavaScript for selecting and searching. It ignores NaN and the sign of zero, which is less work.

import type { Workload } from "@samebits/conformance/bench";
import { ELEMENTS } from "@samebits/core";
import bounds from "binary-search-bounds";
import type { ArrayType, TypedArray } from "samebits";
import { runsOfWords, searchWords, topScores } from "../selection-workloads.ts";
import { type CpuPeer, trialOfFunction } from "./cpu-peer.ts";
import { freshCopy } from "./specialise.ts";

const SHORT = 4096;

/** A peer twice: as code that serves any arrays, and compiled for its own. Which is quicker depends on the runtime. */
function bothWays<Args>(name: string, warmUp: Workload, factory: (args: Args) => () => unknown): CpuPeer[] {
  return [
    { name, warmUp, setUp: (args) => trialOfFunction(factory(args)) },
    { name: `${name}, specialised`, warmUp, setUp: (args) => trialOfFunction(freshCopy(factory)(args)) },
  ];
}

function heapSelection([input, k, options]: [TypedArray, number, { segments?: Uint32Array }]): () => object {
  const { segments = Uint32Array.of(0, input.length) } = options;
  /** Positions, with that of the worst key at the root. */
  const heap = new Uint32Array(k);
  const indices = new Uint32Array(k * (segments.length - 1));
  const keys = new (input.constructor as ArrayType)(indices.length);
  const isWorse = (a: number, b: number): boolean => input[a] < input[b] || (input[a] === input[b] && a > b);

  function siftDown(size: number, from: number, position: number): void {
    let at = from;
    for (let child = 2 * at + 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && isWorse(heap[child + 1], heap[child])) child++;
      if (!isWorse(heap[child], position)) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = position;
  }

  function nextAboveRoot(from: number, end: number): number {
    const worst = input[heap[0]];
    let i = from;
    for (; i + 4 <= end; i += 4) {
      if (input[i] > worst || input[i + 1] > worst || input[i + 2] > worst || input[i + 3] > worst) break;
    }
    while (i < end && !(input[i] > worst)) i++;
    return i;
  }

  function select(begin: number, end: number, first: number): void {
    for (let i = k - 1; i >= 0; i--) siftDown(k, i, begin + i);
    for (let i = nextAboveRoot(begin + k, end); i < end; i = nextAboveRoot(i + 1, end)) siftDown(k, 0, i);
    for (let size = k - 1; size >= 0; size--) {
      indices[first + size] = heap[0];
      keys[first + size] = input[heap[0]];
      siftDown(size, 0, heap[size]);
    }
  }

  return () => {
    for (let i = 0; i + 1 < segments.length; i++) select(segments[i], segments[i + 1], i * k);
    return { keys, indices };
  };
}

/** By the name of the keys' type. Each is warmed on that type alone. */
export const HEAPS: Readonly<Record<string, CpuPeer[]>> = Object.fromEntries(
  [Int16Array, BigInt64Array, Float32Array, ELEMENTS.f16?.array]
    .filter((type) => type !== undefined)
    .map((type) => [type.name, bothWays("JS heap with a threshold", topScores(10, SHORT, type), heapSelection)]),
);

function searchEach(sorted: Uint32Array, queries: Uint32Array, places: Uint32Array): Uint32Array {
  for (let i = 0; i < queries.length; i++) places[i] = bounds.ge(sorted as never, queries[i]);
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

/** It has no branch on the data, and 64 searches wait for memory together. It is right only for numbers below 2^31. */
function batchedSearch(args: Uint32Array[]): () => Uint32Array {
  const [sorted, queries] = [new Int32Array(args[0]), new Int32Array(args[1])];
  const places = new Uint32Array(queries.length);
  function searchBatch(first: number, end: number): void {
    for (let left = sorted.length; left > 0; left >>= 1) {
      const step = left - (left >> 1);
      for (let i = first; i < end; i++) places[i] += step & ((sorted[places[i] + step - 1] - queries[i]) >> 31);
    }
  }
  return () => {
    places.fill(0);
    for (let first = 0; first < queries.length; first += 64) searchBatch(first, Math.min(first + 64, queries.length));
    return places;
  };
}

export const SEARCH_LOOPS = bothWays("plain loop", searchWords(SHORT, SHORT), batchedSearch);

function runFinder([input]: Uint32Array[]): () => object {
  const [values, starts] = [new Uint32Array(input.length), new Uint32Array(input.length + 1)];
  function findRuns(): number {
    let count = 0;
    for (let i = 0, previous = input[0] ^ 1; i < input.length; i++) {
      if ((input[i] | 0) === previous) continue;
      previous = input[i] | 0;
      values[count] = previous;
      starts[count++] = i;
    }
    return count;
  }
  return () => {
    const count = findRuns();
    starts[count] = input.length;
    return { values: values.subarray(0, count), starts: starts.subarray(0, count + 1), count };
  };
}

export const RUNS_LOOPS = bothWays("plain loop", runsOfWords(SHORT, 8), runFinder);
