// The shared words through which the caller posts jobs and threads claim their shares.
//
// A thread says which slot it is working in before it claims a share there. So a job is finished when all its shares
// are claimed and no worker names its slot, and it is spoiled if a worker dies while naming it.

/** Jobs that can be posted at once. */
export const SLOTS = 4;
export const IDLE = -1;

/** Words in a cache line. Each word that threads fight over has its own. */
const LINE = 16;
/** Rises with each job. Workers sleep on it. */
const EPOCH = 0;
const OLDEST_SLOT = 1;
/** Set while the caller waits for a message that a worker has left a slot. */
const CALLER_WAITS = 2;
const MEMORY_BYTES = 3;
const FIRST_SLOT = LINE;
const SLOT_WORDS = 3 * LINE;
const FIRST_WORKER = FIRST_SLOT + SLOTS * SLOT_WORDS;

// Offsets in a slot.
const UNCLAIMED = 0;
const KERNEL = LINE;
const TOTAL = LINE + 1;
const SHARE = LINE + 2;
const ARGUMENT_COUNT = LINE + 3;
const ARGUMENTS = LINE + 4;

/** What a worker needs to start. */
export interface WorkerSetup {
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  readonly board: SharedArrayBuffer;
  readonly index: number;
  readonly workspace: number;
}

export function boardBytes(workers: number): number {
  return 4 * (FIRST_WORKER + workers * LINE);
}

/** One thread's view of the board. */
export class Board {
  readonly #words: Int32Array;
  readonly #memory: WebAssembly.Memory;
  readonly #names: string[];
  readonly #kernels: ((...args: number[]) => void)[];
  readonly #workspace: number;
  #memoryBytes = 0;

  constructor(buffer: SharedArrayBuffer, memory: WebAssembly.Memory, kernels: object, workspace: number) {
    this.#words = new Int32Array(buffer);
    this.#memory = memory;
    this.#names = Object.keys(kernels);
    this.#kernels = Object.values(kernels);
    this.#workspace = workspace;
  }

  get epoch(): number {
    return Atomics.load(this.#words, EPOCH);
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
    return Atomics.load(this.#words, FIRST_WORKER + worker * LINE) - 1;
  }

  setSlotOf(worker: number, slot: number): void {
    Atomics.store(this.#words, FIRST_WORKER + worker * LINE, slot + 1);
  }

  post(slot: number, kernel: string, total: number, share: number, args: readonly unknown[]): void {
    const words = this.#words;
    const start = FIRST_SLOT + slot * SLOT_WORDS;
    const shares = Math.ceil(total / share);
    this.#memoryBytes = this.#memory.buffer.byteLength | 0;
    words[MEMORY_BYTES] = this.#memoryBytes;
    words[start + KERNEL] = this.#names.indexOf(kernel);
    words[start + TOTAL] = total;
    words[start + SHARE] = share;
    words[start + ARGUMENT_COUNT] = args.length;
    words.set(args as number[], start + ARGUMENTS);
    Atomics.store(words, start + UNCLAIMED, shares);
    Atomics.add(words, EPOCH, 1);
    Atomics.notify(words, EPOCH, shares);
  }

  hasShares(slot: number): boolean {
    return Atomics.load(this.#words, FIRST_SLOT + slot * SLOT_WORDS + UNCLAIMED) > 0;
  }

  /** Claims and does shares until the slot has none left. */
  work(slot: number): void {
    const words = this.#words;
    const start = FIRST_SLOT + slot * SLOT_WORDS;
    for (let left = Atomics.sub(words, start, 1); left > 0; left = Atomics.sub(words, start, 1)) {
      this.#noticeGrowth();
      const total = words[start + TOTAL] >>> 0;
      const share = words[start + SHARE] >>> 0;
      const begin = (Math.ceil(total / share) - left) * share;
      const args = [begin, Math.min(begin + share, total), this.#workspace];
      for (let i = 0; i < words[start + ARGUMENT_COUNT]; i++) args.push(words[start + ARGUMENTS + i]);
      this.#kernels[words[start + KERNEL]](...args);
    }
  }

  /** Blocks until a job is posted after `epoch`. Only workers may. */
  sleep(epoch: number): void {
    Atomics.wait(this.#words, EPOCH, epoch);
  }

  /** An engine tells other threads of growth only in its own time, and until then their bulk copies trap. */
  #noticeGrowth(): void {
    if (this.#memoryBytes === this.#words[MEMORY_BYTES]) return;
    this.#memoryBytes = this.#words[MEMORY_BYTES];
    this.#memory.grow(0);
  }
}
