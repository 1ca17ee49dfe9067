import { THREADED } from "@samebits/conformance";
import { runConformance } from "samebits/conformance";
import { expect, test } from "vitest";
import { computeForTest } from "../support/backends.ts";
import { expectPassed } from "../support/expect.ts";

const isLong = ({ name }) => Number(/length (\d+)$/.exec(name)?.[1]) >= THREADED;

/** The paths are those of the GPU sort, and their answers take the reference minutes. */
const isLarge = ({ tier, name }) => tier === "large" && !name.startsWith("paths:");

// Sixteen threads leave some without work.
test.for([
  ["every style", 1, { everyStyle: true }],
  ["the large tier", 2, { tier: "large", filter: isLarge }],
  ["long inputs", 16, { filter: isLong }],
] as const)("WASM conforms in %s with threads: %i", { timeout: 1_800_000 }, async ([, threads, options]) => {
  const receipt = await runConformance(await computeForTest({ backend: "wasm", threads }), {
    ...options,
    seed: threads,
  });
  expectPassed(receipt);
  expect(receipt).toMatchObject({ backend: "wasm", threads });
});
