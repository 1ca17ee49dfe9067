// Learns which side finishes first, for each operation and size, by timing the caller's own calls. A table of
// constants could not: a weak GPU loses at every size, and a strong one loses to enough cores.
import type { Workload } from "@samebits/core";

export type Side = "gpu" | "wasm";

/** The first calls on a side pay for compiling and for fresh memory. */
const WARM_UP_CALLS = 3;
/** A side that is this many times slower on its second call is not given the rest of its warm-up. */
const HOPELESS = 4;
/** The loser is tried again when losing would cost this share of the time since, so a close race is rerun often. */
const RETRY_SHARE = 0.02;
/** The best of a few recent calls, so that one hiccup changes nothing. */
const REMEMBERED_CALLS = 4;
const SIZES_IN_A_DOUBLING = 2;

/** The two sides' times for one operation at one size. */
export class Race {
  /** Milliseconds for each byte. */
  readonly #recent: Record<Side, number[]> = { gpu: [], wasm: [] };
  #winsSinceRetry = 0;

  pick(): Side {
    const [gpu, wasm] = [this.#cost("gpu"), this.#cost("wasm")];
    if (this.#warmingUp("gpu", wasm) && this.#recent.gpu.length <= this.#recent.wasm.length) return "gpu";
    if (this.#warmingUp("wasm", gpu)) return "wasm";
    if (this.#warmingUp("gpu", wasm)) return "gpu";
    const [winner, loser]: Side[] = gpu < wasm ? ["gpu", "wasm"] : ["wasm", "gpu"];
    if (++this.#winsSinceRetry * Math.min(gpu, wasm) * RETRY_SHARE < Math.abs(gpu - wasm)) return winner;
    this.#winsSinceRetry = 0;
    return loser;
  }

  record(side: Side, milliseconds: number, bytes: number): void {
    const recent = this.#recent[side];
    if (recent.push(milliseconds / bytes) > REMEMBERED_CALLS) recent.shift();
  }

  /** For a side that cannot do calls of this size. */
  disqualify(side: Side): void {
    this.#recent[side] = Array(REMEMBERED_CALLS).fill(Number.POSITIVE_INFINITY);
  }

  #cost(side: Side): number {
    return Math.min(...this.#recent[side]);
  }

  #warmingUp(side: Side, rivalCost: number): boolean {
    const calls = this.#recent[side].length;
    return calls < 2 || (calls < WARM_UP_CALLS && this.#cost(side) < HOPELESS * rivalCost);
  }
}

export class Races {
  readonly #races = new Map<string, Race>();

  for({ operation, bytes }: Workload): Race {
    const key = `${operation} ${Math.round(SIZES_IN_A_DOUBLING * Math.log2(bytes))}`;
    const race = this.#races.get(key) ?? new Race();
    this.#races.set(key, race);
    return race;
  }
}
