// Medians, through tinybench.
import { Bench } from "tinybench";
import type { Trial } from "../../src/bench/trial.ts";
import type { Timer } from "./lab.ts";

/** Runs shorter than this are timed in batches, so that reading the clock does not count. */
const LEAST_SAMPLE_MS = 0.2;
/** Work this slow gets the fewest samples, and its first run is all its warm-up. */
const SLOW_MS = 100;

/** The median of the times that `sample` gives, over `samples` calls or until those times add up to `ms`. */
export async function medianOf(sample: () => number | Promise<number>, samples: number, ms = 0): Promise<number> {
  const bench = new Bench({ iterations: samples, time: ms, warmup: false, throws: true });
  bench.add("sample", async () => ({ overriddenDuration: await sample() }), { async: true });
  const [{ result }] = await bench.run();
  if (result.state !== "completed") throw new Error(`sampling ended as ${result.state}`);
  return result.latency.p50;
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
    let [runs, warmed, last] = [1, 0, 0];
    for (const end = performance.now() + budgetMs / 2; warmed < warmUpRuns || performance.now() < end; ) {
      last = await timeBatch(trial, runs);
      warmed += runs;
      if (last < LEAST_SAMPLE_MS) runs *= 2;
    }
    return (await medianOf(() => timeBatch(trial, runs), last > SLOW_MS ? 3 : 7, budgetMs)) / runs;
  };
}
