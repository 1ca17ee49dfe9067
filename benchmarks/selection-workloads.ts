import { iota, type Random } from "@samebits/conformance";
import { countName, type Shape, type Workload, words } from "@samebits/conformance/bench";
import type { ArrayType, TypedArray } from "samebits";

/** Numbers with a bell-shaped spread. Integers are a few hundred wide, as delays in minutes are, so many are equal. */
function scores(random: Random, type: ArrayType, count: number): TypedArray {
  const scale = type.name.startsWith("Float") ? 4 : 300;
  const array = new type(count);
  for (let i = 0; i < count; i++) {
    const score = scale * (random.fraction() + random.fraction() + random.fraction() - 1.5);
    array[i] = type.name.startsWith("Big") ? BigInt(Math.round(score)) : score;
  }
  return array;
}

export const topScores = (k: number, count: number, type: ArrayType): Workload => ({
  operation: "topK",
  name: `top ${countName(k)} of ${countName(count)} in a ${type.name}`,
  args: (random) => [scores(random, type, count), k, {}],
});

export const topWords = (count: number, shape: Shape = "random"): Workload => ({
  operation: "topK",
  name: `top 100 of ${countName(count)}${shape === "random" ? "" : `, ${shape}`}`,
  args: (random) => [words(random, count, 2 ** 32, shape), 100, {}],
});

export const topOfEach = (k: number, segments: number, each: number): Workload => ({
  operation: "topK",
  name: `top ${k} of each ${countName(each)}, ${countName(segments)} times`,
  args: (random) => [
    scores(random, Float32Array, segments * each),
    k,
    { segments: iota(segments + 1).map((i) => i * each) },
  ],
});

export const searchWords = (count: number, length: number, shape: Shape = "random"): Workload => ({
  operation: "searchSorted",
  name: `searchSorted ${countName(count)} in ${countName(length)}${shape === "random" ? "" : `, ${shape} queries`}`,
  args: (random) => [words(random, length, 2 ** 30).sort(), words(random, count, 2 ** 30, shape), {}],
});

export const runsOfWords = (count: number, meanLength: number): Workload => ({
  operation: "runs",
  name: `runs of about ${countName(meanLength)} in ${countName(count)}`,
  args(random) {
    let value = 0;
    return [iota(count).map(() => (value += Number(random.below(meanLength) === 0))), {}];
  },
});
