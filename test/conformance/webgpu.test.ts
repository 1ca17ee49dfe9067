import { runConformance } from "samebits/conformance";
import { expect, test } from "vitest";
import { computeForTest } from "../support/backends.ts";
import { expectPassed, expectSameBits } from "../support/expect.ts";
import { sharedDevice } from "../support/gpu.ts";
import { sample } from "../support/samples.ts";
import { watch } from "../support/tampering.ts";
import { GPU_RUNS, receiptOf } from "./gpu-runs.ts";

test.each(Object.keys(GPU_RUNS))("WebGPU conforms with %s", { timeout: 900_000 }, async (name) => {
  const receipt = await receiptOf(GPU_RUNS[name]);
  expectPassed(receipt);
  expect(receipt).toMatchObject({ backend: "webgpu", kernels: expect.stringMatching(/^[0-9a-f]{32}$/) });
  expect(receipt.cases.flatMap(({ styles }) => styles)).toContain("recorded");
});

/** "auto" never starts a software GPU, so it is lent one. `reachedGpu` tells whether a kernel ran since it last told. */
async function autoWithGpu() {
  const device = await sharedDevice();
  const seen = watch(device);
  function reachedGpu() {
    const { workgroups } = seen;
    seen.workgroups = 0;
    return workgroups > 0;
  }
  return { compute: await computeForTest({ device }), reachedGpu };
}

test('"auto" conforms with a GPU, which every operation reaches', async () => {
  const { compute, reachedGpu } = await autoWithGpu();
  const reached = new Set();
  const receipt = await runConformance(compute, {
    tier: "quick",
    onProgress: ({ latest }) => reachedGpu() && reached.add(latest.operation),
  });
  expectPassed(receipt);
  // A hasher has no resident style, and its quick cases are too short to be worth a GPU.
  expect(receipt.operations.filter((name) => name !== "createHasher" && !reached.has(name))).toEqual([]);
  expect(compute.info.backend).toBe("webgpu");
  expect(compute.info.reasons.gpu).toBeUndefined();
});

test.each(["hash", "scan", "radixSort"])(
  '"auto" tries both sides on a large typed %s, and both are right',
  async (name) => {
    const { compute, reachedGpu } = await autoWithGpu();
    const { on, expected } = await sample(name, 150_000);
    const sides = new Set();
    for (let call = 0; call < 4; call++) {
      expectSameBits(await on(compute), expected);
      sides.add(reachedGpu() ? "webgpu" : "wasm");
    }
    expect(sides).toEqual(new Set(["webgpu", "wasm"]));
    expect(compute.info.reasons.gpu).toBeUndefined();
  },
);
