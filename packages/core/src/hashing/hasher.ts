// Incremental hashing. Input is gathered into aligned batches on the host, so a hasher holds no engine memory, and a
// batch can be hashed again on another engine if the first is lost.
import { callTyped } from "../calls/typed.ts";
import { checkOptions, refusal } from "../checks.ts";
import { ELEMENTS } from "../elements.ts";
import type { Job } from "../job.ts";
import { checkBinary, checkBytes } from "../operands.ts";
import type { Session } from "../session.ts";
import { ignore } from "../task.ts";
import { newArray } from "../views.ts";
import { checkFormat, checkMode, type DigestFormat, toHex } from "./options.ts";
import { decodeState, encodeState } from "./saved-state.ts";
import { hashSubtrees, type Subtree } from "./subtrees.ts";
import { CHUNK_BYTES, HashTree } from "./tree.ts";

/** Large enough to pay for a GPU round trip or for waking every thread. */
export const BATCH_BYTES = 4 << 20;
const OPTIONS = ["key", "context", "length", "encoding", "state"] as const;

export class IncrementalHasher {
  readonly #session: Session;
  readonly #tree: HashTree;
  readonly #format: DigestFormat;
  #batch: Uint8Array = new Uint8Array(0);
  #spare: Uint8Array | undefined;
  /** Where the batch starts in the message. */
  #batchStart: number;
  #filled = 0;
  /** Everything that touches the tree, in call order. After a failure it stays rejected. */
  #work: Promise<unknown> = Promise.resolve();

  constructor(session: Session, tree: HashTree, format: DigestFormat) {
    this.#session = session;
    this.#tree = tree;
    this.#format = format;
    this.#batchStart = tree.chunks * CHUNK_BYTES;
  }

  get bytesHashed(): number {
    return this.#batchStart + this.#filled;
  }

  update(data: unknown): Promise<void> {
    return this.#session.promise(() => this.take(data).then(ignore));
  }

  digest(): Promise<Uint8Array | string> {
    return this.#session.promise(async () => {
      const digest = newArray(ELEMENTS.u8, this.#format.length) as Uint8Array;
      await this.digestInto(digest);
      return this.#format.hex ? toHex(digest) : digest;
    });
  }

  save(): Promise<Uint8Array> {
    return this.#session.promise(() => this.#withLastChunk((lastChunk) => encodeState(this.#tree, lastChunk)));
  }

  digestInto(out: Uint8Array): Promise<void> {
    return this.#withLastChunk((lastChunk) => this.#tree.finish(lastChunk, out));
  }

  /**
   * Copies the bytes at once. The promise is for the batches that they completed. Any failure is final, since a digest
   * that left these bytes out would be wrong.
   */
  take(data: unknown): Promise<unknown> {
    try {
      const bytes = checkBytes(data, "data");
      for (let at = 0; at < bytes.length; ) {
        // A full batch waits for one more byte, because the message's last chunk is hashed differently.
        if (this.#filled > 0 && this.bytesHashed % BATCH_BYTES === 0) this.#flush(this.#filled);
        const part = bytes.subarray(at, at + BATCH_BYTES - (this.bytesHashed % BATCH_BYTES));
        this.#append(part);
        at += part.length;
      }
    } catch (error) {
      this.#enqueue(() => Promise.reject(error));
    }
    return this.#work;
  }

  #append(bytes: Uint8Array): void {
    const filled = this.#filled + bytes.length;
    if (filled > this.#batch.length) {
      const grown = newArray(ELEMENTS.u8, Math.min(BATCH_BYTES, 2 * filled)) as Uint8Array;
      grown.set(this.#batch.subarray(0, this.#filled));
      this.#batch = grown;
    }
    this.#batch.set(bytes, this.#filled);
    this.#filled = filled;
  }

  #enqueue(work: () => unknown): void {
    this.#work = this.#work.then(work);
    this.#work.catch(ignore);
  }

  /** Sends the first `byteLength` bytes of the batch to be hashed, and keeps the rest. */
  #flush(byteLength: number): void {
    const full = this.#batch;
    const rest = full.subarray(byteLength, this.#filled);
    this.#batch = this.#spare ?? new Uint8Array(0);
    this.#spare = undefined;
    this.#batchStart += byteLength;
    this.#filled = 0;
    this.#append(rest);
    this.#enqueue(async () => {
      await this.#hashChunks(full.subarray(0, byteLength));
      this.#spare = full;
    });
  }

  async #hashChunks(data: Uint8Array): Promise<void> {
    this.#session.checkOpen();
    const tree = this.#tree;
    let subtrees: Subtree[] = [];
    const job: Job = {
      operation: "hash",
      resident: false,
      inputs: [data],
      outputs: [],
      steps: () => [],
      *split(pieces) {
        subtrees = yield* hashSubtrees(pieces, tree.mode, tree.chunks, data);
      },
    };
    await callTyped(this.#session, job, false);
    for (const { cv, chunks } of subtrees) tree.push(cv, chunks);
  }

  /** Calls `use` when the tree holds everything given so far but the last chunk. */
  #withLastChunk<T>(use: (lastChunk: Uint8Array) => T): Promise<T> {
    if (this.#filled > CHUNK_BYTES) this.#flush((Math.ceil(this.#filled / CHUNK_BYTES) - 1) * CHUNK_BYTES);
    const lastChunk = this.#batch.slice(0, this.#filled);
    const result = this.#work.then(() => use(lastChunk));
    this.#enqueue(() => result.catch(ignore));
    return result;
  }
}

export function createHasher(session: Session, given: unknown): IncrementalHasher {
  session.checkOpen();
  const options = checkOptions(given, "options", OPTIONS);
  const format = checkFormat(options);
  if (options.state === undefined) return new IncrementalHasher(session, new HashTree(checkMode(options)), format);
  if (options.key !== undefined || options.context !== undefined) {
    throw refusal("options: got state with key or context, expected state alone, since it carries them");
  }
  const { tree, lastChunk } = decodeState(checkBinary(options.state, "state"));
  const hasher = new IncrementalHasher(session, tree, format);
  hasher.take(lastChunk);
  return hasher;
}
