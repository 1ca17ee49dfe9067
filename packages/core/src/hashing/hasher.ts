// Incremental hashing. Input is gathered into aligned batches on the host, so a hasher holds no engine memory, and a
// batch can be hashed again on another engine if the first is lost.
import { callTyped } from "../calls/typed.ts";
import { checkOptions, refusal } from "../checks.ts";
import { ELEMENTS } from "../elements.ts";
import { Job } from "../job.ts";
import { inSlices } from "../pacing.ts";
import type { Session } from "../session.ts";
import { ignore } from "../task.ts";
import { checkBinary, checkBytes, checkUnchanged, newArray } from "../views.ts";
import { checkFormat, checkMode, type DigestFormat, toHex } from "./options.ts";
import { decodeState, encodeState, type HasherState } from "./saved-state.ts";
import { hashSubtrees, type Subtree } from "./subtrees.ts";
import { CHUNK_BYTES, HashTree, writeHash } from "./tree.ts";

/** Large enough to pay for a GPU round trip or for waking every thread. */
export const BATCH_BYTES = 4 << 20;
/** What JavaScript hashes in about a millisecond. */
const HOST_SLICE_BYTES = 64 * CHUNK_BYTES;
const OPTIONS = ["key", "context", "length", "encoding", "state"] as const;
const NO_BYTES = new Uint8Array(0);
/** Half a surrogate pair that stays alone is encoded as U+FFFD. */
const REPLACEMENT = Uint8Array.of(0xef, 0xbf, 0xbd);

/** The input that is not yet on its way to the tree. */
interface Tail {
  /** Where it starts in the message. */
  readonly start: number;
  /** Its bytes are the first `length` of these, and never change. */
  readonly batch: Uint8Array;
  readonly length: number;
  /** If the text so far ends in the first half of a surrogate pair, that half, which waits for the second. */
  readonly halfPair: string;
}

const endsInHalfPair = (text: string): boolean => text.charCodeAt(text.length - 1) >> 10 === 0xd800 >> 10;

/** The implementation of `Hasher`. */
export class IncrementalHasher {
  readonly #session: Session;
  readonly #tree: HashTree;
  readonly #format: DigestFormat;
  #tail: Tail;
  #spareBatch: Uint8Array | undefined;
  /** Everything that touches the tree, in call order. After a failure it stays rejected. */
  #work: Promise<unknown> = Promise.resolve();
  #failed = false;

