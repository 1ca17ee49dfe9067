import { Random } from "@samebits/conformance";
import { createSyncCompute, type WasmCompute } from "@samebits/core";
import { onTestFinished } from "vitest";
import type { WasmEngine } from "../src/engine.ts";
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

/** An engine that is disposed when the test ends. */
export async function engineFor(threads: number, host?: ThreadHost): Promise<WasmEngine> {
  const router = await createWasmRouter({ threads }, host);
  onTestFinished(() => router.dispose());
  return router.resident(true) as WasmEngine;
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

/** Replaces `performance.now` until the test ends. */
export function fakeClock(now: () => number): void {
  const real = performance.now;
  performance.now = now;
  onTestFinished(async () => {
    // The turn that is under way must end by the clock that began it.
    await new Promise(setImmediate);
    performance.now = real;
  });
}

/** Makes each look at the clock take `stepMs`, so that by default a run pauses wherever it can. */
export function hurryClock(stepMs = 100): void {
  let time = performance.now();
  fakeClock(() => (time += stepMs));
}
