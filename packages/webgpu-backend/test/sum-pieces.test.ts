// Totals that pass from piece to piece of a long call. Real pieces have 64 MiB, too much for a software adapter.
import { knownAnswers } from "@samebits/conformance/known-answers";
import { computeOn } from "@samebits/core";
import { Random, referenceBackend } from "samebits/conformance";
import { onTestFinished, test } from "vitest";
import { expectSameBits } from "../../../test/support/expect.ts";
import { sharedDevice } from "../../../test/support/gpu.ts";
import { createWebGpuRouter } from "../src/index.ts";

async function withShortPieces() {
  const router = await createWebGpuRouter({ knownAnswers, device: await sharedDevice() });
  router.engine.pieceBytes = () => 4096;
  const compute = computeOn(router);
  onTestFinished(() => compute.dispose());
  return compute;
}

test("a sum of doubles carries over to pieces that need other windows", async () => {
  const compute = await withShortPieces();
  const random = new Random(1);
  const exponents = [0, 300, -400, 300, 0];
  const values = new Float64Array(512 * exponents.length).map((_, i) => random.fraction() * 2 ** exponents[i >> 9]);
  // The fourth piece cancels the second, so that the small ones show.
  for (let i = 512; i < 1024; i++) values[i + 1024] = -values[i];
  expectSameBits(await compute.scan(values), await referenceBackend.scan(values));
});

test("a minimum of integers carries over", async () => {
  const compute = await withShortPieces();
  const values = new Int16Array(5000).map((_, i) => Math.abs(i - 2500) - 7);
  expectSameBits(await compute.reduce(values, { op: "min" }), -7);
});
