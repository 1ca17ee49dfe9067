// Inputs past the sizes where 32-bit byte offsets and single bindings run out.

import { firstDifference, Random } from "@samebits/conformance";
import { bytes, countName, sizeName } from "@samebits/conformance/bench";
import type { Compute } from "samebits";
import { createWasm } from "samebits/wasm";
import { M } from "../workloads.ts";

/** The keys are a shuffle of an arithmetic sequence, so the sorted keys are known without a second sort. */
async function sortShuffle(compute: Compute, count: number): Promise<string | undefined> {
  const step = 2 ** 32 / count - 1;
  const keys = new Uint32Array(count);
  // Odd multiples and folding the high bits into the low ones each permute the numbers below a power of two.
  for (let i = 0; i < count; i++) {
    const mixed = Math.imul(i, 0x9e3779b1) & (count - 1);
    keys[i] = (Math.imul(mixed ^ (mixed >>> 13), 0x85ebca6b) & (count - 1)) * step;
  }
  const sorted = await compute.radixSort(keys);
  for (let i = 0; i < count; i++) keys[i] = i * step;
  return firstDifference({ keys }, sorted);
}

/** Each piece is stamped with its place, so that one out of order or repeated changes the hash. */
async function* stream(length: number): AsyncGenerator<Uint8Array> {
  const piece = bytes(new Random(1), Math.min(length, 48 * M + 1));
  for (let at = 0; at < length; at += piece.length) {
    new DataView(piece.buffer).setFloat64(0, at);
    yield piece.subarray(0, length - at);
  }
}

async function hashStream(compute: Compute, length: number): Promise<string | undefined> {
  const oracle = await createWasm();
  const expected = await oracle.hash(stream(length), { encoding: "hex" });
  oracle.dispose();
  return firstDifference(expected, await compute.hash(stream(length), { encoding: "hex" }));
}

export function hugeInputs(compute: Compute, shrink: number): Record<string, () => Promise<string | undefined>> {
  const count = 2 ** Math.round(Math.log2((256 * M) / shrink));
  const length = Math.ceil((5 * 1024 * M) / shrink);
  return {
    [`sort ${countName(count)} keys`]: () => sortShuffle(compute, count),
    [`hash a stream of ${sizeName(length)}`]: () => hashStream(compute, length),
  };
}
