import { checkOptions, invalid } from "../checks.ts";
import { ELEMENTS } from "../elements.ts";
import { callForText, toHex } from "../hashing/hex.ts";
import { checkFormat, checkMode, refuseHostOptions } from "../hashing/options.ts";
import { hashInPieces } from "../hashing/subtrees.ts";
import { CV_BYTES, HashTree } from "../hashing/tree.ts";
import type { HashModeOptions } from "../hashing/types.ts";
import { type Job, type JobArray, type Piece, type PieceRunner, part, pieceArray } from "../job.ts";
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
import { inSlices } from "../pacing.ts";
import { isResident } from "../resident/array.ts";
import { checkOffsets } from "../shared-options.ts";
import type { HashMode, Step } from "../steps.ts";
import { andThen, type MaybePromise, type Task } from "../task.ts";
import type { Bytes, Data, DeviceArray, IndexArray } from "../types.ts";
import { checkBytes, checkUnchanged } from "../views.ts";

/** The options of `hashMany`. */
export interface HashManyOptions extends HashModeOptions {
  /** n + 1 byte offsets that never fall. */
  offsets?: Data<IndexArray> | undefined;
  /** Gives a list of lower-case strings instead of bytes. */
  encoding?: "hex" | undefined;
  /** 32 bytes for each message, to write the result into. */
  out?: Data<Uint8Array> | undefined;
}

type Digests<D, O, Encoding = OptionOf<O, "encoding">> = Encoding extends "hex" ? string[] : ArrayFor<D, Uint8Array>;

/** @inline */
interface HashMany<S extends Style> {
  /** 32 bytes of BLAKE3 for each message: a list of them, or the ranges of `bytes` between `offsets`. */
  <
    D extends DeviceArray | (S extends "prepared" ? never : Bytes | readonly Bytes[]),
    O extends HashManyOptions = NoOptions,
  >(
    messages: D,
    options?: Suggested<O, HashManyOptions>,
  ): Delivered<S, Digests<D, O>>;
}

/** A list's messages are joined on the host, which should take only a few milliseconds at a time. */
const MAX_JOINED_BYTES = 4 << 20;
/** Messages between two pauses, where each takes about half a microsecond to encode or to write as text. */
const MESSAGES_IN_A_SLICE = 1 << 12;

/** Typed messages, in either form that `hashMany` takes. */
interface Messages {
  readonly batchBytes: number;
  lengthOf(index: number): number;
  /** The messages from `first` up to `end`, which hold `byteLength` bytes, end to end. */
  join(first: number, end: number, byteLength: number): Uint8Array;
}

function stepOf(mode: HashMode, data: JobArray, offsets: JobArray, out: JobArray): Step {
  return { kind: "hashMany", mode, data: data.operand, offsets: offsets.operand, out: out.operand };
}

function* inBatches(runner: PieceRunner, mode: HashMode, messages: Messages, out: JobArray): Task<void> {
  const batchBytes = Math.min(runner.bytes, messages.batchBytes);
  const tooLong: number[] = [];
  function* batches(): Iterable<Piece> {
    for (let first = 0; first < out.rows; ) {
      let end = first;
      let bytes = 0;
      // Each message needs room for its digest and for a chaining value.
      const most = Math.min(out.rows, first + batchBytes / (2 * CV_BYTES));
      while (end < most && bytes + messages.lengthOf(end) <= batchBytes) bytes += messages.lengthOf(end++);
      if (end === first) {
        tooLong.push(first++);
        continue;
      }
      const table = new Uint32Array(end - first + 1);
      for (let i = first; i < end; i++) table[i - first + 1] = table[i - first] + messages.lengthOf(i);
      const [data, offsets] = [pieceArray(messages.join(first, end, bytes)), pieceArray(table)];
      const digests = part(out, first, end);
      yield { inputs: [data, offsets], outputs: [digests], steps: () => [stepOf(mode, data, offsets, digests)] };
      first = end;
    }
  }
  yield* runner.overlap(batches());
  for (const i of tooLong) {
    const digest = part(out, i, i + 1).array as Uint8Array;
    yield* hashInPieces(runner, new HashTree(mode), messages.join(i, i + 1, messages.lengthOf(i)), digest);
  }
}

