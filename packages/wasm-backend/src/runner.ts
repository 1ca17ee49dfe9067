// Takes one run through its steps, their loops and those loops' shares. It can stop between any two shares.
import { pause, type SerialStep } from "@samebits/core";
import { searchForRow } from "./drivers/fault-rows.ts";
import { startStep } from "./drivers/index.ts";
import type { Run } from "./run.ts";
import type { Pool } from "./threads/pool.ts";
import { MIN_THREADED_SHARES } from "./tuning.ts";
import type { Loop, Work } from "./work.ts";

/**
 * Where a run lets the event loop have a turn that is due: nowhere, only where a loop or driver has shown that the work
 * is long, or before every piece of work.
 */
export type Pacing = "never" | "when long" | "always";

const NO_STEPS: readonly SerialStep[] = [];

/** It serves one run after another, so that a short run allocates next to nothing. */
export class Runner {
  readonly run: Run;
  readonly #pool: Pool | undefined;
  #pacing: Pacing = "never";
  #hasPaused = false;
  #steps = NO_STEPS;
  #nextStep = 0;
  #endedSteps = 0;
  #work: Work | undefined;
  #loop: Loop | undefined;
  #nextShare = 0;

  constructor(run: Run, pool: Pool | undefined) {
    this.run = run;
    this.#pool = pool;
  }

  start(steps: readonly SerialStep[], count: number, pacing: Pacing): void {
    this.run.start(pacing === "never" || !this.#pool ? 1 : this.#pool.threads, count);
    this.#pacing = pacing;
    this.#hasPaused = false;
    this.#steps = steps;
    this.#nextStep = 0;
    this.#endedSteps = 0;
  }

  /** Works until the run is done, or returns what must be waited for before the next call. */
  advance(): Promise<void> | undefined {
    for (;;) {
      if (!this.#loop && !this.#work) {
        this.run.releaseScratch();
        if (this.#endedSteps < this.#nextStep) this.#startLoop(searchForRow(this.#steps[this.#endedSteps++], this.run));
        if (!this.#loop && this.#nextStep === this.#steps.length) return undefined;
      }
      const turn = this.#pacing === "always" ? this.#pause() : undefined;
      if (turn) return turn;
      if (!this.#loop) this.#findLoop();
      else if (this.#isWorthSharing(this.#loop)) return this.#share(this.#loop);
      else this.#doShare(this.#loop);
    }
  }

  /** Lets go of the run, whether it is done or has failed. */
  stop(): void {
    this.#abandonStep();
    this.#steps = NO_STEPS;
  }

  /** After a pause it goes on without asking, so that there is progress whatever the clock says. */
  #pause(): Promise<void> | undefined {
    const turn = this.#hasPaused ? undefined : pause();
    this.#hasPaused = turn !== undefined;
    return turn;
  }

  #findLoop(): void {
    const remaining = this.#work ?? startStep(this.#steps[this.#nextStep++], this.run);
    if (!remaining || "kernel" in remaining) {
      this.#startLoop(remaining);
      return;
    }
    const { done, value } = remaining.next();
    this.#work = done ? undefined : remaining;
    if (value) this.#startLoop(value);
    else if (!done) this.#noteLongWork();
  }

  #startLoop(loop: Loop | undefined): void {
    if (!loop || loop.total === 0) return;
    this.#loop = loop;
    this.#nextShare = 0;
    if (loop.total > loop.share) this.#noteLongWork();
  }

  #noteLongWork(): void {
    if (this.#pacing === "when long") this.#pacing = "always";
  }

  #doShare({ library = this.run.builtIn, kernel, total, share, args }: Loop): void {
    const begin = this.#nextShare;
    const end = Math.min(begin + share, total);
    this.#nextShare = end;
    if (end === total) this.#loop = undefined;
    library.exports[kernel](begin, end, this.run.workspace, ...args);
  }

  #isWorthSharing(loop: Loop): boolean {
    if (this.run.threads === 1 || !loop.parallel) return false;
    return loop.total > (loop.hasLongShares ? 1 : MIN_THREADED_SHARES - 1) * loop.share;
  }

  async #share(loop: Loop): Promise<void> {
    this.#loop = undefined;
    if (await (this.#pool as Pool).share(loop)) return;
    // A worker died in it, so the step starts again.
    this.#abandonStep();
    this.#nextStep--;
  }

  #abandonStep(): void {
    this.#loop = undefined;
    this.#work = undefined;
    this.run.releaseScratch();
  }
}
