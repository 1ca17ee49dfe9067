// A shared machine can run at half speed for seconds on end. So rivals take short turns, and each keeps its best.
import { medianOf, type WarmTrial } from "@samebits/conformance/bench";

export const ROUNDS = 10;
/** A rival whose runs are this long takes fewer turns. */
const SLOW_MS = 100;
const TURNS_IF_SLOW = 3;

/** One rival's turns. Its time is the median of its fastest turn. */
export class Turns {
  bestMs = Number.POSITIVE_INFINITY;
  readonly #trial: WarmTrial;
  readonly #turnMs: number;
  #taken = 0;

  constructor(trial: WarmTrial, budgetMs: number) {
    this.#trial = trial;
    this.#turnMs = budgetMs / ROUNDS;
  }

  async take(): Promise<void> {
    if (this.#taken++ >= TURNS_IF_SLOW && this.bestMs > SLOW_MS) return;
    this.bestMs = Math.min(this.bestMs, await medianOf(this.#trial.sample, 1, this.#turnMs));
  }
}
