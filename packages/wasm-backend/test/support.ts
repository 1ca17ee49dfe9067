import { Random } from "@samebits/conformance";
import { createSyncCompute, type WasmCompute } from "@samebits/core";
import { onTestFinished } from "vitest";
import { createWasmRouter, type WasmOptions } from "../src/router.ts";
import type { ThreadHost } from "../src/threads/host.ts";

interface Rig {
  /** Stands in for the environment's threads. */
  host?: ThreadHost;
  /** Bytes to take from the bottom of the resident memory. They are never touched. */
  reserve?: number;
}

/** A compute that is disposed when the test ends. */
export async function computeFor(options: WasmOptions, { host, reserve }: Rig = {}): Promise<WasmCompute> {
  const router = await createWasmRouter(options, host);
  if (reserve) (await router.resident()).allocate(reserve);
  const compute = createSyncCompute(router);
  onTestFinished(() => compute.dispose());
  return compute;
}

export function words(length: number, next: (random: Random, index: number) => number = (random) => random.word()) {
  const random = new Random(length);
  const array = new Uint32Array(length);
  for (let i = 0; i < length; i++) array[i] = next(random, i);
  return array;
}

export function floats(length: number, next: (random: Random, index: number) => number) {
  const random = new Random(length);
  return new Float32Array(length).map((_, i) => next(random, i));
}
