// Runs steps in order, on the calling thread until a job is worth sharing.
import {
  ComputeError,
  FAULT,
  type MaybePromise,
  messageOf,
  type Program,
  type ProgramOptions,
  type RunCount,
  type Step,
} from "@samebits/core";
import { startStep } from "./drivers/index.ts";
import type { Machine } from "./machine.ts";
import type { Pool } from "./threads/pool.ts";
import { MIN_THREADED_SHARES } from "./tuning.ts";
import { addressOf, type Job, Run, type Work } from "./work.ts";

export interface ProgramHost {
  /** Throws once it is disposed. */
  readonly machine: Machine;
  readonly pool: Pool | undefined;
}

/** Does a step's jobs, up to one that threads should share. */
function nextSharedJob(work: Work, run: Run): Job | undefined {
  for (let next = work.next(); !next.done; next = work.next()) {
    const job = next.value;
    if (run.threads > 1 && job.total > (MIN_THREADED_SHARES - 1) * job.share) return job;
    run.perform(job);
  }
  return undefined;
}

function asComputeError(cause: unknown): ComputeError {
  if (cause instanceof ComputeError) return cause;
  return new ComputeError("DEVICE_FAULTY", `a WASM kernel failed: ${messageOf(cause)}`, { cause });
}

export class WasmProgram implements Program {
  readonly #host: ProgramHost;
  readonly #steps: readonly Step[];
  readonly #options: ProgramOptions;

  constructor(host: ProgramHost, steps: readonly Step[], options: ProgramOptions) {
    this.#host = host;
    this.#steps = steps;
    this.#options = options;
  }

  run(count: RunCount, blocking: boolean): MaybePromise<void> {
    const { machine, pool } = this.#host;
    const threads = blocking || !pool ? 1 : pool.threads;
    return this.#runFrom(0, new Run(machine, threads, this.#resolve(count, machine)));
  }

  dispose(): void {}

  #resolve(count: RunCount, { heap }: Machine): number | undefined {
    if (typeof count !== "object") return count;
    const { capacity, status } = this.#options;
    const given = heap.words[addressOf(count) / 4];
    if (given > capacity && status) heap.words[addressOf(status) / 4] |= FAULT.count;
    return Math.min(given, capacity);
  }

  #runFrom(first: number, run: Run): MaybePromise<void> {
    try {
      for (let index = first; index < this.#steps.length; index++) {
        const work = startStep(this.#steps[index], run);
        const job = work && nextSharedJob(work, run);
        if (job) return this.#share(index, run, work, job);
        run.releaseScratch();
      }
    } catch (error) {
      run.releaseScratch();
      throw asComputeError(error);
    }
  }

  async #share(index: number, run: Run, work: Work, first: Job): Promise<void> {
    const pool = this.#host.pool as Pool;
    let intact = true;
    try {
      for (let job: Job | undefined = first; job; job = intact ? nextSharedJob(work, run) : undefined) {
        intact = await pool.share(job);
      }
    } catch (error) {
      throw asComputeError(error);
    } finally {
      run.releaseScratch();
    }
    return this.#runFrom(intact ? index + 1 : index, run);
  }
}