function declareList(job: Job, mode: HashMode, given: readonly unknown[]): void {
  job.residentData = false;
  const list = given.slice() as Uint8Array[];
  const lengths = new Float64Array(list.length);
  const out = job.output("", ELEMENTS.u8, list.length, CV_BYTES);
  const checkMessages = (begin: number, end: number): void => {
    for (let i = begin; i < end; i++) {
      const plain = list[i] instanceof Uint8Array && list[i].length > 0;
      if (!plain) list[i] = checkBytes(list[i], `messages[${i}]`);
      lengths[i] = list[i].length;
      job.otherBytes += lengths[i];
    }
  };
  job.checkEach(list.length, checkMessages, MESSAGES_IN_A_SLICE);

  // Two buffers take turns, because a batch may still be uploading while the next is joined.
  const buffers = [new Uint8Array(0), new Uint8Array(0)];
  const join: Messages["join"] = (first, end, byteLength) => {
    for (let i = first; i < end; i++) checkUnchanged(list[i], lengths[i]);
    if (end - first === 1) return list[first];
    buffers.reverse();
    if (buffers[0].length < byteLength) buffers[0] = new Uint8Array(Math.ceil(1.25 * byteLength));
    for (let i = first, at = 0; i < end; at += lengths[i++]) buffers[0].set(list[i], at);
    return buffers[0].subarray(0, byteLength);
  };
  const messages = { batchBytes: MAX_JOINED_BYTES, lengthOf: (index: number) => lengths[index], join };
  job.split = (runner) => inBatches(runner, mode, messages, out);
}

function toHexList(digests: Uint8Array, blocking: boolean): MaybePromise<string[]> {
  const list: string[] = [];
  const addSlice = (begin: number, end: number): void => {
    for (let i = begin; i < end; i++) list.push(toHex(digests, CV_BYTES * i, CV_BYTES * (i + 1)));
  };
  return andThen(inSlices(digests.length / CV_BYTES, blocking, addSlice, MESSAGES_IN_A_SLICE), () => list);
}

export const hashMany: Operation<{ [S in Style]: HashMany<S> }, HashManyOptions> = {
  arity: 1,
  options: ["offsets", "key", "context", "encoding", "out"],
  declare(job, options, given) {
    if (isResident(given)) refuseHostOptions(options);
    const mode = checkMode(options);
    if (Array.isArray(given)) {
      if (options.offsets !== undefined) throw invalid("offsets", options.offsets, "none with a list of messages");
      return declareList(job, mode, given);
    }
    const data = job.bytes(isResident(given) ? given : checkBytes(given, "messages"), "messages");
    const offsets = checkOffsets(job, options.offsets, "offsets", data.rows);
    const out = job.output("", ELEMENTS.u8, offsets.rows - 1, CV_BYTES);
    job.steps = () => [stepOf(mode, data, offsets, out)];
    job.split = (runner) => {
      if (Math.max(data.rows, CV_BYTES * out.rows) <= runner.bytes) return undefined;
      const table = offsets.array as Uint32Array;
      const lengthOf = (index: number): number => table[index + 1] - table[index];
      const join = (first: number, end: number): Uint8Array =>
        (data.array as Uint8Array).subarray(table[first], table[end]);
      return inBatches(runner, mode, { batchBytes: runner.bytes, lengthOf, join }, out);
    };
  },

  call(session, style, messages, given) {
    const options = checkOptions(given, "options", hashMany.options);
    if (!checkFormat({ encoding: options.encoding }).hex) return undefined;
    const jobWith = (settings: unknown): Job => jobOf("hashMany", hashMany, messages, settings);
    return callForText(session, style, options, jobWith, (digests) => toHexList(digests, style === "sync"));
  },
};
