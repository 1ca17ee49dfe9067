import { callJob } from "../calls/call.ts";
import { checkOptions, type Options } from "../checks.ts";
import { ELEMENTS } from "../elements.ts";
import { callForText, toHex } from "../hashing/hex.ts";
import { checkFormat, checkMode, PLAIN, refuseHostOptions } from "../hashing/options.ts";
import { controlOfStream, hashStream } from "../hashing/stream.ts";
import { hashInPieces } from "../hashing/subtrees.ts";
import { CV_BYTES, HashTree } from "../hashing/tree.ts";
import type { DigestOptions, HashModeOptions, StreamOptions } from "../hashing/types.ts";
import type { Job } from "../job.ts";
import {
  type ArrayFor,
  type Delivered,
  jobOf,
  type NoOptions,
  type Operation,
  type OptionOf,
  type Style,
  type Suggested,
} from "../operation.ts";
import { isResident } from "../resident/array.ts";
import type { Session } from "../session.ts";
import type { MaybePromise } from "../task.ts";
import type { ByteStream, Bytes, Data, DeviceArray } from "../types.ts";
import { checkBytes } from "../views.ts";

/** The options of `hash`. */
export interface HashOptions extends HashModeOptions, DigestOptions, StreamOptions {
  /** `length` bytes to write the result into. */
  out?: Data<Uint8Array> | undefined;
}

/** A hash of the data `D` under the options `O`: text, or bytes that are resident if `D` is. */
export type Digest<D, O, Encoding = OptionOf<O, "encoding">> = Encoding extends "hex"
  ? string
  : ArrayFor<D, Uint8Array>;
/** What a style can hash. */
export type HashInput<S extends Style> =
  DeviceArray | (S extends "promised" ? Bytes | ByteStream : S extends "sync" ? Bytes : never);

/** @inline */
interface Hash<S extends Style> {
  /** BLAKE3: plain, keyed or derive-key, of any output length. Streams are hashed in bounded memory. */
  <D extends HashInput<S>, O extends HashOptions = NoOptions>(
    data: D,
    options?: Suggested<O, HashOptions>,
  ): Delivered<S, Digest<D, O>>;
}

type HashSettings = Options<keyof HashOptions>;

const NO_BYTES = new Uint8Array(0);

function hashAtOnce(session: Session, style: Style, data: unknown, options: HashSettings): MaybePromise<unknown> {
  const { length, hex } = checkFormat(options);
  const message = isResident(data) ? data : checkBytes(data, "data");
  if (!isResident(message) && style !== "prepared" && length === CV_BYTES && options.out === undefined) {
    const digest = session.router.directHasher?.hash(message, checkMode(options));
    if (digest) return hex ? toHex(digest) : digest;
  }
  const jobWith = (settings: HashSettings): Job => jobOf("hash", hash, message, settings);
  return hex ? callForText(session, style, options, jobWith, toHex) : callJob(session, jobWith(options), style);
}

export const hash: Operation<{ [S in Style]: Hash<S> }, HashOptions> = {
  arity: 1,
  options: ["key", "context", "length", "encoding", "out", "signal", "onProgress"],
  declare(job, options, given) {
    if (isResident(given)) refuseHostOptions(options);
    const mode = checkMode(options);
    const message = isResident(given) ? given : checkBytes(given, "data");
    const data = job.bytes(message, "data");
    const out = job.output("", ELEMENTS.u8, checkFormat(options).length);
    job.steps = () => [{ kind: "hash", mode, data: data.operand, out: out.operand }];
    job.split = (runner) => {
      if (data.rows <= runner.bytes) return undefined;
      return hashInPieces(runner, new HashTree(mode), message as Uint8Array, out.array as Uint8Array);
    };
  },

  call(session, style, data, given) {
    if (given === undefined && style !== "prepared" && data instanceof Uint8Array && data.length > 0) {
      const digest = session.router.directHasher?.hash(data, PLAIN);
      if (digest) return digest;
    }
    const options = checkOptions(given, "options", hash.options);
    const control = controlOfStream(style, data, options);
    if (!control) return hashAtOnce(session, style, data, options);
    // A job over no bytes checks the options and `out`.
    const out = jobOf("hash", hash, NO_BYTES, options).outputs[0].array as Uint8Array | undefined;
    return hashStream(session, data, new HashTree(checkMode(options)), checkFormat(options), control, out);
  },
};
