// Tests the pipelines of a planned step, by running a miniature of it that needs the same ones.
import { ComputeError, hasCode, type KnownAnswers, nextTask, type Resize, type Sampler, Started } from "@samebits/core";
import type { PlannedStep } from "../planning.ts";
import type { Context } from "../runtime/context.ts";
import type { Transfers } from "../runtime/transfers.ts";
import { Trial } from "./trial.ts";

/**
 * The sizes to try, until one needs all the real step's pipelines.
 *
 * Usual sizes come first, because a tiny step is a poor test of pipelines that longer steps will use too. After those
 * the planner is made to repeat its choices, which are right for any shorter operands. The last sizes are for a planner
 * that chose by size without saying so.
 */
const SIZES: readonly { readonly resize: Resize; readonly repeatsChoices: boolean }[] = [
  ...[1, 1 / 12].map((scale) => ({
    resize: (_: number, usual: number) => Math.ceil(scale * usual),
    repeatsChoices: false,
  })),
  ...[1, 8].map((scale) => ({
    resize: (real: number, usual: number) => Math.min(real, scale * usual),
    repeatsChoices: true,
  })),
];

export interface Bench {
  readonly context: Context;
  readonly transfers: Transfers;
  readonly knownAnswers: KnownAnswers;
}

function covers({ launches }: Trial, real: PlannedStep): boolean {
  const kernels = new Set(launches.map(({ kernel }) => kernel));
  return real.launches.every(({ kernel }) => kernels.has(kernel));
}

function releaseAll(trials: readonly Trial[]): void {
  for (const trial of trials) trial.release();
}

/** A trial for each sample, or none if miniatures of this size need other pipelines or are too large for the device. */
function trialsOfSize({ context, knownAnswers }: Bench, real: PlannedStep, size: (typeof SIZES)[number]): Trial[] {
  const sampler = knownAnswers[real.step.kind] as Sampler<PlannedStep["step"]["kind"]>;
  const trials: Trial[] = [];
  try {
    for (const sample of sampler(real.step, size.resize)) {
      trials.push(new Trial(context, sample, real.tuning, size.repeatsChoices ? real.choices : undefined));
      if (!covers(trials[0], real)) break;
    }
    if (covers(trials[0], real)) return trials;
  } catch (error) {
    if (!hasCode(error, "TOO_LARGE")) {
      releaseAll(trials);
      throw error;
    }
  }
  releaseAll(trials);
  return [];
}

function trialsFor(bench: Bench, real: PlannedStep): Trial[] {
  for (const size of SIZES) {
    const trials = trialsOfSize(bench, real, size);
    if (trials.length > 0) return trials;
  }
  throw new ComputeError("DEVICE_FAULTY", "no miniature of it runs all its kernels");
}

/** Rejects with DEVICE_FAULTY unless every sample comes out right. Gives how often kernels left their fast path. */
export async function runMiniature(bench: Bench, real: PlannedStep): Promise<number> {
  const started = new Started();
  for (const { kernel } of real.launches) started.add(kernel.compile());
  // Making samples and answers takes some milliseconds each, so they get tasks of their own.
  await nextTask();
  const trials = trialsFor(bench, real);
  try {
    for (const trial of trials) started.add(trial.run(bench.transfers));
    // The reference works while the driver compiles.
    const answers = [];
    for (const { sample } of trials) answers.push(await nextTask().then(sample.answers));
    await started.finish();
    for (const [i, trial] of trials.entries()) {
      if (!trial.gave(answers[i])) throw new ComputeError("DEVICE_FAULTY", "its result was wrong");
    }
    return trials[0].detours;
  } finally {
    await started.drain();
    releaseAll(trials);
  }
}
