// Shares jobs between the calling thread and workers. The caller never depends on a worker starting: it takes
// whatever shares are left, and waits only for those that a live worker has begun.
import { disposedError, messageOf } from "@samebits/core";
import { WORKSPACE_BYTES } from "../../assembly/shared.ts";
import type { Machine } from "../machine.ts";
import { CALLER_POLL_MS, CALLER_TURN_MS, WORKER_IDLE_MS } from "../tuning.ts";
import type { Job } from "../work.ts";
import { Board, boardBytes, IDLE, SLOTS } from "./board.ts";
import type { Thread, ThreadHost } from "./host.ts";

interface Ticket {
  readonly job: Job;
  resolve(intact: boolean): void;
  reject(error: unknown): void;
  /** Whether a worker died in one of its shares. */
  spoiled: boolean;
  /** What one of the caller's own shares threw. */
  error: unknown;
}

/** The workers that are running, and their board. */
interface Crew {
  readonly board: Board;
  readonly workers: (Thread | undefined)[];
  readonly idleTimer: ReturnType<typeof setInterval>;
}

export class Pool {
  /** How many threads may work, the caller's included. It falls with each worker that is lost. */
  threads: number;
  /** Why the last of those was lost. */
  failure: string | undefined;
  readonly #host: ThreadHost;
  readonly #module: WebAssembly.Module;
  readonly #workspaces: number[] = [];
  #machine: Machine | undefined;
  #crew: Crew | undefined;
  /** In order of arrival. The first SLOTS are posted, from `#oldestSlot` on. */
  readonly #tickets: Ticket[] = [];
  #oldestSlot = 0;
  #deferred = false;
  #usedLately = false;
  /** When the present unbroken run of jobs began, and when its latest job ended. */
  #runStart = 0;
  #runEnd = 0;

  constructor(host: ThreadHost, module: WebAssembly.Module, machine: Machine, threads: number) {
    this.threads = threads;
    this.#host = host;
    this.#module = module;
    this.#machine = machine;
    // Taken now, while the heap is sure to have room.
    for (let i = 1; i < threads; i++) this.#workspaces.push(machine.heap.allocate(WORKSPACE_BYTES).address);
  }

  /** Resolves to false if a worker died in the job, once no thread is in it. */
  share(job: Job): Promise<boolean> {
    return new Promise((resolve, reject) => {
      if (!this.#machine) throw disposedError();
      this.#crew ??= this.#hire(this.#machine);
      this.#usedLately = true;
      this.#tickets.push({ job, resolve, reject, spoiled: false, error: undefined });
      if (this.#tickets.length <= SLOTS) this.#post(this.#crew.board, this.#tickets.length - 1);
      // Joining in only later lets the caller first copy in its next piece, while the workers run this one.
      if (this.#owesEventLoopATurn()) this.#advanceLater();
      else Promise.resolve().then(this.#advance);
    });
  }

  dispose(): void {
    this.#machine = undefined;
    this.#dismiss();
    for (const { reject } of this.#tickets.splice(0)) reject(disposedError());
  }

  /** Awaited calls in a loop would never leave the microtask queue, and a page cannot even start a worker until they do. */
  #owesEventLoopATurn(): boolean {
    const now = performance.now();
    if (now - this.#runEnd > CALLER_TURN_MS / 2) this.#runStart = now;
    if (now - this.#runStart < CALLER_TURN_MS) return false;
    this.#runStart = now;
    return true;
  }

  #hire({ heap: { memory }, kernels, workspace }: Machine): Crew {
    const buffer = new SharedArrayBuffer(boardBytes(this.threads - 1));
    const idleTimer = setInterval(() => this.#dismissIfIdle(), WORKER_IDLE_MS);
    idleTimer.unref?.();
    const crew: Crew = { board: new Board(buffer, memory, kernels, workspace), workers: [], idleTimer };
    crew.board.oldestSlot = this.#oldestSlot;
    try {
      for (let index = 0; index < this.threads - 1; index++) {
        const setup = { module: this.#module, memory, board: buffer, index, workspace: this.#workspaces[index] };
        const onEnd = (reason: string): void => this.#lose(crew, index, reason);
        crew.workers.push(this.#host.start(setup, { onMessage: this.#advance, onEnd }));
      }
    } catch (error) {
      this.threads = crew.workers.length + 1;
      this.failure = `a worker could not start: ${messageOf(error)}`;
    }
    return crew;
  }

  #dismissIfIdle(): void {
    if (!this.#usedLately && this.#tickets.length === 0) this.#dismiss();
    this.#usedLately = false;
  }

  #dismiss(): void {
    const crew = this.#crew;
    if (!crew) return;
    this.#crew = undefined;
    clearInterval(crew.idleTimer);
    for (const worker of crew.workers.splice(0)) worker?.stop();
  }

  #lose({ board, workers }: Crew, index: number, reason: string): void {
    const worker = workers[index];
    if (!worker) return;
    workers[index] = undefined;
    worker.stop();
    this.threads--;
    this.failure = `a worker failed: ${reason}`;
    const slot = board.slotOf(index);
    const ticket = slot === IDLE ? undefined : this.#tickets[(slot - this.#oldestSlot + SLOTS) % SLOTS];
    if (ticket) ticket.spoiled = true;
    board.setSlotOf(index, IDLE);
    this.#advance();
  }

  #post(board: Board, position: number): void {
    const { kernel, total, share, args } = this.#tickets[position].job;
    board.post((this.#oldestSlot + position) % SLOTS, kernel, total, share, args);
  }

  /** Works on the oldest job, and settles it unless a worker is slow to finish. */
  readonly #advance = (): void => {
    const crew = this.#crew;
    const ticket = this.#tickets[0];
    if (!crew || !ticket) return;
    while (crew.board.hasShares(this.#oldestSlot)) {
      try {
        crew.board.work(this.#oldestSlot);
      } catch (error) {
        ticket.error = error;
      }
    }
    if (!this.#workersHaveLeft(crew)) return;

    this.#tickets.shift();
    this.#runEnd = performance.now();
    this.#oldestSlot = (this.#oldestSlot + 1) % SLOTS;
    crew.board.oldestSlot = this.#oldestSlot;
    if (this.#tickets.length >= SLOTS) this.#post(crew.board, SLOTS - 1);
    if (ticket.error) ticket.reject(ticket.error);
    else ticket.resolve(!ticket.spoiled);
    if (this.#tickets.length > 0) this.#advanceLater();
  };

  /** Gives whoever waited for the last job the time to post another. */
  #advanceLater(): void {
    if (this.#deferred) return;
    this.#deferred = true;
    this.#host.defer(() => {
      this.#deferred = false;
      this.#advance();
    });
  }

  /** Polls briefly. If that fails, the next worker to leave a slot sends a message. */
  #workersHaveLeft(crew: Crew): boolean {
    const deadline = performance.now() + (crew.board.callerWaits ? 0 : CALLER_POLL_MS);
    let occupied = this.#isOccupied(crew);
    while (occupied && performance.now() < deadline) occupied = this.#isOccupied(crew);
    if (occupied) this.#awaitMessage(crew, true);
    if (occupied && this.#isOccupied(crew)) return false;
    this.#awaitMessage(crew, false);
    return true;
  }

  #isOccupied({ board, workers }: Crew): boolean {
    return workers.some((_, index) => board.slotOf(index) === this.#oldestSlot);
  }

  #awaitMessage({ board, workers }: Crew, waits: boolean): void {
    if (board.callerWaits === waits) return;
    board.callerWaits = waits;
    for (const worker of workers) worker?.hold(waits);
  }
}
