import {
  type Answer,
  FAULT,
  type IntegerArray,
  type KeyArray,
  type Operand,
  type Sample,
  type Sampler,
} from "@samebits/core";
import { changed, wordsBelow } from "../cases/data.ts";
import { arrayFrom } from "../cases/groups.ts";
import { reduceByKey as referenceReduceByKey } from "../reference/reduce-by-key.ts";
import { scatter as referenceScatter } from "../reference/scatter.ts";
import { indicesBelow } from "./moves.ts";
import { input, noiseLike, output, rowsFor, seeded, typeOf, unlessRefused } from "./specimens.ts";
import { smallLike, summingOptions, valuesToCombine } from "./sums.ts";

export const scatter: Sampler<"scatter"> = function* (step, resize) {
  const random = seeded();
  const [length, rows] = [rowsFor(step.out, resize, 3001), rowsFor(step.values, resize)];
  const indices = indicesBelow(random, rows, length);
  const into = step.into && (step.op === "sum" ? smallLike : noiseLike)<KeyArray>(random, step.into, length);
  const out = output(step.out, length);
  const stepsOn = (values: KeyArray, slots: Uint32Array): Sample["steps"] => [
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

export const reduceByKey: Sampler<"reduceByKey"> = function* (step, resize) {
  const random = seeded();
  const ops = (["size", "sum", "min", "max"] as const).filter((op) => step[op]);
  const bins = resize((step[ops[0]] as Operand).rows, 101);
  const rows = rowsFor(step.values, resize);
  // The last group stays empty.
  const keys = [...wordsBelow(random, rows, Math.min(bins - 1, 100))];
  const sound = arrayFrom(typeOf<IntegerArray>(step.keys), keys);
  const outputs = Object.fromEntries(ops.map((op) => [op, output(step[op] as Operand, bins)]));
  const stepsOn = (values: KeyArray, table: IntegerArray): Sample["steps"] => [
    {
      kind: step.kind,
      wraps: step.wraps,
      ...outputs,
      values: input(step.values, values),
      keys: input(step.keys, table),
    },
  ];
  const summing = { ...step, op: step.sum ? "sum" : "min" };
  const options = { bins, ops, ...(step.sum && summingOptions(summing, step.sum)) };
  for (const values of valuesToCombine(random, summing, step.sum ?? step.values, rows)) {
    const answers = async (): Promise<Answer[]> => {
      const right = await referenceReduceByKey(values, sound, options);
      return ops.map((op) => [outputs[op], right[op] as KeyArray]);
    };
    yield { steps: stepsOn(values, sound), answers: () => unlessRefused(FAULT.overflow, answers) };
  }
  const faulty = arrayFrom(typeOf<IntegerArray>(step.keys), [...keys, bins].slice(1));
  if (Number(faulty[rows - 1]) !== bins) return;
  yield { steps: stepsOn(noiseLike(random, step.values, rows), faulty), answers: async () => FAULT.key };
};
