// A set of running workers, and what they know.
import { messageOf, pause } from "@samebits/core";
import type { Library, Machine } from "../machine.ts";
import { CALLER_POLL_MS } from "../tuning.ts";
import type { Loop } from "../work.ts";
import { Board, IDLE, type Letter, type Notice } from "./board.ts";
import type { Thread, ThreadHost } from "./host.ts";

export interface CrewEvents {
  /** A worker has left a slot that the caller was waiting for. */
  onLeave(): void;
  /** A worker has died in `slot`, which may be IDLE, or could not start. */
  onLoss(worker: number, reason: string, slot: number): void;
}

export class Crew {
  readonly board = new Board();
  readonly #host: ThreadHost;
  readonly #events: CrewEvents;
  /** Undefined for one that is lost. */
  readonly #workers: (Thread | undefined)[] = [];
  /** How many workers it will have once they are all started. */
  #size = 0;
  readonly #lost: ReadonlyMap<number, string>;
  readonly #libraryIds = new WeakMap<Library, number>();
  #librariesTaught = 0;
  /** By library: what workers that start later must be told, and how many workers may use it. */
  readonly #lessons = new Map<number, { letter: Letter; workers: number }>();

  /** The workers whose indices are in `lost` are not started. */
  constructor(host: ThreadHost, lost: ReadonlyMap<number, string>, events: CrewEvents) {
    this.#host = host;
    this.#lost = lost;
    this.#events = events;
  }

  growTo(size: number): void {
    if (size <= this.#size) return;
    const isStarting = this.#workers.length < this.#size;
    this.#size = size;
    if (!isStarting) this.#startMissing();
  }

  post(slot: number, machine: Machine, { library = machine.builtIn, kernel, total, share, args }: Loop): void {
    const workers = machine.workspaces - 1;
    const libraryId = this.#libraryIds.get(library) ?? this.#teach(library, machine);
    const index = Object.keys(library.exports).indexOf(kernel);
    const shares = Math.ceil(total / share);
    const notice = [libraryId, workers, machine.heap.bytes.length, machine.workspace, index, total, share, ...args];
    this.board.post(slot, notice as Notice, shares);
    for (let worker = 0, rung = 0; worker < workers && rung < shares; worker++) {
      this.board.ring(worker);
      if (this.#workers[worker]) rung++;
    }
  }

  forget(library: Library): void {
    const libraryId = this.#libraryIds.get(library);
    if (libraryId === undefined) return;
    const workers = this.#lessons.get(libraryId)?.workers ?? 0;
    for (let index = 0; index < workers; index++) this.#send(index, { libraryId });
    this.#libraryIds.delete(library);
    this.#lessons.delete(libraryId);
  }

  /** Whether no worker is in the slot. It polls briefly; if that fails, `onLeave` is called later. */
  hasLeft(slot: number): boolean {
    const deadline = performance.now() + (this.board.callerWaits ? 0 : CALLER_POLL_MS);
    let occupied = this.#isIn(slot);
    while (occupied && performance.now() < deadline) occupied = this.#isIn(slot);
    if (occupied) this.#awaitMessage(true);
    // The last one may have left just before it could see that the caller waits.
    if (occupied && this.#isIn(slot)) return false;
    this.#awaitMessage(false);
    return true;
  }

  dismiss(): void {
    this.#size = 0;
    this.#lessons.clear();
    for (const worker of this.#workers.splice(0)) worker?.stop();
  }

  /** Each start takes the caller a few milliseconds, so many take several turns of the event loop. */
  async #startMissing(): Promise<void> {
    while (this.#workers.length < this.#size) {
      const index = this.#workers.push(undefined) - 1;
      if (!this.#lost.has(index)) this.#start(index);
      if (this.#workers.length < this.#size) await pause();
    }
  }

  #start(index: number): void {
    try {
      const worker = this.#host.start({ onMessage: this.#events.onLeave, onEnd: (why) => this.#lose(index, why) });
      this.#workers[index] = worker;
      worker.hold(this.board.callerWaits);
      worker.send({ board: this.board.buffer, index });
    } catch (error) {
      this.#events.onLoss(index, `a worker could not start: ${messageOf(error)}`, IDLE);
    }
    for (const { letter, workers } of this.#lessons.values()) if (index < workers) this.#send(index, letter);
  }

  #lose(index: number, reason: string): void {
    const worker = this.#workers[index];
    if (!worker) return;
    this.#workers[index] = undefined;
    worker.stop();
    const slot = this.board.slotOf(index);
    this.board.setSlotOf(index, IDLE);
    this.#events.onLoss(index, `a worker failed: ${reason}`, slot);
  }

  #teach(library: Library, machine: Machine): number {
    const libraryId = this.#librariesTaught++;
    this.#libraryIds.set(library, libraryId);
    const letter = { libraryId, parts: { module: library.module, memory: machine.heap.memory } };
    const workers = machine.workspaces - 1;
    this.#lessons.set(libraryId, { letter, workers });
    for (let index = 0; index < workers; index++) this.#send(index, letter);
    return libraryId;
  }

  #send(index: number, letter: Letter): void {
    const worker = this.#workers[index];
    if (!worker) return;
    // In this order, so that a worker never counts a letter before the board does.
    this.board.announceLetter(index);
    try {
      worker.send(letter);
    } catch (error) {
      this.#lose(index, messageOf(error));
    }
  }

  #isIn(slot: number): boolean {
    return this.#workers.some((_, index) => this.board.slotOf(index) === slot);
  }

  #awaitMessage(waits: boolean): void {
    if (this.board.callerWaits === waits) return;
    this.board.callerWaits = waits;
    for (const worker of this.#workers) worker?.hold(waits);
  }
}
