// Lets tests and benchmarks follow an operation's declaration, so that they keep no lists of their own.
import { OPERATIONS } from "./compute.ts";
import type { OperationName } from "./interface.ts";
import type { JobArray } from "./job.ts";
import { jobOf } from "./operation.ts";

export interface CallDescription {
  readonly inputs: readonly JobArray[];
  readonly outputs: readonly JobArray[];
  /** The most that `count` can be, if the operation takes one when it runs. */
  readonly capacity: number | undefined;
}

/** Checks a call's arguments, but not what their arrays hold, and gives its arrays. It runs nothing. */
export function describeCall(name: OperationName, [first, second, third, fourth]: readonly unknown[]): CallDescription {
  return jobOf(name, OPERATIONS[name], first, second, third, fourth);
}
