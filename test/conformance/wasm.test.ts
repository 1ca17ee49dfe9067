import { runConformance } from "samebits/conformance";
import { createWasm } from "samebits/wasm";
import { expect, test } from "vitest";
import { computeForTest } from "../support/backends.ts";
import { expectPassed } from "../support/expect.ts";

// Three threads divide nothing evenly. wasm.slow.test.ts has other numbers of threads, and the large tier.
test("WASM conforms with three threads", async () => {
  const threads = 3;
  const receipt = await runConformance(await computeForTest({ backend: "wasm", threads }), { seed: threads });
  expectPassed(receipt);
  expect(receipt).toMatchObject({ backend: "wasm", threads, kernels: expect.stringMatching(/^[0-9a-f]{32}$/) });
});

test("WASM conforms when called synchronously", async () => {
  using compute = await createWasm();
  const receipt = await runConformance(compute, { tier: "quick", everyStyle: true });
  expectPassed(receipt);
  expect(receipt.cases.flatMap(({ styles }) => styles)).toContain("sync");
});

test('"auto" conforms on whatever it finds by itself', async () => {
  expectPassed(await runConformance(await computeForTest({}), { tier: "quick" }));
});
