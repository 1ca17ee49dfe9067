import type { Trial } from "../trial.ts";

/** Runs shorter than this are timed in batches, so that reading the clock does not count. */
const LEAST_SAMPLE_MS = 0.2;
/** Browsers round their clock to as much as 1 ms, so a batch also lasts this many of its ticks. */
const LEAST_TICKS = 10;
const SAMPLES = 7;
const SAMPLES_IF_SLOW = 3;
const SLOW_MS = 100;

/** Gives the time of one run of a trial, in ms. */
export type Timer<T extends Trial = Trial> = (trial: T) => Promise<number>;

export function median(numbers: readonly number[]): number {
  return [...numbers].sort((a, b) => a - b)[numbers.length >> 1];
}

/** The median of what `sample` gives, over at least `samples` calls and `budgetMs`. */
export async function medianOf(sample: () => Promise<number>, samples: number, budgetMs = 0): Promise<number> {
  const times: number[] = [];
  const end = performance.now() + budgetMs;
  while (times.length < samples || performance.now() < end) times.push(await sample());
  return median(times);
}

function clockTick(): number {
  const start = performance.now();
  let now = start;
  while (now === start) now = performance.now();
  return now - start;
}

async function timeBatch(trial: Trial, runs: number): Promise<number> {
  const start = performance.now();
  for (let i = 0; i < runs; i++) {
    const running = trial.run();
    if (running instanceof Promise) await running;
  }
  return performance.now() - start;
}

/** A trial that is ready to be timed. */
export interface WarmTrial {
  /** How many samples make a figure: fewer if each is slow. */
  readonly samples: number;
  /** The wall time of one run, in ms. */
  sample(): Promise<number>;
}

/** Runs a trial for at least `warmUpMs` and `warmUpRuns` runs. */
export async function warmUp(trial: Trial, warmUpMs: number, warmUpRuns = 1): Promise<WarmTrial> {
  const leastMs = Math.max(LEAST_SAMPLE_MS, LEAST_TICKS * clockTick());
  const end = performance.now() + warmUpMs;
  let [runs, warmed, batchMs] = [1, 0, 0];
  while (batchMs < leastMs || warmed < warmUpRuns || performance.now() < end) {
    batchMs = await timeBatch(trial, runs);
    warmed += runs;
    if (batchMs < leastMs) runs *= 2;
  }
  return {
    samples: batchMs > SLOW_MS ? SAMPLES_IF_SLOW : SAMPLES,
    sample: async () => (await timeBatch(trial, runs)) / runs,
  };
}

/** Wall time: samples for about `budgetMs`, after a warm-up of half that and of `warmUpRuns` runs. */
export function wallTimer(budgetMs: number, warmUpRuns = 1): Timer {
  return async (trial) => {
    const { sample, samples } = await warmUp(trial, budgetMs / 2, warmUpRuns);
    return medianOf(sample, samples, budgetMs);
  };
}
