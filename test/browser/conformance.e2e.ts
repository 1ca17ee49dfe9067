import process from "node:process";
import { expect, test } from "vitest";
import { checkPage, PASSED } from "./check-page.ts";
import { ISOLATED } from "./site.ts";

const QUICK = { tier: "quick" };
/** Only the standard tier has inputs large enough for threads. */
const STANDARD = { tier: "standard" };
const SAMPLE = { ...STANDARD, operations: ["hash", "histogram"] };
const TWO_THREADS = { backend: "wasm", threads: 2 };
const ON_GPU = { backend: "webgpu" };

// Chromium's software GPU takes minutes to compile the whole tier, so that is left to `npm run test:adapters`.
test("WebGPU conforms in Chromium", async () => {
  const plan = { compute: ON_GPU, conformance: QUICK, oneOfEach: !process.env.THOROUGH };
  const report = await checkPage("Chromium with WebGPU", {}, plan);
  expect(report).toMatchObject({ ...PASSED, info: { backend: "webgpu" }, scope: "Window" });
});

test("WebGPU conforms in an isolated worker", async () => {
  const conformance = { ...QUICK, operations: ["blit", "gather"] };
  const report = await checkPage("Chromium with WebGPU", ISOLATED, { compute: ON_GPU, conformance, inWorker: true });
  expect(report).toMatchObject({ ...PASSED, info: { backend: "webgpu" }, scope: "DedicatedWorkerGlobalScope" });
});

test('with no adapter, "webgpu" is refused with the reason', async () => {
  const { refusal } = await checkPage("Chromium with no adapter", {}, { compute: ON_GPU, conformance: QUICK });
  expect(refusal).toMatch(/^UNAVAILABLE: .*no adapter/);
});

test.for([
  ["Chromium with no adapter", /no adapter/],
  ["Chromium with WebGPU", /software/],
  ["Firefox", /WebGPU/],
] as const)('"auto" conforms on one WASM thread in %s, and says why', async ([browser, whyNoGpu]) => {
  const report = await checkPage(browser, {}, { compute: {}, conformance: QUICK });
  expect(report).toMatchObject(PASSED);
  expect(report.info.reasons.threads).toMatch(/cross-origin isolated/);
  expect(report.info.threads).toBe(1);
  // A real GPU is one that "auto" may take.
  if (report.info.adapter) expect(report.info).toMatchObject({ backend: "webgpu", adapter: { software: false } });
  else expect(report.info).toMatchObject({ backend: "wasm", reasons: { gpu: expect.stringMatching(whyNoGpu) } });
});

test.for(["Chromium with no adapter", "Firefox"] as const)("threaded WASM conforms in %s", async (browser) => {
  const report = await checkPage(browser, ISOLATED, { compute: TWO_THREADS, conformance: STANDARD });
  expect(report).toMatchObject({ ...PASSED, info: { threads: 2 }, scope: "Window" });
});

test.for([
  ["an isolated worker", ISOLATED, 2],
  ["a worker that is not isolated", {}, 1],
] as const)("WASM conforms in %s", async ([, headers, threads]) => {
  const plan = { compute: TWO_THREADS, conformance: SAMPLE, inWorker: true };
  const report = await checkPage("Chromium with no adapter", headers, plan);
  expect(report).toMatchObject({ ...PASSED, info: { threads }, scope: "DedicatedWorkerGlobalScope" });
});
