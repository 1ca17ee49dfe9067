// Some drivers compile a kernel wrongly without any error. So pipelines must reproduce known answers on a device before
// their results are used, and this remembers which have.
import { andThen, ComputeError, hasCode, type MaybePromise } from "@samebits/core";
import type { PlannedStep } from "../planning.ts";
import { testBookkeeping } from "./bookkeeping.ts";
import { type Bench, runMiniature } from "./miniature.ts";

/** "slow" is right too, but its kernels kept leaving their fast path. An error is DEVICE_FAULTY. */
export type Outcome = "passed" | "slow" | ComputeError;

/** An occasional detour is cheaper than never taking the fast path. */
const MAX_DETOURS = 1;

function demandPass(outcome: Outcome): void {
  if (outcome instanceof ComputeError) throw outcome;
}

export class SelfTests {
  readonly #bench: Bench;
  readonly #outcomes = new Map<string, MaybePromise<Outcome>>();
  /** Steps that had to run without waiting for their tests, by the keys of those. */
  readonly #ranEarly = new Map<string, PlannedStep>();

  constructor(bench: Bench) {
    this.#bench = bench;
  }

  /** A pipeline is tested again in each new company, because a fault that one step hides may harm another. */
  ofStep(planned: PlannedStep): MaybePromise<Outcome> {
    if (planned.launches.length === 0) return "passed";
    return this.#once(keyOf(planned), planned.step.kind, async () => {
      return (await runMiniature(this.#bench, planned)) > MAX_DETOURS ? "slow" : "passed";
    });
  }

  /** Fails unless the kernels that set counts and track faults work. */
  demandBookkeeping(): MaybePromise<void> {
    const test = (): Promise<Outcome> => testBookkeeping(this.#bench).then(() => "passed");
    return andThen(this.#once("bookkeeping", "counts and faults", test), demandPass);
  }

  /** For a step that cannot wait for its test, since it must keep its place in the queue. */
  noteEarlyRun(planned: PlannedStep): void {
    if (planned.launches.length > 0) this.#ranEarly.set(keyOf(planned), planned);
  }

  /** Rejects unless all that has run early passes. No result may leave the device before that. */
  async catchUp(): Promise<void> {
    const { counts, trackFaults } = this.#bench.context;
    if (counts.kernel.isCompiled || trackFaults.isCompiled) await this.demandBookkeeping();
    for (const [key, planned] of this.#ranEarly) {
      demandPass(await this.ofStep(planned));
      this.#ranEarly.delete(key);
    }
  }

  #once(key: string, name: string, test: () => Promise<Outcome>): MaybePromise<Outcome> {
    const known = this.#outcomes.get(key);
    if (known) return known;
    const outcome = test().catch((cause) => {
      // Running out of memory says nothing about the next try.
      if (!hasCode(cause, "DEVICE_FAULTY")) throw cause;
      const message = `this GPU failed the known-answer test of "${name}": ${cause.message}`;
      return new ComputeError("DEVICE_FAULTY", message, { cause });
    });
    this.#outcomes.set(key, outcome);
    outcome.then(
      (settled) => this.#outcomes.set(key, settled),
      () => this.#outcomes.delete(key),
    );
    return outcome;
  }
}

function keyOf({ step, launches }: PlannedStep): string {
  const ids = new Set(launches.map(({ kernel }) => kernel.id));
  return `${step.kind} ${[...ids].sort()}`;
}
