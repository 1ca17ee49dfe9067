// examples/sampling.ts, against a sampler that sorts with the built-in sort and weighs with `Math.exp`.
import { createCompute } from "samebits";
import { Random } from "samebits/conformance";
import { expect, test } from "vitest";
import { logitsOf, plainSampler, TOP_50, TOP_P } from "../benchmarks/sampling-job.ts";
import { prepareSampler } from "../examples/sampling.ts";
import { sharedGpu } from "./support/gpu.ts";

const wasm = await createCompute({ backend: "wasm", threads: 1 });
const DRAWS = Array.from({ length: 25 }, (_, i) => Math.fround((i / 24) ** 0.3));

async function tokensOf(compute, logits, sampling, draws = DRAWS) {
  using resident = await compute.upload(logits);
  using sampler = await prepareSampler(compute, resident, sampling);
  const tokens = [];
  for (const draw of draws) {
    await sampler.result.draw.write(Float32Array.of(draw));
    await sampler.run();
    tokens.push(...(await sampler.result.token.read()));
  }
  return tokens;
}

test.each([
  ["f32", TOP_P],
  ["f16", TOP_50],
] as const)("150k %s logits give the plain sampler's tokens on both backends, with %o", async (precision, sampling) => {
  const logits = logitsOf(new Random(1), 150_000, precision);
  const expected = DRAWS.map(plainSampler(logits, sampling));
  expect(new Set(expected).size).toBeGreaterThan(10);
  expect(await tokensOf(wasm, logits, sampling)).toEqual(expected);
  expect(await tokensOf(await sharedGpu(), logits, sampling)).toEqual(expected);
});

test.each([TOP_P, TOP_50, { temperature: 1.5, topK: 200, topP: 0.5 }])(
  "every format agrees, with %o",
  async (sampling) => {
    // Setting the sign bit makes the logits that were least the greatest.
    const positive = logitsOf(new Random(2), 3000, "f16");
    const { Float16Array } = globalThis as never;
    for (const bits of [positive, positive.map((half) => half | 0x8000)]) {
      const expected = DRAWS.map(plainSampler(bits, sampling));
      expect(await tokensOf(wasm, bits, sampling)).toEqual(expected);
      if (Float16Array) expect(await tokensOf(wasm, new Float16Array(bits.buffer), sampling)).toEqual(expected);
    }
  },
);

test.each([undefined, 9])("a token that is ruled out is never picked, with a topK of %s", async (topK) => {
  const logits = Float32Array.of(-Infinity, 900, -Infinity, 900, 0);
  const draws = [0, 0.49, 0.51, 1];
  expect(await tokensOf(wasm, logits, { temperature: 1, topK, topP: 1 }, draws)).toEqual([1, 1, 3, 3]);
  expect(await tokensOf(wasm, logits, { temperature: 1, topK, topP: 0 }, draws)).toEqual([1, 1, 1, 1]);
  expect(await tokensOf(wasm, logits, { temperature: 1e-39, topK, topP: 1 }, draws)).toEqual([1, 1, 3, 3]);
});

test.each([0.3, 0.9])("a long, even tail is kept where the top %d reaches into it", async (topP) => {
  const logits = new Float32Array(4001).map((_, token) => (token === 2000 ? 6 : token % 2 ? 0 : -3));
  const sampling = { temperature: 1, topP };
  expect(await tokensOf(wasm, logits, sampling)).toEqual(DRAWS.map(plainSampler(logits, sampling)));
});
