// Incremental hashing. A hasher is a tree and a tail of input, both on the host, so it holds no engine memory, and a
// batch can be hashed again on another engine if the first is lost.
//
// A tail that grows too long is hashed at once on the calling thread. Only where threads or a GPU would do better is it
// gathered into batches, which wait in a queue.
import { checkOptions, refusal } from "../checks.ts";
import { Disposable } from "../disposable.ts";
import { ELEMENTS } from "../elements.ts";
import { disposedError } from "../errors.ts";
import { inSlices, pause } from "../pacing.ts";
import type { Session } from "../session.ts";
import { andThen, ignore, type MaybePromise } from "../task.ts";
import { checkBinary, checkBytes, checkUnchanged, newArray } from "../views.ts";
import { toHex } from "./hex.ts";
import { checkFormat, checkMode, type DigestFormat } from "./options.ts";
import { BATCH_BYTES, largeRoomIsFree, Room } from "./room.ts";
import { decodeState, encodeState, type HasherState } from "./saved-state.ts";
import { hashBatches } from "./subtrees.ts";
import {
  append,
  bytesOfTail,
  emptyTail,
  encodeBriefly,
  flush,
  gather,
  hashDirectly,
  KEPT_BYTES,
  type Tail,
} from "./tail.ts";
import { CHUNK_BYTES, CV_BYTES, type DirectHasher, HashTree, writeHash } from "./tree.ts";

/** What JavaScript hashes in about a millisecond. */
const HOST_SLICE_BYTES = 64 * CHUNK_BYTES;
const OPTIONS = ["key", "context", "length", "encoding", "state"] as const;
/** Half a surrogate pair that stays alone is encoded as U+FFFD. */
const REPLACEMENT = Uint8Array.of(0xef, 0xbf, 0xbd);

const endsInHalfPair = (text: string): boolean => text.charCodeAt(text.length - 1) >> 10 === 0xd800 >> 10;

/** A copy, since the second half of the pair may yet come. */
function withReplacement(tail: Tail): Tail {
  return append(append(emptyTail(tail.start), bytesOfTail(tail), KEPT_BYTES), REPLACEMENT, KEPT_BYTES);
}

/** The implementation of `Hasher` and, if it is `blocking`, of `SyncHasher`. */
export class IncrementalHasher extends Disposable {
  readonly #session: Session;
  readonly #tree: HashTree;
  readonly #format: DigestFormat;
  readonly #blocking: boolean;
  #tail: Tail = emptyTail(0);
  /** If the text so far ends in the first half of a surrogate pair, that half, which waits for the second. */
  #halfPair = "";
  #room: Room | undefined;
  /** The end of the queue, while there is one. After a batch has failed it stays rejected. */
  #work: Promise<void> | undefined;
  /** It is final, since a digest that left the failed update out would be wrong. */
  #failure: unknown;
  #disposed = false;

  constructor(session: Session, tree: HashTree, format: DigestFormat, blocking: boolean) {
    super();
    this.#session = session;
    this.#tree = tree;
    this.#format = format;
    this.#blocking = blocking;
  }

  static resume(session: Session, state: HasherState, format: DigestFormat, blocking: boolean): IncrementalHasher {
    const hasher = new IncrementalHasher(session, state.tree, format, blocking);
    hasher.#tail = append(emptyTail(state.tree.chunks * CHUNK_BYTES), state.lastChunk, KEPT_BYTES);
    hasher.#halfPair = state.halfPair;
    return hasher;
  }

  get [Symbol.toStringTag](): string {
    return "Hasher";
  }

  get bytesHashed(): number {
    return this.#tail.start + this.#tail.length + (this.#halfPair ? REPLACEMENT.length : 0);
  }

