import { type Backend, Random, referenceBackend } from "samebits/conformance";
import { type Call, perform } from "../../packages/conformance/src/call.ts";
import { noise, offsets, ordinaryFloats, withTies, wordsBelow } from "../../packages/conformance/src/cases/data.ts";
import { forest, someBoxes } from "../../packages/conformance/src/cases/trees.ts";

export { iota } from "../../packages/conformance/src/arrays.ts";
export { mapArrays } from "../../packages/conformance/src/call.ts";
export { noise, ordinaryFloats, perform, wordsBelow };

export const randomBytes = (length: number, seed = 1): Uint8Array => noise(new Random(seed), Uint8Array, length);
export const randomWords = (length: number, seed = 1): Uint32Array => noise(new Random(seed), Uint32Array, length);

const RULES = { ranges: Uint32Array.of(0, 2, 1, 1), ruleIds: Uint32Array.of(0, 1), stringIds: Uint32Array.of(1, 0) };

/** For each operation, arguments whose largest array has about n words. */
const ARGUMENTS = {
  hash: (r, n) => [noise(r, Uint8Array, 4 * n), {}],
  hashMany: (r, n) => [noise(r, Uint8Array, 4 * n), { offsets: offsets(r, 4 * n, n >> 9) }],
  blit: (r, n) => [noise(r, Uint32Array, n), { recordWords: 9, strideWords: 7, salt: 3 }],
  histogram: (r, n) => [wordsBelow(r, n, 300), { bins: 256 }],
  scan: (r, n) => [ordinaryFloats(r, n), {}],
  reduce: (r, n) => [noise(r, Int32Array, n), {}],
  radixSort: (r, n) => [withTies(r, Float32Array, n), { indices: true }],
  countingSort: (r, n) => [wordsBelow(r, n, 99), { bins: 99 }],
  scatter: (r, n) => [noise(r, Uint32Array, n), wordsBelow(r, n, n), { length: n }],
  gather: (r, n) => [noise(r, Uint32Array, n), wordsBelow(r, n, n), {}],
  compact: (r, n) => [noise(r, Uint32Array, n), wordsBelow(r, n, 2), {}],
  scatterMatches: (r, n) => [
    wordsBelow(r, n & ~3, 3).map((word, i) => (i % 4 === 0 ? word : i)),
    RULES,
    { ruleCount: 2, maxStrings: 2, maxPositions: 5 },
  ],
  refit: (r, n) => [...forest(r, [1 + (n >> 4)]), someBoxes(r, 1 + (n >> 4))],
  buildBvh: (r, n) => [someBoxes(r, 1 + (n >> 4))],
};

export const OPERATIONS = Object.keys(ARGUMENTS) as (keyof typeof ARGUMENTS)[];
/** Trees are always resident, so these are the operations that can be wholly on typed arrays. */
export const ARRAY_OPERATIONS = OPERATIONS.filter((operation) => operation !== "refit" && operation !== "buildBvh");

/** A typical call, and the reference's result for it. */
export async function sample(operation: keyof typeof ARGUMENTS, words: number, seed = 1) {
  const call: Call = { operation, args: ARGUMENTS[operation](new Random(seed, operation), words) };
  return { call, expected: await perform(referenceBackend, call), on: (backend: Backend) => perform(backend, call) };
}
