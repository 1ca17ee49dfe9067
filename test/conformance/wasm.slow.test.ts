import { runConformance } from "samebits/conformance";
import { expect, test } from "vitest";
import { computeForTest } from "../support/backends.ts";
import { expectPassed } from "../support/expect.ts";

// Sixteen threads leave some without work.
test.for([
  ["large", 2],
  ["standard", 16],
] as const)("WASM conforms in the %s tier with %i threads", { timeout: 900_000 }, async ([tier, threads]) => {
  const receipt = await runConformance(await computeForTest({ backend: "wasm", threads }), { tier, seed: threads });
  expectPassed(receipt);
  expect(receipt).toMatchObject({ backend: "wasm", threads, tier });
});
