// The shared words through which the caller posts loops and threads claim their shares.
//
// A worker says which slot it is working in before it claims a share there. So a loop is finished when all its shares
// are claimed and no worker names its slot, and it is spoiled if a worker dies while naming it.

/** Loops that can be posted at once. */
export const SLOTS = 4;
export const IDLE = -1;
export const MAX_WORKERS = 255;

/** Words in a cache line. Each word that threads fight over has its own. */
const LINE = 16;
const OLDEST_SLOT = 0;
/** Set while the caller waits for a message that a worker has left a slot. */
const CALLER_WAITS = 1;
const FIRST_SLOT = LINE;
const SLOT_WORDS = 4 * LINE;
const FIRST_WORKER = FIRST_SLOT + SLOTS * SLOT_WORDS;
const WORKER_WORDS = 2 * LINE;

// Offsets in a slot.
const UNCLAIMED = 0;
const NOTICE_LENGTH = LINE;
const NOTICE = LINE + 1;

// Offsets in a worker's words.
const WORKING_IN = 0;
/** Rises whenever there is something new for the worker, which sleeps on it. */
const BELL = LINE;
const LETTERS_SENT = LINE + 1;

/** A loop as workers read it. The kernel is an index into its library's exports. */
export type Notice = [
  libraryId: number,
  workers: number,
  memoryBytes: number,
  firstWorkspace: number,
  kernel: number,
  total: number,
  share: number,
  ...args: number[],
];

/** A worker's first message. */
export interface WorkerSetup {
  readonly board: SharedArrayBuffer;
  readonly index: number;
}

/** A later message. It teaches a worker a library or, without `parts`, has it forget one. */
export interface Letter {
  readonly libraryId: number;
  readonly parts?: { readonly module: WebAssembly.Module; readonly memory: WebAssembly.Memory };
}

function slotAt(slot: number): number {
  return FIRST_SLOT + slot * SLOT_WORDS;
}

function workerAt(worker: number): number {
  return FIRST_WORKER + worker * WORKER_WORDS;
}

/** One thread's view of the board. */
export class Board {
  readonly buffer: SharedArrayBuffer;
  readonly #words: Int32Array;

  constructor(buffer = new SharedArrayBuffer(4 * workerAt(MAX_WORKERS))) {
    this.buffer = buffer;
    this.#words = new Int32Array(buffer);
  }

  get oldestSlot(): number {
    return Atomics.load(this.#words, OLDEST_SLOT);
  }

  set oldestSlot(slot: number) {
    Atomics.store(this.#words, OLDEST_SLOT, slot);
  }

  get callerWaits(): boolean {
    return Atomics.load(this.#words, CALLER_WAITS) !== 0;
  }

  set callerWaits(waits: boolean) {
    Atomics.store(this.#words, CALLER_WAITS, Number(waits));
  }

  slotOf(worker: number): number {
    return Atomics.load(this.#words, workerAt(worker) + WORKING_IN) - 1;
  }

  setSlotOf(worker: number, slot: number): void {
    Atomics.store(this.#words, workerAt(worker) + WORKING_IN, slot + 1);
  }

  post(slot: number, notice: Notice, shares: number): void {
    this.#words[slotAt(slot) + NOTICE_LENGTH] = notice.length;
    this.#words.set(notice, slotAt(slot) + NOTICE);
    Atomics.store(this.#words, slotAt(slot) + UNCLAIMED, shares);
  }

  /** It stays as it is for a worker that names the slot and has then seen shares in it. */
  noticeIn(slot: number): Notice {
    const notice: number[] = [];
    const length = this.#words[slotAt(slot) + NOTICE_LENGTH];
    for (let i = 0; i < length; i++) notice.push(this.#words[slotAt(slot) + NOTICE + i] >>> 0);
    return notice as Notice;
  }

  hasShares(slot: number): boolean {
    return Atomics.load(this.#words, slotAt(slot) + UNCLAIMED) > 0;
  }

  /** Claims the next share, and returns where it begins. That is `total` or more if none was left. */
  claim(slot: number, total: number, share: number): number {
    const left = Atomics.sub(this.#words, slotAt(slot) + UNCLAIMED, 1);
    return (Math.ceil(total / share) - left) * share;
  }

  withdraw(slot: number): void {
    Atomics.store(this.#words, slotAt(slot) + UNCLAIMED, 0);
  }

  lettersSentTo(worker: number): number {
    return Atomics.load(this.#words, workerAt(worker) + LETTERS_SENT);
  }

  announceLetter(worker: number): void {
    Atomics.add(this.#words, workerAt(worker) + LETTERS_SENT, 1);
    this.ring(worker);
  }

  ringsFor(worker: number): number {
    return Atomics.load(this.#words, workerAt(worker) + BELL);
  }

  ring(worker: number): void {
    Atomics.add(this.#words, workerAt(worker) + BELL, 1);
    Atomics.notify(this.#words, workerAt(worker) + BELL);
  }

  /** Blocks until the bell has rung more than `rings` times. Only workers may. */
  sleep(worker: number, rings: number): void {
    Atomics.wait(this.#words, workerAt(worker) + BELL, rings);
  }
}
