import type { Trial } from "./trial.ts";

/** Browsers round their clock to as much as 1 ms, so short runs are timed several at once. */
const LEAST_SAMPLE_MS = 5;
const LEAST_SAMPLES = 3;

export function median(numbers: readonly number[]): number {
  return [...numbers].sort((a, b) => a - b)[numbers.length >> 1];
}

async function sample(trial: Trial): Promise<number> {
  const start = performance.now();
  let runs = 0;
  do {
    await trial.run();
    runs++;
  } while (performance.now() - start < LEAST_SAMPLE_MS);
  return (performance.now() - start) / runs;
}

/** The median wall time of one run in ms, over about `budgetMs` after a warm-up. */
export async function wallTime(trial: Trial, budgetMs: number): Promise<number> {
  await sample(trial);
  const samples: number[] = [];
  const end = performance.now() + budgetMs;
  while (samples.length < LEAST_SAMPLES || performance.now() < end) samples.push(await sample(trial));
  return median(samples);
}