  constructor(session: Session, { tree, lastChunk, halfPair }: HasherState, format: DigestFormat) {
    this.#session = session;
    this.#tree = tree;
    this.#format = format;
    this.#tail = {
      start: tree.chunks * CHUNK_BYTES,
      batch: Uint8Array.from(lastChunk),
      length: lastChunk.length,
      halfPair,
    };
  }

  /** Also keeps Vue from putting the hasher behind a proxy, where private fields would throw. */
  get [Symbol.toStringTag](): string {
    return "Hasher";
  }

  get bytesHashed(): number {
    const { start, length, halfPair } = this.#tail;
    return start + length + (halfPair ? REPLACEMENT.length : 0);
  }

  update(data: unknown): Promise<void> {
    return this.#session.promise(() => this.take(data).then(ignore));
  }

  digest(): Promise<Uint8Array | string> {
    return this.#session.promise(() => this.digestInto(undefined));
  }

  async digestInto(out: Uint8Array | undefined): Promise<Uint8Array | string> {
    const { length, hex } = this.#format;
    const digest = out ?? (newArray(ELEMENTS.u8, length) as Uint8Array);
    const root = await this.#withState(({ tree, lastChunk, halfPair }) =>
      tree.rootOverChunk(halfPair ? tree.pushAllButLast(Uint8Array.of(...lastChunk, ...REPLACEMENT)) : lastChunk),
    );
    await writeHash(root, digest, false);
    checkUnchanged(digest, length);
    return hex ? toHex(digest) : digest;
  }

  save(): Promise<Uint8Array> {
    return this.#session.promise(() => this.#withState(encodeState).catch(() => this.#saveAfterFailure()));
  }

  /**
   * Copies the bytes at once. The promise is for the batches that they completed. Any failure is final, since a digest
   * that left these bytes out would be wrong.
   */
  take(data: unknown): Promise<unknown> {
    this.#changeTail((full) => {
      const { halfPair } = this.#tail;
      if (typeof data === "string") {
        const text = halfPair + data;
        const whole = endsInHalfPair(text) ? text.length - 1 : text.length;
        this.#append(checkBytes(text.slice(0, whole), "data"), text.slice(whole), full);
        return;
      }
      const bytes = checkBytes(data, "data");
      if (bytes.length === 0) return;
      if (halfPair) this.#append(REPLACEMENT, "", full);
      this.#append(bytes, "", full);
    });
    return this.#work;
  }

  /** Makes a change, and queues the batches that it fills. If either fails, the hasher is left as it was before. */
  #changeTail(change: (full: Uint8Array[]) => void): void {
    if (this.#failed) return;
    const before = this.#tail;
    const full: Uint8Array[] = [];
    const undo = (error: unknown): never => {
      this.#failed = true;
      this.#tail = before;
      throw error;
    };
    try {
      change(full);
      if (full.length > 0) this.#enqueue(() => this.#hashBatches(full).catch(undo));
    } catch (error) {
      this.#failed = true;
      this.#enqueue(() => undo(error));
    }
  }

  #append(bytes: Uint8Array, halfPair: string, full: Uint8Array[]): void {
    let { start, batch, length } = this.#tail;
    for (let at = 0; at < bytes.length; ) {
      // A full batch waits for one more byte, because the message's last chunk is hashed differently.
      if (length > 0 && (start + length) % BATCH_BYTES === 0) {
        full.push(batch.subarray(0, length));
        [start, batch, length] = [start + length, this.#spareBatch ?? NO_BYTES, 0];
        this.#spareBatch = undefined;
      }
      const part = bytes.subarray(at, at + BATCH_BYTES - ((start + length) % BATCH_BYTES));
      if (length + part.length > batch.length) {
        const grown = newArray(ELEMENTS.u8, Math.min(BATCH_BYTES, 2 * (length + part.length))) as Uint8Array;
        grown.set(batch.subarray(0, length));
        batch = grown;
      }
      batch.set(part, length);
      length += part.length;
      at += part.length;
    }
    this.#tail = { start, batch, length, halfPair };
  }

  #enqueue(work: () => unknown): void {
    this.#work = this.#work.then(work);
    this.#work.catch(ignore);
  }

  /** The tree changes only once all of them are hashed. */
  async #hashBatches(batches: readonly Uint8Array[]): Promise<void> {
    const tree = this.#tree;
    const subtrees: Subtree[][] = [];
    let firstChunk = tree.chunks;
    for (const [i, batch] of batches.entries()) {
      this.#session.checkOpen();
      const job = new Job("hash");
      job.bytes(batch, "data");
      job.split = function* (runner) {
        subtrees[i] = yield* hashSubtrees(runner, tree.mode, firstChunk, batch);
      };
      await callTyped(this.#session, job, false);
      firstChunk += batch.length / CHUNK_BYTES;
    }
    for (const { cv, chunks } of subtrees.flat()) tree.push(cv, chunks);
    this.#spareBatch = new Uint8Array(batches[0].buffer);
  }

  /** Calls `use`, with a copy of the tree, when that holds everything given so far but the last chunk. */
  #withState<T>(use: (state: HasherState) => T): Promise<T> {
    this.#changeTail((full) => {
      const { start, batch, length, halfPair } = this.#tail;
      const flushed = (Math.ceil(length / CHUNK_BYTES) - 1) * CHUNK_BYTES;
      if (flushed <= 0) return;
      full.push(batch.subarray(0, flushed));
      this.#tail = { start: start + flushed, batch: batch.slice(flushed, length), length: length - flushed, halfPair };
    });
    const { batch, length, halfPair } = this.#tail;
    const result = this.#work.then(() =>
      use({ tree: this.#tree.copy(), lastChunk: batch.subarray(0, length), halfPair }),
    );
    this.#enqueue(() => result.catch(ignore));
    return result;
  }

  /** The engine may be what failed, so the tail is hashed on the host. */
  async #saveAfterFailure(): Promise<Uint8Array> {
    const { batch, length, halfPair } = this.#tail;
    const tree = this.#tree.copy();
    let lastChunk = batch.subarray(0, 0);
    const hashSlice = (begin: number, end: number): void => {
      lastChunk = tree.pushAllButLast(batch.subarray(begin - lastChunk.length, end));
    };
    await inSlices(length, false, hashSlice, HOST_SLICE_BYTES);
    return encodeState({ tree, lastChunk, halfPair });
  }
}

export function emptyState(mode: HashTree["mode"]): HasherState {
  return { tree: new HashTree(mode), lastChunk: NO_BYTES, halfPair: "" };
}

export function createHasher(session: Session, given: unknown): IncrementalHasher {
  session.checkOpen();
  const options = checkOptions(given, "options", OPTIONS);
  const format = checkFormat(options);
  if (options.state === undefined) return new IncrementalHasher(session, emptyState(checkMode(options)), format);
  if (options.key !== undefined || options.context !== undefined) {
    throw refusal("options: got state with key or context, expected state alone, since it carries them");
  }
  return new IncrementalHasher(session, decodeState(checkBinary(options.state, "state")), format);
}
