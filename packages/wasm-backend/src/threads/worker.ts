// A worker's whole program. The build embeds it as a script that defines `worker`.
import { WORKSPACE_BYTES } from "../../assembly/shared.ts";
import { WORKER_POLL_MS } from "../tuning.ts";
import { Board, IDLE, type Letter, SLOTS, type WorkerSetup } from "./board.ts";

interface Port {
  onmessage: ((event: { data: unknown }) => void) | null;
  postMessage(message: unknown): void;
}

/** This thread's instance of a library. */
interface Instance {
  readonly kernels: ((...args: number[]) => void)[];
  readonly memory: WebAssembly.Memory;
  memoryBytes: number;
}

class Worker {
  readonly #port: Port;
  readonly #board: Board;
  readonly #index: number;
  readonly #instances = new Map<number, Instance>();
  #lettersRead = 0;

  constructor(port: Port, { board, index }: WorkerSetup) {
    this.#port = port;
    this.#board = new Board(board);
    this.#index = index;
  }

  read({ libraryId, parts }: Letter): void {
    this.#lettersRead++;
    if (parts) {
      const { module, memory } = parts;
      const kernels = Object.values(new WebAssembly.Instance(module, { env: { memory } }).exports);
      this.#instances.set(libraryId, { kernels: kernels as Instance["kernels"], memory, memoryBytes: 0 });
    } else {
      this.#instances.delete(libraryId);
    }
  }

  /** Works and sleeps until a letter is on its way, which only the event loop can deliver. */
  serve(): void {
    const board = this.#board;
    for (;;) {
      const rings = board.ringsFor(this.#index);
      if (board.lettersSentTo(this.#index) !== this.#lettersRead) return;
      const { oldestSlot } = board;
      for (let age = 0; age < SLOTS; age++) this.#visit((oldestSlot + age) % SLOTS);
      const bedtime = performance.now() + WORKER_POLL_MS;
      while (board.ringsFor(this.#index) === rings) {
        if (performance.now() > bedtime) board.sleep(this.#index, rings);
      }
    }
  }

  #visit(slot: number): void {
    const board = this.#board;
    if (!board.hasShares(slot)) return;
    board.setSlotOf(this.#index, slot);
    if (board.hasShares(slot)) this.#takeShares(slot);
    board.setSlotOf(this.#index, IDLE);
    if (board.callerWaits) this.#port.postMessage(0);
  }

  #takeShares(slot: number): void {
    const board = this.#board;
    const [libraryId, workers, memoryBytes, firstWorkspace, kernel, total, share, ...args] = board.noticeIn(slot);
    const instance = this.#instances.get(libraryId);
    if (!instance || this.#index >= workers) return;
    // An engine tells other threads of growth only in its own time, and until then their bulk copies trap.
    if (instance.memoryBytes < memoryBytes) instance.memory.grow(0);
    instance.memoryBytes = memoryBytes;
    const workspace = firstWorkspace + (this.#index + 1) * WORKSPACE_BYTES;
    for (let begin = board.claim(slot, total, share); begin < total; begin = board.claim(slot, total, share)) {
      instance.kernels[kernel](begin, Math.min(begin + share, total), workspace, ...args);
    }
  }
}

export function listen(port: Port): void {
  port.onmessage = (setup) => {
    const worker = new Worker(port, setup.data as WorkerSetup);
    port.onmessage = (letter) => {
      worker.read(letter.data as Letter);
      worker.serve();
    };
  };
}
