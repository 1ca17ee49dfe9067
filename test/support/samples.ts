import { type Backend, type Call, DEFINITIONS, noise, perform, Random, referenceBackend } from "@samebits/conformance";
import { OPERATIONS as DECLARATIONS, type OperationName } from "@samebits/core";

export { iota, mapArrays, noise, ordinaryFloats, perform, wordsBelow } from "@samebits/conformance";

export const randomBytes = (length: number, seed = 1): Uint8Array => noise(new Random(seed), Uint8Array, length);
export const randomWords = (length: number, seed = 1): Uint32Array => noise(new Random(seed), Uint32Array, length);

export const OPERATIONS = Object.keys(DECLARATIONS) as OperationName[];
const TREE_OPERATIONS = ["refit", "buildBvh", "raycast", "overlaps"];
/** Trees are always resident, so these are the operations that can be wholly on typed arrays. */
export const ARRAY_OPERATIONS = OPERATIONS.filter((operation) => !TREE_OPERATIONS.includes(operation));

/** A typical call, and the reference's result for it. */
export async function sample(operation: OperationName, words: number, seed = 1) {
  const call: Call = { operation, args: DEFINITIONS[operation].typical(new Random(seed, operation), words) };
  return { call, expected: await perform(referenceBackend, call), on: (backend: Backend) => perform(backend, call) };
}
