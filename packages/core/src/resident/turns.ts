// The order of calls on resident arrays.
//
// A call names all its arrays when it is made, and has one turn, after the earlier calls on any of them. An engine that
// keeps order needs the turn only until the work has been issued, so a chain of calls never waits for the GPU.
import { drive, ignore, type MaybePromise, type Task } from "../task.ts";
import type { Range } from "./allocation.ts";

/** A call's work. It calls `issued` once it has handed everything to the engine. */
export type TurnWork<T> = (issued: () => void) => Task<T>;

export function inTurn<T>(ranges: readonly Range[], work: TurnWork<T>): MaybePromise<T> {
  let ended = false;
  let turn: Promise<void> | undefined;
  let wakeLaterCalls = ignore;
  const end = (): void => {
    ended = true;
    for (const { allocation } of ranges) if (allocation.turn === turn) allocation.turn = undefined;
    wakeLaterCalls();
  };

  const first = ranges[0]?.allocation;
  const start = (): MaybePromise<T> => {
    first?.session.checkOpen();
    return drive(work(first?.engine.keepsOrder ? end : ignore));
  };
  const earlier = pendingOn(ranges, "turn");
  const result = earlier.length > 0 ? Promise.all(earlier).then(start) : start();

  if (result instanceof Promise && !ended) {
    turn = new Promise((resolve) => {
      wakeLaterCalls = resolve;
    });
    for (const { allocation } of ranges) allocation.turn = turn;
    result.then(end, end);
  }
  return result;
}

/**
 * Issues work that touches `ranges` and writes `written`. A GPU reports a failure late, so this also fails if earlier
 * work on those ranges turns out to have. What a failure left unwritten is marked, so that it is never read as a result.
 */
export function issue(
  work: () => MaybePromise<void>,
  ranges: readonly Range[],
  written: readonly Range[],
): MaybePromise<void> {
  const fail = (error: unknown): never => {
    for (const { allocation, operand } of written) allocation.spoil(operand);
    throw error;
  };
  const outcomes = pendingOn(ranges, "outcome");
  try {
    const running = work();
    if (running) outcomes.push(running);
  } catch (error) {
    fail(error);
  }
  if (outcomes.length === 0) return;

  const outcome = Promise.all(outcomes).then(ignore, fail);
  const forget = (): void => {
    for (const { allocation } of written) if (allocation.outcome === outcome) allocation.outcome = undefined;
  };
  for (const { allocation } of written) allocation.outcome = outcome;
  outcome.then(forget, forget);
  return outcome;
}

function pendingOn(ranges: readonly Range[], what: "turn" | "outcome"): Promise<void>[] {
  const pending: Promise<void>[] = [];
  for (const { allocation } of ranges) if (allocation[what]) pending.push(allocation[what]);
  return pending;
}
