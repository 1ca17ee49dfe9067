import type { Job } from "../job.ts";
import type { Style } from "../operation.ts";
import { inTurn } from "../resident/turns.ts";
import type { Session } from "../session.ts";
import { type MaybePromise, wait } from "../task.ts";
import { prepare } from "./prepared.ts";
import { admit, callResident, residentArraysOf } from "./resident.ts";
import { callTyped } from "./typed.ts";

/** A call that has a typed result, but reads resident arrays. It runs where those are, in its turn. */
function callMixed(session: Session, job: Job, blocking: boolean): MaybePromise<unknown> {
  const arrays = residentArraysOf(job);
  admit(session, arrays, blocking);
  return inTurn(arrays, () => wait(callTyped(session, job, blocking, arrays[0].allocation.engine)));
}

export function callJob(session: Session, job: Job, style: Style): MaybePromise<unknown> {
  if (style === "prepared") return prepare(session, job);
  const call = job.resident ? callResident : job.mixed ? callMixed : callTyped;
  return call(session, job, style === "sync");
}
