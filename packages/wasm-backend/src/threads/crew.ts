// A set of running workers, and what they know. It refers to no memory, so it keeps none alive on this thread.
import { messageOf } from "@samebits/core";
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
  readonly #libraryIds = new WeakMap<Library, number>();
  #librariesTaught = 0;

  constructor(host: ThreadHost, events: CrewEvents) {
    this.#host = host;
    this.#events = events;
  }

  /** Starts workers until there are `size`, leaving out those that are known to be lost. */
  growTo(size: number, lost: ReadonlyMap<number, string>): void {
    for (let index = this.#workers.length; index < size; index++) {
      this.#workers.push(lost.has(index) ? undefined : this.#start(index));
    }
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

  forget(library: Library, machine: Machine): void {
    const libraryId = this.#libraryIds.get(library);
    if (libraryId !== undefined) this.#send({ libraryId }, machine);
    this.#libraryIds.delete(library);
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
    for (const worker of this.#workers.splice(0)) worker?.stop();
  }

  #start(index: number): Thread | undefined {
    const onEnd = (reason: string): void => this.#lose(index, reason);
    try {
      const worker = this.#host.start({ onMessage: this.#events.onLeave, onEnd });
      worker.send({ board: this.board.buffer, index });
      worker.hold(this.board.callerWaits);
      return worker;
    } catch (error) {
      this.#events.onLoss(index, `a worker could not start: ${messageOf(error)}`, IDLE);
      return undefined;
    }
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
    this.#send({ libraryId, parts: { module: library.module, memory: machine.heap.memory } }, machine);
    return libraryId;
  }

  /** Writes to the workers that may work on the machine. */
  #send(letter: Letter, { workspaces }: Machine): void {
    for (let index = 0; index < workspaces - 1; index++) {
      // In this order, so that a worker never counts a letter before the board does.
      this.board.announceLetter(index);
      try {
        this.#workers[index]?.send(letter);
      } catch (error) {
        this.#lose(index, messageOf(error));
      }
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
