import type { Trial } from "../../src/bench/trial.ts";

/** A trial of a synchronous function, whose last result is the output. */
export function trialOfFunction(compute: () => unknown): Trial {
  let latest: unknown;
  return {
    run() {
      latest = compute();
    },
    output: () => latest,
  };
}
