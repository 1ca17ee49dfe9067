// Finds out whether a counting pass should load each place before it stores there, which changes no result.
//
// Intel's processors wait for scattered stores one at a time, but for many loads at once, so there the loads double a
// pass's speed. AMD's overlap the stores by themselves, and lose up to a third. WASM cannot ask which it runs on.
import type { Run } from "./run.ts";

/** The first trials run before the engine has optimised the kernel, and any may be interrupted. */
const TRIALS = 6;
const TRIAL_STORES = 1 << 16;

function timeStores({ kernels, workspace }: Pick<Run, "kernels" | "workspace">, fetches: boolean): number {
  const start = performance.now();
  kernels.scatterStores(workspace, TRIAL_STORES, fetches);
  return performance.now() - start;
}

export class Fetching {
  #trials = 0;
  #plainMs = Number.POSITIVE_INFINITY;
  #fetchingMs = Number.POSITIVE_INFINITY;

  /** The first calls each make a trial of about 0.1 ms. They, and a clock too coarse for that, give the safer yes. */
  pays(run: Pick<Run, "kernels" | "workspace">): boolean {
    if (this.#trials === TRIALS) return this.#fetchingMs <= this.#plainMs;
    this.#trials++;
    this.#fetchingMs = Math.min(this.#fetchingMs, timeStores(run, true));
    this.#plainMs = Math.min(this.#plainMs, timeStores(run, false));
    return true;
  }
}

export const fetching = new Fetching();
