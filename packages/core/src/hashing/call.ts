// `hash` takes more kinds of data than any other operation. This picks the way for each.
import { callJob } from "../calls/call.ts";
import { prepare } from "../calls/prepared.ts";
import { checkOptions, invalid, type Options, refusal } from "../checks.ts";
import { ELEMENTS } from "../elements.ts";
import type { MaybePromise } from "../engine.ts";
import type { Style } from "../interface.ts";
import { type Job, withOut } from "../job.ts";
import { checkBytes, isResident } from "../operands.ts";
import { hashJob } from "../operations/hash.ts";
import type { ResidentArray } from "../resident/array.ts";
import type { Session } from "../session.ts";
import { andThen, type Task } from "../task.ts";
import { newArray, watchLengths } from "../views.ts";
import { IncrementalHasher } from "./hasher.ts";
import { checkFormat, checkMode, PLAIN, toHex } from "./options.ts";
import { feed, type Source, type StreamControl, singleChunk, sourceOf } from "./stream.ts";
import { CV_BYTES, HashTree } from "./tree.ts";

const OPTIONS = ["key", "context", "length", "encoding", "out", "signal", "onProgress"] as const;
const NO_BYTES = new Uint8Array(0);

function checkControl({ signal, onProgress }: Options<"signal" | "onProgress">): StreamControl {
  if (signal !== undefined && typeof (signal as AbortSignal | null)?.throwIfAborted !== "function") {
    throw invalid("signal", signal, "an AbortSignal");
  }
  if (onProgress !== undefined && typeof onProgress !== "function")
    throw invalid("onProgress", onProgress, "a function");
  return { signal, onProgress } as StreamControl;
}

function* readHex(digest: ResidentArray, issued: () => void): Task<string> {
  return toHex((yield* digest.reading(issued)) as Uint8Array);
}

function residentHex(session: Session, job: Job, blocking: boolean): MaybePromise<string> {
  const lent = job.outputs[0].array !== undefined;
  return andThen(callJob(session, job, blocking) as MaybePromise<ResidentArray>, (digest) => {
    const text = digest.home.inOrder([digest], (issued) => readHex(digest, issued));
    if (!lent) digest.dispose();
    return text;
  });
}

async function hashStream(
  session: Session,
  hasher: IncrementalHasher,
  source: Source,
  control: StreamControl,
  out: Uint8Array,
): Promise<Uint8Array> {
  const checkUnchanged = watchLengths([out]);
  await feed(session, hasher, source, control);
  await hasher.digestInto(out);
  checkUnchanged();
  return out;
}

export function hash(session: Session, style: Style, data: unknown, given: unknown): MaybePromise<unknown> {
  const { router } = session;
  if (given === undefined && style !== "prepared" && data instanceof Uint8Array && data.length > 0) {
    const digest = router.hashShort?.(data, PLAIN);
    if (digest) return digest;
  }

  const options = checkOptions(given, "options", OPTIONS);
  const mode = checkMode(options);
  const format = checkFormat(options);
  const control = checkControl(options);
  const open = sourceOf(data);
  const message = open ? NO_BYTES : isResident(data) ? data : checkBytes(data, "data");
  const job = withOut(hashJob(message, mode, format.length), options.out);
  const encode = (digest: unknown): unknown => (format.hex ? toHex(digest as Uint8Array) : digest);

  if (open || control.signal || control.onProgress) {
    if (style !== "promised" || isResident(message)) {
      throw refusal("streams, signal and onProgress need a promised call to hash, on data that is not resident");
    }
    if ((data as Partial<ReadableStream>).locked) throw invalid("data", data, "a stream that is not locked");
    const out = (job.outputs[0].array ?? newArray(ELEMENTS.u8, format.length)) as Uint8Array;
    const hasher = new IncrementalHasher(session, new HashTree(mode), format);
    return hashStream(session, hasher, open ? open() : singleChunk(message), control, out).then(encode);
  }
  if (style === "prepared") {
    if (format.hex) throw invalid("encoding", options.encoding, "none, since a prepared hash stays resident");
    return prepare(session, job);
  }
  const blocking = style === "sync";
  if (isResident(message)) return format.hex ? residentHex(session, job, blocking) : callJob(session, job, blocking);
  const short = format.length === CV_BYTES && options.out === undefined && router.hashShort?.(message, mode);
  return andThen(short || callJob(session, job, blocking), encode);
}
