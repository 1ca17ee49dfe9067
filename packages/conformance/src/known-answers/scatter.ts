import { type Answer, FAULT, type KeyArray, type Sample, type Sampler, type WordArray } from "@samebits/core";
import { changed } from "../cases/data.ts";
import { scatter as referenceScatter } from "../reference/scatter.ts";
import { indicesBelow } from "./moves.ts";
import { input, noiseLike, output, rowsFor, seeded, unlessRefused } from "./specimens.ts";
import { smallLike, summingOptions, valuesToCombine } from "./sums.ts";

export const scatter: Sampler<"scatter"> = function* (step, resize) {
  const random = seeded();
  const [length, rows] = [rowsFor(step.out, resize, 3001), rowsFor(step.values, resize)];
  const indices = indicesBelow(random, rows, length);
  const into = step.into && (step.op === "sum" ? smallLike : noiseLike)<KeyArray>(random, step.into, length);
  const out = output(step.out, length);
  const stepsOn = (values: WordArray, slots: Uint32Array): Sample["steps"] => [
    {
      ...step,
      values: input(step.values, values),
      indices: input(step.indices, slots),
      into: step.into && into && input(step.into, into),
      out,
    },
  ];
  const options = {
    ...(into ? { into } : { length }),
    ...summingOptions(step, step.out),
    combine: step.op,
    width: step.values.width,
  };
  for (const values of valuesToCombine(random, step, step.out, rows)) {
    const answers = async (): Promise<Answer[]> => [[out, await referenceScatter(values, indices, options)]];
    yield { steps: stepsOn(values, indices), answers: () => unlessRefused(FAULT.overflow, answers) };
  }
  if (rows === 0) return;
  const steps = stepsOn(noiseLike(random, step.values, rows), changed(indices, rows - 1, length));
  yield { steps, answers: async () => FAULT.index };
};