  update(data: unknown): this | Promise<void> {
    if (!this.#blocking) return this.#session.promise(() => this.#takeAndPause(data));
    this.take(data);
    return this;
  }

  digest(): MaybePromise<Uint8Array | string> {
    return this.#blocking ? this.digestInto(undefined) : this.#session.promise(() => this.digestInto(undefined));
  }

  save(): MaybePromise<Uint8Array> {
    return this.#blocking ? this.#save() : this.#session.promise(() => this.#save());
  }

  dispose(): void {
    this.#disposed = true;
    this.#leaveRoom();
    const dropTail = (): void => {
      this.#tail = emptyTail(this.#tail.start + this.#tail.length);
    };
    if (this.#work) this.#work.then(dropTail, dropTail);
    else dropTail();
  }

  /** Hashes or copies the bytes at once. The promise is for the batches that are still in the queue. */
  take(data: unknown): Promise<void> | undefined {
    this.#checkOpen();
    if (this.#failure) throw this.#failure;
    const tail = this.#tail;
    const halfPair = this.#halfPair;
    const full: Uint8Array[] = [];
    try {
      if (typeof data === "string") this.#addText(data, full);
      else if (data instanceof Uint8Array && data.length > 0) this.#addBytes(data, full);
      else this.#addBytes(checkBytes(data, "data"), full);
    } catch (error) {
      this.#fail(error, tail, halfPair);
    }
    if (full.length > 0) this.#enqueueBatches(full, tail, halfPair);
    return this.#work;
  }

  digestInto(out: Uint8Array | undefined): MaybePromise<Uint8Array | string> {
    this.#checkOpen();
    if (this.#failure) throw this.#failure;
    const { length, hex } = this.#format;
    const direct = length === CV_BYTES && !out ? this.#session.router.directHasher : undefined;
    if (!direct || this.#tail.buffer.length > KEPT_BYTES) this.#flush();
    else this.#leaveRoom();
    const rest = this.#halfPair ? withReplacement(this.#tail) : this.#tail;
    const digest = direct
      ? this.#enqueue(() => direct.finish(this.#tree, rest.buffer, rest.length))
      : this.#finishOnHost(bytesOfTail(rest), out);
    return hex ? andThen(digest, toHex) : digest;
  }

  #checkOpen(): void {
    this.#session.checkOpen();
    if (this.#disposed) throw disposedError("this hasher");
  }

  #takeAndPause(data: unknown): Promise<void> | undefined {
    const { start } = this.#tail;
    return this.take(data) ?? (this.#tail.start === start ? undefined : pause());
  }

  #addText(data: string, full: Uint8Array[]): void {
    const text = this.#halfPair + data;
    this.#halfPair = endsInHalfPair(text) ? text.slice(-1) : "";
    this.#add(encodeBriefly(this.#halfPair ? text.slice(0, -1) : text), full);
  }

  #addBytes(bytes: Uint8Array, full: Uint8Array[]): void {
    if (this.#halfPair && bytes.length > 0) {
      this.#halfPair = "";
      this.#tail = append(this.#tail, REPLACEMENT, KEPT_BYTES);
    }
    this.#add(bytes, full);
  }

  #add(bytes: Uint8Array, full: Uint8Array[]): void {
    const tail = this.#tail;
    const length = tail.length + bytes.length;
    if (length <= KEPT_BYTES) {
      this.#tail = append(tail, bytes, KEPT_BYTES);
      return;
    }
    if (this.#wantsRoom(tail.start + length)) this.#room ??= new Room(() => this.#flush());
    const direct = this.#directHasherFor(length);
    this.#tail = direct ? hashDirectly(direct, this.#tree, tail, bytes) : gather(tail, bytes, this.#room, full);
  }

  #wantsRoom(inputLength: number): boolean {
    const { directHasher, singleThreaded } = this.#session.router;
    if (!directHasher) return true;
    return !this.#blocking && !singleThreaded && inputLength >= BATCH_BYTES && largeRoomIsFree();
  }

  /** Undefined if these bytes should be gathered, must wait their turn, or would hold the thread too long. */
  #directHasherFor(length: number): DirectHasher | undefined {
    const mayHash = this.#blocking || (!this.#room && !this.#work && length <= BATCH_BYTES + KEPT_BYTES);
    return mayHash ? this.#session.router.directHasher : undefined;
  }

  #leaveRoom(): void {
    this.#room?.close();
    this.#room = undefined;
  }

