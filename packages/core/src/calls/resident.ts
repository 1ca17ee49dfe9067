// A call on resident arrays: a plan that is run once, without waiting for the GPU.
import type { MaybePromise, Region } from "../engine.ts";
import type { Job } from "../job.ts";
import { isResident, type Operand } from "../operands.ts";
import type { Home } from "../resident/home.ts";
import type { FaultSlot } from "../resident/verdict.ts";
import type { Session } from "../session.ts";
import type { Step } from "../steps.ts";
import { andThen, type Task } from "../task.ts";
import { watchLengths } from "../views.ts";
import { disposeAll, ResidentPlan, residentArraysOf } from "./plan.ts";

function* runOnce(home: Home, job: Job, blocking: boolean, issued: () => void): Task<unknown> {
  let slot: FaultSlot | undefined;
  const faults = (): Region => {
    slot ??= home.ledger.take();
    return slot.word;
  };
  const plan = new ResidentPlan(home, job, faults);
  try {
    const unwritten = job.outputs.filter(({ kind, array }) => !array && kind === "counted" && job.count !== undefined);
    const steps: Step[] = unwritten.map((output) => ({ kind: "clear", target: plan.output(output) }));
    steps.push(...job.steps(plan));
    const verdicts = plan.inherited(job.count);
    // A prepared operation's next run rewrites its fault word, so this call keeps what the word says now.
    for (const verdict of verdicts) {
      if (verdict.live && verdicts.delete(verdict))
        steps.push({ kind: "flag", source: verdict.live, target: faults() });
    }
    yield* plan.prepare(steps, { status: isResident(job.count) ? faults() : undefined });
    if (slot) verdicts.add(slot);
    const running = plan.run(job.count, blocking, verdicts);
    if (home.engine.keepsOrder) {
      slot?.close();
      slot = undefined;
    }
    issued();
    yield running;
    return plan.result();
  } catch (error) {
    disposeAll(plan.made);
    throw error;
  } finally {
    plan.release();
    slot?.close();
  }
}

/** Orders work on a job after earlier calls on its arrays, and checks that its typed inputs lasted until then. */
export function whenJobsTurn<T>(
  session: Session,
  job: Job,
  blocking: boolean,
  work: (home: Home, issued: () => void) => Task<T>,
): MaybePromise<T> {
  const arrays = residentArraysOf(job);
  const checkUnchanged = watchLengths(job.inputs.filter((input): input is Operand => input !== undefined));
  return andThen(blocking ? session.homeNow(job.operation) : session.home(), (home) => {
    home.admit(arrays, blocking);
    return home.inOrder(arrays, (issued) => {
      checkUnchanged();
      return work(home, issued);
    });
  });
}

export function callResident(session: Session, job: Job, blocking: boolean): MaybePromise<unknown> {
  return whenJobsTurn(session, job, blocking, (home, issued) => runOnce(home, job, blocking, issued));
}
