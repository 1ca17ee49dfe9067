// The parity gate: no speed-up without a passed receipt from this run and a timed output that matched.
import { firstDifference, type Operation, type Receipt } from "@samebits/conformance";
import { messageOf } from "@samebits/core";
import type { Trial } from "./trial.ts";

export interface Measurement {
  /** The median time of one run; null if it could not run. */
  ms: number | null;
  /** Why this time earns no speed-up. Absent if the gate passed. */
  problem?: string;
}

/** Why a receipt does not vouch for an operation, if it does not. */
export function receiptProblem(receipt: Receipt, operation: Operation): string | undefined {
  const cases = receipt.cases.filter((entry) => entry.operation === operation);
  if (cases.length === 0) return `conformance did not cover ${operation}`;
  const bad = cases.find(({ verdict }) => verdict !== "passed");
  return bad && `conformance ${bad.verdict}: ${bad.name}${bad.failure ? `: ${bad.failure}` : ""}`;
}

export interface Parity {
  /** The output that the trial must give, bit for bit. */
  expected: unknown;
  /** What `receiptProblem` says of the trial's backend. Other libraries have no receipt. */
  receiptProblem?: string | undefined;
}

/** Sets a trial up, times it and checks what the timed runs wrote. A failure becomes the `problem`. */
export async function measure<T extends Trial>(
  setUp: () => T | Promise<T>,
  time: (trial: T) => Promise<number>,
  { expected, receiptProblem }: Parity,
): Promise<Measurement> {
  let trial: T | undefined;
  try {
    trial = await setUp();
    const ms = await time(trial);
    const problem = firstDifference(expected, await trial.output()) ?? receiptProblem;
    return problem === undefined ? { ms } : { ms, problem };
  } catch (error) {
    return { ms: null, problem: messageOf(error) };
  } finally {
    trial?.dispose?.();
  }
}

export function passedGate(measurement: Measurement | undefined): measurement is Measurement & { ms: number } {
  return typeof measurement?.ms === "number" && measurement.problem === undefined;
}

/** How many times faster `subject` is than `baseline`; null unless both passed the gate. */
export function speedUp(subject: Measurement | undefined, baseline: Measurement | undefined): number | null {
  return passedGate(subject) && passedGate(baseline) && subject.ms > 0 ? baseline.ms / subject.ms : null;
}