  /** Leaves only the last chunk in the tail. */
  #flush(): void {
    const tail = this.#tail;
    const direct = this.#directHasherFor(tail.length);
    this.#leaveRoom();
    const full: Uint8Array[] = [];
    this.#tail = direct ? hashDirectly(direct, this.#tree, tail) : flush(tail, full);
    if (full.length > 0) this.#enqueueBatches(full, tail, this.#halfPair);
  }

  /** Puts the hasher back as it was before the change that failed, for `save`. */
  #fail(error: unknown, tail: Tail, halfPair: string): never {
    this.#failure = error;
    this.#tail = tail;
    this.#halfPair = halfPair;
    this.#leaveRoom();
    throw error;
  }

  /** Everything that touches the tree does so in call order. */
  #enqueue<T>(work: () => MaybePromise<T>): MaybePromise<T> {
    const result = andThen(this.#work, work);
    if (result instanceof Promise) {
      const ended = result.then(() => {
        if (this.#work === ended) this.#work = undefined;
      });
      ended.catch(ignore);
      this.#work = ended;
    }
    return result;
  }

  #enqueueBatches(batches: readonly Uint8Array[], tailBefore: Tail, halfPairBefore: string): void {
    this.#enqueue(() =>
      hashBatches(this.#session, this.#tree, batches).then(
        () => this.#room?.offerSpare(batches[0]),
        (error) => this.#fail(error, tailBefore, halfPairBefore),
      ),
    );
  }

  #finishOnHost(rest: Uint8Array, out: Uint8Array | undefined): MaybePromise<Uint8Array> {
    const { length } = this.#format;
    const digest = out ?? (newArray(ELEMENTS.u8, length) as Uint8Array);
    const top = this.#enqueue(() => {
      const tree = this.#tree.copy();
      return tree.topOverChunk(tree.pushAllButLast(rest));
    });
    const writing = andThen(top, (node) => writeHash(node, digest, this.#blocking));
    return andThen(writing, () => {
      checkUnchanged(digest, length);
      return digest;
    });
  }

  #save(): MaybePromise<Uint8Array> {
    this.#checkOpen();
    if (!this.#failure) this.#flush();
    const tail = this.#tail;
    const halfPair = this.#halfPair;
    const saving = this.#enqueue(() => stateOf(this.#tree, tail, halfPair));
    return saving instanceof Promise ? saving.catch(() => stateOf(this.#tree, this.#tail, this.#halfPair)) : saving;
  }
}

/** The tail is longer than a chunk only after a failure. The engine may be what failed, so JavaScript hashes it. */
function stateOf(original: HashTree, { buffer, length }: Tail, halfPair: string): MaybePromise<Uint8Array> {
  const tree = original.copy();
  let lastChunk = buffer.subarray(0, 0);
  const hashSlice = (begin: number, end: number): void => {
    lastChunk = tree.pushAllButLast(buffer.subarray(begin - lastChunk.length, end));
  };
  return andThen(inSlices(length, false, hashSlice, HOST_SLICE_BYTES), () =>
    encodeState({ tree, lastChunk, halfPair }),
  );
}

export function createHasher(session: Session, given: unknown, blocking: boolean): IncrementalHasher {
  session.checkOpen();
  const options = checkOptions(given, "options", OPTIONS);
  const format = checkFormat(options);
  if (options.state === undefined) {
    return new IncrementalHasher(session, new HashTree(checkMode(options)), format, blocking);
  }
  if (options.key !== undefined || options.context !== undefined) {
    throw refusal("options: got state with key or context, expected state alone, since it carries them");
  }
  return IncrementalHasher.resume(session, decodeState(checkBinary(options.state, "state")), format, blocking);
}
