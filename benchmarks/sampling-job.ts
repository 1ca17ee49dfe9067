// The sampling job of examples/, with its inputs and a plain definition of its tokens.
import type { Random } from "@samebits/conformance";
import { countName } from "@samebits/conformance/bench";
import { ELEMENTS } from "@samebits/core";
import type { Compute } from "samebits";
import { type Logits, prepareSampler, type Sampling } from "../examples/sampling.ts";
import type { Job, JobTrial } from "./jobs.ts";

/** f16 logits are their bits, which every runtime can hold. */
export type Scores = Float32Array | Uint16Array;
export type Steps = [logits: Scores[], draws: Float32Array, sampling: Sampling];

export const TOP_50: Sampling = { temperature: 0.8, topK: 50, topP: 1 };
export const TOP_P: Sampling = { temperature: 0.8, topP: 0.95 };

/** A run picks this many tokens, each from other logits, so that no branch is learnt. */
const STEPS = 4;

/** The value of an f16 that is not NaN. */
export function fromHalf(bits: number): number {
  const [field, fraction] = [(bits >> 10) & 31, bits & 1023];
  const size = field === 0 ? fraction * 2 ** -24 : (1024 + fraction) * 2 ** (field - 25);
  return (bits >> 15 ? -1 : 1) * (field === 31 ? Number.POSITIVE_INFINITY : size);
}

/** Cuts a float down to an f16, for sizes below 2^16. */
function toHalf(value: number): number {
  const size = Math.abs(value);
  const exponent = Math.max(-14, Math.floor(Math.log2(size)));
  return (value < 0 ? 0x8000 : 0) + 1024 * (exponent + 14) + Math.floor(size * 2 ** (10 - exponent));
}

/** Probabilities fall with a power of their rank, as a language model's do, and the tokens are in no order. */
export function logitsOf(random: Random, count: number, precision: "f32" | "f16"): Scores {
  const logits = new Float32Array(count).map((_, rank) => 15 - 1.2 * Math.log(rank + 1) + random.fraction());
  random.shuffle(new Uint32Array(logits.buffer));
  return precision === "f32" ? logits : Uint16Array.from(logits, toHalf);
}

/** The token that a draw picks, by the built-in sort and in doubles. */
export function plainSampler(scores: Scores, { temperature, topK, topP }: Sampling): (draw: number) => number {
  const logits = scores instanceof Uint16Array ? Float32Array.from(scores, fromHalf) : scores;
  const tokens = [...logits.keys()].sort((a, b) => logits[b] - logits[a] || a - b).slice(0, topK);
  let total = 0;
  const running = tokens.map((token) => {
    total += Math.exp((logits[token] - logits[tokens[0]]) / temperature);
    return total;
  });
  const kept = running.find((sum) => sum >= topP * total) as number;
  return (draw) => tokens[running.findIndex((sum) => sum >= draw * kept)];
}

/** f16 logits become a `Float16Array` where the runtime has one. */
async function prepareStep(compute: Compute, scores: Scores, sampling: Sampling) {
  const resident = await compute.upload(scores);
  const logits = scores instanceof Uint16Array && ELEMENTS.f16 ? resident.as(ELEMENTS.f16.array) : resident;
  return { resident, sampler: await prepareSampler(compute, logits as Logits, sampling) };
}

async function setUp(compute: Compute, [logits, draws, sampling]: Steps): Promise<JobTrial> {
  const steps = await Promise.all(logits.map((scores) => prepareStep(compute, scores, sampling)));
  const tokens = new Uint32Array(steps.length);
  const draw = (i: number): Promise<void> => steps[i].sampler.result.draw.write(draws.subarray(i, i + 1));
  const fetch = (i: number): Promise<unknown> => steps[i].sampler.result.token.read(tokens.subarray(i, i + 1));
  return {
    async run() {
      for (const [i, { sampler }] of steps.entries()) await Promise.all([draw(i), sampler.run(), fetch(i)]);
    },
    record(pass) {
      for (const [i, { sampler }] of steps.entries()) {
        void draw(i);
        sampler.record(pass);
      }
    },
    fetch: () => Promise.all(steps.map((_, i) => fetch(i))),
    output: () => tokens,
    dispose() {
      for (const { sampler, resident } of steps) for (const resource of [sampler, resident]) resource.dispose();
    },
  };
}

export const sampleTokens = (count: number, precision: "f32" | "f16", sampling: Sampling): Job => ({
  name: `${STEPS} tokens from ${countName(count)} ${precision} logits, ${sampling.topK ? `top ${sampling.topK}` : "softmax and top-p"}`,
  operation: "scan",
  operations: ["map", "topK", "reduce", "compact", "radixSort", "scan", "searchSorted", "gather"],
  args: (random) => [
    Array.from({ length: STEPS }, () => logitsOf(random, count, precision)),
    new Float32Array(STEPS).map(() => random.fraction()),
    sampling,
  ],
  expected: ([logits, draws]: Steps) =>
    Uint32Array.from(logits, (scores, i) => plainSampler(scores, sampling)(draws[i])),
  setUp,
});
