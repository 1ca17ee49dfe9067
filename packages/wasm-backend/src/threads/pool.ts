// One machine's use of the workers that all machines share.
import { disposedError } from "@samebits/core";
import type { Library, Machine } from "../machine.ts";
import type { Loop } from "../work.ts";
import type { ThreadHost } from "./host.ts";
import { Scheduler } from "./scheduler.ts";

const schedulers = new WeakMap<ThreadHost, Scheduler>();

export class Pool {
  readonly #scheduler: Scheduler;
  readonly #workers: number;
  #machine: Machine | undefined;

  constructor(host: ThreadHost, machine: Machine) {
    this.#scheduler = schedulers.get(host) ?? new Scheduler(host);
    schedulers.set(host, this.#scheduler);
    this.#scheduler.replaceLost();
    this.#workers = machine.workspaces - 1;
    this.#machine = machine;
  }

  /** How many threads may work, the caller's included. It falls with each worker that is lost. */
  get threads(): number {
    return 1 + this.#workers - (this.#scheduler.lost.size > 0 ? this.#losses().length : 0);
  }

  /** Why the last of those was lost. */
  get failure(): string | undefined {
    return this.#losses().at(-1);
  }

  /** Resolves to false if a worker died in the loop. Workers learn of its library when they first need it. */
  share(loop: Loop): Promise<boolean> {
    return this.#machine ? this.#scheduler.share(this.#machine, loop) : Promise.reject(disposedError());
  }

  /** Has the workers drop their instances of a library that no pending loop uses. */
  forget(library: Library): void {
    this.#scheduler.forget(library);
  }

  dispose(): void {
    if (this.#machine) this.#scheduler.release(this.#machine);
    this.#machine = undefined;
  }

  #losses(): string[] {
    return [...this.#scheduler.lost].filter(([worker]) => worker < this.#workers).map(([, reason]) => reason);
  }
}
