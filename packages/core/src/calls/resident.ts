// A call on resident arrays: a program that is run once, without waiting for the GPU.
import { refusal } from "../checks.ts";
import { disposeAll, disposeKey } from "../disposable.ts";
import type { Engine, RunCount } from "../engine.ts";
import type { Job } from "../job.ts";
import { type Placement, withPlacement } from "../placement.ts";
import { isResident, ResidentArray } from "../resident/array.ts";
import { inTurn, issue } from "../resident/turns.ts";
import type { Session } from "../session.ts";
import { andThen, type MaybePromise, type Task } from "../task.ts";
import { checkIntact, load } from "./load.ts";

/** The resident arrays that a job has so far. */
export function residentArraysOf({ inputs, outputs, count }: Job): ResidentArray[] {
  const arrays = isResident(count) ? [count] : [];
  for (const { array } of inputs) if (isResident(array)) arrays.push(array);
  for (const { array } of outputs) if (isResident(array)) arrays.push(array);
  return arrays;
}

export function outputArraysOf(job: Job): ResidentArray[] {
  return job.outputs.map(({ array }) => array as ResidentArray);
}

/** Refuses arrays that are disposed or foreign and, for a call that cannot wait, those with a call pending. */
export function admit(session: Session, arrays: readonly ResidentArray[], immediate: boolean): void {
  for (const array of arrays) {
    array.checkUsable(session);
    if (immediate && array.allocation.turn) {
      throw refusal("got a resident array on which an earlier call is still pending; await that call first");
    }
  }
}

export function runCountOf(count: Job["count"]): RunCount {
  return isResident(count) ? count.operand : count;
}

/** Checks the typed inputs and makes the missing outputs, for `work`. If that fails, they are freed again. */
export function* withOutputs<T>(session: Session, engine: Engine, job: Job, blocking: boolean, work: Task<T>): Task<T> {
  try {
    if (job.checks) yield* job.checkContents(blocking);
    checkIntact(job.inputs);
    for (const output of job.outputs) {
      if (!output.given)
        output.array = ResidentArray.create(session, engine, output.element, output.rows * output.width);
    }
    return yield* work;
  } catch (error) {
    disposeAll(job.madeArrays());
    checkIntact(job.inputs);
    throw error;
  }
}

/** The public result. Disposing it frees the arrays that the call made. */
export function residentResultOf(job: Job, blocking: boolean): unknown {
  const result = job.result();
  if (job.finish) return job.finish(result as never, blocking);
  if (isResident(result)) return result;
  const made = job.madeArrays();
  const dispose = { value: () => disposeAll(made) };
  return Object.defineProperties(result, { dispose, [disposeKey()]: dispose });
}

/** What a call does in its turn, once its run has been issued. It calls `issued` when later calls may follow. */
export type Ending = (issued: () => void) => Task<unknown>;

function* runOnce(
  placement: Placement,
  job: Job,
  blocking: boolean,
  issued: () => void,
  ending?: Ending,
): Task<unknown> {
  // New arrays are zero past the count.
  const cleared =
    job.count === undefined
      ? undefined
      : job.outputs.filter(({ counted, sparse, given }) => (counted || sparse) && !given);
  load(placement, job, { blocking, cleared });
  const loading = placement.started.finish();
  if (loading) yield loading;

  const run = (): MaybePromise<void> => placement.program.run(runCountOf(job.count), blocking);
  const running = issue(run, residentArraysOf(job), outputArraysOf(job));
  if (!ending) issued();
  if (running) yield running;
  return ending ? yield* ending(issued) : residentResultOf(job, blocking);
}

export function callResident(session: Session, job: Job, blocking: boolean, ending?: Ending): MaybePromise<unknown> {
  const arrays = residentArraysOf(job);
  admit(session, arrays, blocking);
  return andThen(blocking ? session.residentEngineNow(job.operation) : session.residentEngine(), (engine) =>
    inTurn(arrays, (issued) => {
      const attempt = (): Task<unknown> => {
        const running = withPlacement(engine, (placement) => runOnce(placement, job, blocking, issued, ending));
        return withOutputs(session, engine, job, blocking, running);
      };
      // Once later calls have been issued, this one cannot be tried again.
      return blocking ? attempt() : session.collector.makeRoomFor(attempt, !engine.keepsOrder);
    }),
  );
}
