import type { MaybePromise } from "../engine.ts";
import type { Job } from "../job.ts";
import type { Session } from "../session.ts";
import { callResident } from "./resident.ts";
import { callTyped } from "./typed.ts";

export function callJob(session: Session, job: Job, blocking: boolean): MaybePromise<unknown> {
  return job.resident ? callResident(session, job, blocking) : callTyped(session, job, blocking);
}
