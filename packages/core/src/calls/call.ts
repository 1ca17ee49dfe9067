import type { Job } from "../job.ts";
import type { Style } from "../operation.ts";
import type { Session } from "../session.ts";
import type { MaybePromise } from "../task.ts";
import { prepare } from "./prepared.ts";
import { callResident } from "./resident.ts";
import { callTyped } from "./typed.ts";

export function callJob(session: Session, job: Job, style: Style): MaybePromise<unknown> {
  if (style === "prepared") return prepare(session, job);
  return (job.resident ? callResident : callTyped)(session, job, style === "sync");
}
