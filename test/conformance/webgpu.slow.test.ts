import { test } from "vitest";
import { expectPassed } from "../support/expect.ts";
import { isEveryday, receiptOf } from "./gpu-runs.ts";

test("WebGPU conforms in the rest of the standard tier", { timeout: 1_800_000 }, async () => {
  expectPassed(await receiptOf({ options: { filter: (testCase) => !isEveryday(testCase) } }));
});
