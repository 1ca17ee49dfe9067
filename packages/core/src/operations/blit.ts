import { checkInteger, MAX_U32 } from "../checks.ts";
import { ELEMENTS } from "../elements.ts";
import { type AnyArray, checkElement, type JobArray, type Piece, part, pieceArray } from "../job.ts";
import { bytesIn } from "../operand.ts";
import type { Fields, Input, Operation, Style, Words } from "../operation.ts";
import { elementIn } from "../resident/array.ts";
import type { Step } from "../steps.ts";
import type { WordsOut } from "../types.ts";
import { checkBinary } from "../views.ts";

/** The options of `blit`. */
export interface BlitOptions {
  /** Words in a record: 1 to 64, 64 by default. */
  recordWords?: number | undefined;
  /** Words from one record to the next, `recordWords` by default. */
  strideWords?: number | undefined;
  /** Words before the first record. */
  offsetWords?: number | undefined;
  /** Records to summarise; by default, enough to cover the source. */
  count?: number | undefined;
  /** Mixed into the hash in each key's top byte. */
  salt?: number | undefined;
  /** The low four bits are ORed into each key. */
  flags?: number | undefined;
  /** Your arrays for the result, in its shape. */
  out?: WordsOut<"keys" | "metrics"> | undefined;
}

/** @inline */
interface Blit<S extends Style> {
  /** Summarises each window of words as a sortable route key and a packed metric word. */
  <D extends Input<S, Uint32Array | Uint8Array> | (S extends "prepared" ? never : ArrayBufferLike | DataView)>(
    source: D,
    options?: BlitOptions,
  ): Fields<S, D, { keys: Words<D>; metrics: Words<D> }>;
}

const SOURCE_TYPES = ["u32", "u8"] as const;
const MAX_RECORD_WORDS = 64;
const WORD_BYTES = 4;

/** A blit, or one piece of it. */
interface Records {
  readonly source: JobArray;
  readonly offsetWords: number;
  readonly recordWords: number;
  readonly strideWords: number;
  readonly firstRecord: number;
  readonly salt: number;
  readonly flags: number;
  readonly keys: JobArray;
  readonly metrics: JobArray;
}

function stepOf({
  source,
  offsetWords,
  recordWords,
  strideWords,
  firstRecord,
  salt,
  flags,
  keys,
  metrics,
}: Records): Step {
  const skipped = Math.min(WORD_BYTES * offsetWords, source.rows);
  return {
    kind: "blit",
    source: bytesIn(source.operand, skipped, source.rows - skipped),
    recordWords,
    strideWords,
    firstRecord,
    salt,
    flags,
    keys: keys.operand,
    metrics: metrics.operand,
  };
}

function* piecesOf(whole: Records, pieceBytes: number): Iterable<Piece> {
  const { offsetWords, recordWords, strideWords } = whole;
  const bytes = checkBinary(whole.source.array, "source");
  const startOf = (record: number): number => WORD_BYTES * (offsetWords + record * strideWords);
  const size = Math.max(1, Math.floor((pieceBytes / WORD_BYTES - recordWords) / strideWords) + 1);
  for (let first = 0; first < whole.keys.rows; first += size) {
    const end = Math.min(first + size, whole.keys.rows);
    const window = bytes.subarray(startOf(first), startOf(end - 1) + WORD_BYTES * recordWords);
    const source = pieceArray(window);
    const [keys, metrics] = [part(whole.keys, first, end), part(whole.metrics, first, end)];
    const piece = { ...whole, source, offsetWords: 0, firstRecord: first, keys, metrics };
    yield { inputs: [source], outputs: [keys, metrics], steps: () => [stepOf(piece)] };
  }
}

function checkSource(value: unknown): AnyArray {
  if (!elementIn(value)) return checkBinary(value, "source", "a Uint32Array or bytes");
  checkElement(value, "source", SOURCE_TYPES);
  return value as AnyArray;
}

export const blit: Operation<{ [S in Style]: Blit<S> }, BlitOptions> = {
  arity: 1,
  options: ["recordWords", "strideWords", "offsetWords", "count", "salt", "flags", "out"],
  declare(job, options, givenSource) {
    const source = job.bytes(checkSource(givenSource), "source");
    const recordWords = checkInteger(options.recordWords, "recordWords", 1, MAX_RECORD_WORDS, MAX_RECORD_WORDS);
    const strideWords = checkInteger(options.strideWords, "strideWords", 1, MAX_U32, recordWords);
    const offsetWords = checkInteger(options.offsetWords, "offsetWords", 0, MAX_U32, 0);
    const words = Math.max(0, Math.ceil(source.rows / WORD_BYTES) - offsetWords);
    const startingInside = Math.ceil(words / strideWords);
    const covering = 1 + Math.ceil(Math.max(0, words - recordWords) / strideWords);
    const count = checkInteger(options.count, "count", 0, startingInside, Math.min(startingInside, covering));
    const records: Records = {
      source,
      offsetWords,
      recordWords,
      strideWords,
      firstRecord: 0,
      salt: checkInteger(options.salt, "salt", 0, MAX_U32, 0),
      flags: checkInteger(options.flags, "flags", 0, MAX_U32, 0),
      keys: job.output("keys", ELEMENTS.u32, count),
      metrics: job.output("metrics", ELEMENTS.u32, count),
    };
    job.steps = () => [stepOf(records)];
    job.split = (runner) => (source.rows > runner.bytes ? runner.overlap(piecesOf(records, runner.bytes)) : undefined);
  },
};
