// The parity gate: no speed-up without a passed receipt from this run and a timed output that matched.
import { messageOf } from "@samebits/core";
import type { Operation } from "../backend.ts";
import type { Call } from "../call.ts";
import type { Receipt } from "../receipt.ts";
import { differenceFrom, type Trial } from "../trial.ts";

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

export interface Parity<C = Call> {
  /** The calls to take turns among, with the results that they must give, bit for bit. */
  inputs: readonly { readonly call: C; readonly expected: unknown }[];
  /** What `receiptProblem` says of the trial's backend. Other libraries have no receipt. */
  receiptProblem?: string | undefined;
}

/** Sets up a trial for each input, times them in turn and checks what the last run wrote. A failure is the `problem`. */
export async function measure<T extends Trial, C>(
  setUp: (call: C) => T | Promise<T>,
  time: (trial: T) => Promise<number>,
  { inputs, receiptProblem }: Parity<C>,
): Promise<Measurement> {
  const trials: T[] = [];
  let turn = 0;
  const run = (): unknown => {
    turn = turn + 1 === trials.length ? 0 : turn + 1;
    return trials[turn].run();
  };
  try {
    for (const { call } of inputs) trials.push(await setUp(call));
    const ms = await time({ ...trials[0], run });
    const problem = (await differenceFrom(inputs[turn].expected, trials[turn])) ?? receiptProblem;
    return problem === undefined ? { ms } : { ms, problem };
  } catch (error) {
    return { ms: null, problem: messageOf(error) };
  } finally {
    for (const trial of trials) trial.dispose?.();
  }
}

export function passedGate(measurement: Measurement | undefined): measurement is Measurement & { ms: number } {
  return typeof measurement?.ms === "number" && measurement.problem === undefined;
}

/** How many times faster `subject` is than `baseline`; null unless both passed the gate. */
export function speedUp(subject: Measurement | undefined, baseline: Measurement | undefined): number | null {
  return passedGate(subject) && passedGate(baseline) && subject.ms > 0 ? baseline.ms / subject.ms : null;
}
