import type { Trial, Workload } from "@samebits/conformance/bench";
import type { Peer } from "../harness/lab.ts";

export interface CpuPeer extends Peer {
  /** A short input to run first. V8 leaves a function that it meets in the middle of a long loop in a slower tier. */
  readonly warmUp: Workload;
}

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
