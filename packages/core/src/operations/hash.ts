import { callJob } from "../calls/call.ts";
import { callResident } from "../calls/resident.ts";
import { checkOptions, invalid, type Options, refusal } from "../checks.ts";
import { ELEMENTS } from "../elements.ts";
import { checkFormat, checkMode, PLAIN, toHex } from "../hashing/options.ts";
import { isStream } from "../hashing/sources.ts";
import { checkControl, hashStream } from "../hashing/stream.ts";
import { hashInPieces } from "../hashing/subtrees.ts";
import { CV_BYTES } from "../hashing/tree.ts";
import type { DigestOptions, HashModeOptions } from "../hashing/types.ts";
import type { Job } from "../job.ts";
import {
  type ArrayFor,
  type Delivered,
  jobOf,
  type NoOptions,
  type Operation,
  type OptionOf,
  type Style,
} from "../operation.ts";
import { isResident, type ResidentArray, read } from "../resident/array.ts";
import type { Session } from "../session.ts";
import { andThen, type MaybePromise } from "../task.ts";
import type { ByteStream, Bytes, Data, DeviceArray } from "../types.ts";
import { checkBytes, newArray } from "../views.ts";

export interface HashOptions extends HashModeOptions, DigestOptions {
  out?: Data<Uint8Array> | undefined;
  /** Cancels the source, and rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Called with the number of bytes taken so far. */
  onProgress?: ((bytesHashed: number) => void) | undefined;
}

export type Digest<D, O, Encoding = OptionOf<O, "encoding">> = Encoding extends "hex"
  ? string
  : ArrayFor<D, Uint8Array>;
type HashInput<S extends Style> =
  DeviceArray | (S extends "promised" ? Bytes | ByteStream : S extends "sync" ? Bytes : never);

interface Hash<S extends Style> {
  /** BLAKE3: plain, keyed or derive-key, of any output length. Streams are hashed in bounded memory. */
  <D extends HashInput<S>, O extends HashOptions = NoOptions>(data: D, options?: O): Delivered<S, Digest<D, O>>;
}

type HashSettings = Options<keyof HashOptions>;

const NO_BYTES = new Uint8Array(0);
/** Encoding a longer string at once would hold the thread, so it is hashed as a stream. */
const LONG_STRING = 1 << 20;

/** The digest is read in the call's own turn, before any later call can overwrite a shared `out`. */
function residentHex(session: Session, job: Job, blocking: boolean): MaybePromise<unknown> {
  return callResident(session, job, blocking, function* (issued) {
    const [{ array, rows, given }] = job.outputs;
    const digest = newArray(ELEMENTS.u8, rows) as Uint8Array;
    yield* read(array as ResidentArray, digest, issued, blocking);
    if (!given) (array as ResidentArray).dispose();
    return toHex(digest);
  });
}

function hashAtOnce(session: Session, style: Style, data: unknown, options: HashSettings): MaybePromise<unknown> {
  const { length, hex } = checkFormat(options);
  if (style === "prepared" || isResident(data)) {
    const job = jobOf("hash", hash, data, options);
    if (!hex) return callJob(session, job, style);
    if (style === "prepared") throw invalid("encoding", options.encoding, "none, since a prepared hash stays resident");
    return residentHex(session, job, style === "sync");
  }
  const message = checkBytes(data, "data");
  const short =
    length === CV_BYTES && options.out === undefined && session.router.hashShort?.(message, checkMode(options));
  const digest = short || callJob(session, jobOf("hash", hash, message, options), style);
  return hex ? andThen(digest as MaybePromise<Uint8Array>, toHex) : digest;
}

export const hash: Operation<{ [S in Style]: Hash<S> }, HashOptions> = {
  arity: 1,
  options: ["key", "context", "length", "encoding", "out", "signal", "onProgress"],
  declare(job, options, given) {
    const mode = checkMode(options);
    const message = isResident(given) ? given : checkBytes(given, "data");
    const data = job.bytes(message, "data");
    const out = job.output("", ELEMENTS.u8, checkFormat(options).length);
    job.steps = () => [{ kind: "hash", mode, data: data.operand, out: out.operand }];
    job.split = (runner) =>
      data.rows > runner.bytes ? hashInPieces(runner, mode, message as Uint8Array, out.array as Uint8Array) : undefined;
  },

  call(session, style, data, given) {
    if (given === undefined && style !== "prepared" && data instanceof Uint8Array && data.length > 0) {
      const digest = session.router.hashShort?.(data, PLAIN);
      if (digest) return digest;
    }
    const options = checkOptions(given, "options", hash.options);
    const control = checkControl(options);
    const longText = style === "promised" && typeof data === "string" && data.length > LONG_STRING;
    if (!control && !longText && !isStream(data)) return hashAtOnce(session, style, data, options);
    if (style !== "promised" || isResident(data)) {
      throw refusal("streams, signal and onProgress need a promised call to hash, on data that is not resident");
    }
    // A job over no bytes checks the options and `out`.
    const out = jobOf("hash", hash, NO_BYTES, options).outputs[0].array as Uint8Array | undefined;
    return hashStream(session, data, checkMode(options), checkFormat(options), control, out);
  },
};
