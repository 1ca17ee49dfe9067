import { expect, test } from "vitest";
import { expectPassed } from "../support/expect.ts";
import { GPU_RUNS, receiptOf } from "./gpu-runs.ts";

test.each(Object.keys(GPU_RUNS))("WebGPU conforms with %s", { timeout: 900_000 }, async (name) => {
  const receipt = await receiptOf(GPU_RUNS[name]);
  expectPassed(receipt);
  expect(receipt).toMatchObject({ backend: "webgpu", kernels: expect.stringMatching(/^[0-9a-f]{32}$/) });
  expect(receipt.cases.flatMap(({ styles }) => styles)).toContain("recorded");
});
