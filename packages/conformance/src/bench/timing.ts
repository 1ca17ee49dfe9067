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

/** Wall time: samples for about `budgetMs`, after a warm-up of half that and of `warmUpRuns` runs. */
export function wallTimer(budgetMs: number, warmUpRuns = 1): Timer {
  return async (trial) => {
    const leastMs = Math.max(LEAST_SAMPLE_MS, LEAST_TICKS * clockTick());
    const warmUpEnd = performance.now() + budgetMs / 2;
    let [runs, warmed, batchMs] = [1, 0, 0];
    while (batchMs < leastMs || warmed < warmUpRuns || performance.now() < warmUpEnd) {
      batchMs = await timeBatch(trial, runs);
      warmed += runs;
      if (batchMs < leastMs) runs *= 2;
    }
    const samples = batchMs > SLOW_MS ? SAMPLES_IF_SLOW : SAMPLES;
    return (await medianOf(() => timeBatch(trial, runs), samples, budgetMs)) / runs;
  };
}
