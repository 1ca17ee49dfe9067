// Finds out whether a counting pass should load each place before it stores there, which changes no result.
//
// Intel's processors wait for scattered stores one at a time, but for many loads at once, so there the loads double a
// pass's speed. AMD's overlap the stores by themselves, and lose up to a third. WASM cannot ask which it runs on.
import type { Run } from "./run.ts";
import { QUICK_STORE_NS, STORE_TRIALS, TRIAL_STORES } from "./tuning.ts";

export class Fetching {
  #trialsLeft = STORE_TRIALS;
  #storesAreQuick = false;

  /**
   * Yes, until a trial shows that scattered stores are quick by themselves. So an interruption, a kernel that is not yet
   * optimised and a coarse clock all give the answer that costs less when it is wrong.
   */
  pays({ kernels, workspace }: Pick<Run, "kernels" | "workspace">): boolean {
    if (!this.#storesAreQuick && this.#trialsLeft > 0) {
      this.#trialsLeft--;
      const start = performance.now();
      kernels.scatterStores(workspace, TRIAL_STORES);
      const nanoseconds = (1e6 * (performance.now() - start)) / TRIAL_STORES;
      this.#storesAreQuick = nanoseconds > 0 && nanoseconds < QUICK_STORE_NS;
    }
    return !this.#storesAreQuick;
  }
}

export const fetching = new Fetching();
