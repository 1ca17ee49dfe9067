// Shares the loops of every machine between the calling thread and one crew of workers. The caller never depends on a
// worker starting: it takes whatever shares are left, and waits only for those that a live worker has begun.
//
// A sleeping worker never collects garbage, so it would hold a memory even after forgetting it. To free one, the crew is
// dismissed, and the next loop hires another.
import { disposedError, nextTask, pause } from "@samebits/core";
import type { Library, Machine } from "../machine.ts";
import { WORKER_IDLE_MS } from "../tuning.ts";
import type { Loop } from "../work.ts";
import { IDLE, SLOTS } from "./board.ts";
import { Crew } from "./crew.ts";
import type { ThreadHost } from "./host.ts";

interface Ticket {
  readonly machine: Machine;
  readonly loop: Loop;
  resolve(intact: boolean): void;
  reject(error: unknown): void;
  /** Whether a worker died in one of its shares. */
  spoiled: boolean;
  /** What one of the caller's own shares threw. */
  error: unknown;
}

export class Scheduler {
  /** Why each lost worker was lost, by its index. */
  readonly lost = new Map<number, string>();
  readonly #host: ThreadHost;
  #crew: Crew | undefined;
  /** Whether the crew holds a memory that should be freed. It then only finishes what is posted. */
  #retiring = false;
  /** Both in order of arrival. The posted ones are in the board's slots, from its oldest on. */
  #waiting: Ticket[] = [];
  readonly #posted: Ticket[] = [];
  /** Whether `#advance` is already waiting for its next turn. */
  #deferred = false;
  #idleTimer: ReturnType<typeof setInterval> | undefined;
  #period = 0;
  /** For each machine that the crew knows, the latest period of the idle timer in which it was used. */
  #lastUses = new WeakMap<Machine, { period: number }>();
  #allLastUses: { period: number }[] = [];

  constructor(host: ThreadHost) {
    this.#host = host;
  }

  /** Resolves to false if a worker died in the loop, once no thread is in it. */
  share(machine: Machine, loop: Loop): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ machine, loop, resolve, reject, spoiled: false, error: undefined });
      this.#postWaiting();
      // Joining in only later lets the caller first copy in its next piece, while the workers run this one.
      Promise.resolve().then(this.#advance);
    });
  }

  forget(library: Library): void {
    this.#crew?.forget(library);
  }

  /** Has the next crew try again to start the workers that were lost. */
  replaceLost(): void {
    if (this.lost.size === 0) return;
    this.lost.clear();
    this.#retire();
  }

  /** Rejects the machine's loops, and has the workers let go of its memory. */
  release(machine: Machine): void {
    for (const ticket of [...this.#posted, ...this.#waiting]) {
      if (ticket.machine === machine) ticket.reject(disposedError());
    }
    this.#waiting = this.#waiting.filter((ticket) => ticket.machine !== machine);
    // With nobody else to wait for, its workers are stopped where they are.
    if (this.#posted.every((ticket) => ticket.machine === machine)) this.#posted.length = 0;
    for (const [age, ticket] of this.#posted.entries()) {
      if (ticket.machine === machine) this.#crew?.board.withdraw(this.#slotAt(age));
    }
    if (this.#lastUses.has(machine)) this.#retire();
  }

  #slotAt(age: number): number {
    return ((this.#crew as Crew).board.oldestSlot + age) % SLOTS;
  }

  #postWaiting(): void {
    if (this.#retiring && this.#posted.length === 0) this.#dismiss();
    while (!this.#retiring && this.#posted.length < SLOTS && this.#waiting.length > 0) {
      const ticket = this.#waiting.shift() as Ticket;
      this.#crew ??= this.#hire();
      this.#crew.growTo(ticket.machine.workspaces - 1);
      this.#noteUse(ticket.machine);
      this.#crew.post(this.#slotAt(this.#posted.length), ticket.machine, ticket.loop);
      this.#posted.push(ticket);
    }
  }

  #hire(): Crew {
    this.#idleTimer = setInterval(() => this.#retireIfAnyIdle(), WORKER_IDLE_MS);
    this.#idleTimer.unref?.();
    const onLoss = (worker: number, reason: string, slot: number): void => {
      this.lost.set(worker, reason);
      const ticket = slot === IDLE ? undefined : this.#posted.find((_, age) => this.#slotAt(age) === slot);
      if (ticket) ticket.spoiled = true;
      this.#advanceAfter(nextTask());
    };
    return new Crew(this.#host, this.lost, { onLeave: this.#advance, onLoss });
  }

  #noteUse(machine: Machine): void {
    const use = this.#lastUses.get(machine) ?? { period: 0 };
    if (!this.#lastUses.has(machine)) this.#allLastUses.push(use);
    this.#lastUses.set(machine, use);
    use.period = this.#period;
  }

  #retireIfAnyIdle(): void {
    if (this.#allLastUses.some(({ period }) => period < this.#period)) this.#retire();
    this.#period++;
  }

  #retire(): void {
    this.#retiring = true;
    this.#postWaiting();
    if (this.#posted.length > 0) this.#advanceAfter(nextTask());
  }

  #dismiss(): void {
    clearInterval(this.#idleTimer);
    this.#crew?.dismiss();
    this.#crew = undefined;
    this.#retiring = false;
    this.#lastUses = new WeakMap();
    this.#allLastUses = [];
  }

  /** Works on the oldest loop, and settles it unless the event loop is due a turn or a worker is slow to finish. */
  readonly #advance = (): void => {
    const crew = this.#crew;
    const ticket = this.#posted[0];
    if (!crew || !ticket || this.#deferred) return;
    const slot = crew.board.oldestSlot;
    while (crew.board.hasShares(slot)) {
      doShare(crew, slot, ticket);
      const turn = pause();
      if (turn) {
        this.#advanceAfter(turn);
        return;
      }
    }
    if (!crew.hasLeft(slot)) return;

    this.#posted.shift();
    crew.board.oldestSlot = this.#slotAt(1);
    if (ticket.error) ticket.reject(ticket.error);
    else ticket.resolve(!ticket.spoiled);
    this.#postWaiting();
    // Later, so that whoever waited for this loop has the time to post another.
    if (this.#posted.length > 0) this.#advanceAfter(nextTask());
  };

  #advanceAfter(wait: Promise<void>): void {
    if (this.#deferred) return;
    this.#deferred = true;
    wait.then(() => {
      this.#deferred = false;
      this.#advance();
    });
  }
}

function doShare({ board }: Crew, slot: number, ticket: Ticket): void {
  const { machine, loop } = ticket;
  const { library = machine.builtIn, kernel, total, share, args } = loop;
  const begin = board.claim(slot, total, share);
  try {
    if (begin < total) library.exports[kernel](begin, Math.min(begin + share, total), machine.workspace, ...args);
  } catch (error) {
    ticket.error = error;
  }
}
