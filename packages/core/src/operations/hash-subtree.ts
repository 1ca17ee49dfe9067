import { checkOptions, invalid } from "../checks.ts";
import { ELEMENTS } from "../elements.ts";
import { callForText, toHex } from "../hashing/hex.ts";
import { checkFirstChunk, checkFormat, checkMode, checkSubtreeLength, refuseHostOptions } from "../hashing/options.ts";
import { controlOfStream, hashStream } from "../hashing/stream.ts";
import { hashInPieces } from "../hashing/subtrees.ts";
import { CHUNK_BYTES, CV_BYTES, HashTree } from "../hashing/tree.ts";
import type { DigestOptions, HashModeOptions, StreamOptions } from "../hashing/types.ts";
import type { Job } from "../job.ts";
import {
  type ArrayFor,
  type Delivered,
  type Input,
  jobOf,
  type NoOptions,
  type Operation,
  type Style,
  type Suggested,
} from "../operation.ts";
import { isResident } from "../resident/array.ts";
import type { Data } from "../types.ts";
import { checkBytes } from "../views.ts";
import type { Digest, HashInput } from "./hash.ts";

/** The options of `hashSubtree`. */
export interface HashSubtreeOptions extends HashModeOptions, StreamOptions {
  /** Where the piece starts in the message, in bytes: a multiple of the pieces' size. */
  offset: number;
  /** 32 bytes to write the result into. */
  out?: Data<Uint8Array> | undefined;
}

/** The options of `mergeSubtrees`. The key or context must be that of the pieces. */
export interface MergeSubtreesOptions extends HashModeOptions, DigestOptions {
  /** `length` bytes to write the result into. */
  out?: Data<Uint8Array> | undefined;
}

/** @inline */
interface HashSubtree<S extends Style> {
  /**
   * The 32-byte chaining value of one piece of a longer message, for `mergeSubtrees`. All pieces have one size, a
   * power of two from 1 KiB, but the last may be shorter.
   */
  <D extends HashInput<S>>(data: D, options: HashSubtreeOptions): Delivered<S, ArrayFor<D, Uint8Array>>;
}

/** @inline */
interface MergeSubtrees<S extends Style> {
  /** The hash of a message, from what `hashSubtree` gave for its two or more pieces, joined in order. */
  <D extends Input<S, Uint8Array>, O extends MergeSubtreesOptions = NoOptions>(
    values: D,
    options?: Suggested<O, MergeSubtreesOptions>,
  ): Delivered<S, Digest<D, O>>;
}

/** Stands for a stream while the options are checked. */
const ONE_CHUNK = new Uint8Array(CHUNK_BYTES);

export const hashSubtree: Operation<{ [S in Style]: HashSubtree<S> }, HashSubtreeOptions> = {
  arity: 1,
  options: ["offset", "key", "context", "out", "signal", "onProgress"],
  declare(job, options, given) {
    if (isResident(given)) refuseHostOptions(options);
    const mode = checkMode(options);
    const firstChunk = checkFirstChunk(options.offset);
    const piece = isResident(given) ? given : checkBytes(given, "data");
    const data = job.bytes(piece, "data");
    checkSubtreeLength(firstChunk, data.rows);
    const out = job.output("", ELEMENTS.u8, CV_BYTES);
    job.steps = () => [{ kind: "hashSubtree", mode, firstChunk, data: data.operand, out: out.operand }];
    job.split = (runner) => {
      if (data.rows <= runner.bytes) return undefined;
      return hashInPieces(runner, new HashTree(mode, firstChunk), piece as Uint8Array, out.array as Uint8Array);
    };
  },

  call(session, style, data, given) {
    const options = checkOptions(given, "options", hashSubtree.options);
    const control = controlOfStream(style, data, options);
    if (!control) return undefined;
    const out = jobOf("hashSubtree", hashSubtree, ONE_CHUNK, options).outputs[0].array as Uint8Array | undefined;
    const tree = new HashTree(checkMode(options), checkFirstChunk(options.offset));
    return hashStream(session, data, tree, checkFormat({}), control, out);
  },
};

export const mergeSubtrees: Operation<{ [S in Style]: MergeSubtrees<S> }, MergeSubtreesOptions> = {
  arity: 1,
  options: ["key", "context", "length", "encoding", "out"],
  declare(job, options, given) {
    if (isResident(given)) refuseHostOptions(options);
    const mode = checkMode(options);
    const values = job.input(given, "values", ["u8"]);
    if (values.rows < 2 * CV_BYTES || values.rows % CV_BYTES !== 0) {
      throw invalid("values", given, "two or more values of 32 bytes; use hash() for a message of one piece");
    }
    const out = job.output("", ELEMENTS.u8, checkFormat(options).length);
    job.steps = () => [{ kind: "hash", mode, data: values.operand, ofValues: true, out: out.operand }];
  },

  call(session, style, values, given) {
    const options = checkOptions(given, "options", mergeSubtrees.options);
    if (!checkFormat(options).hex) return undefined;
    const jobWith = (settings: unknown): Job => jobOf("mergeSubtrees", mergeSubtrees, values, settings);
    return callForText(session, style, options, jobWith, toHex);
  },
};
