// Some drivers compile a kernel wrongly without any error. So pipelines must reproduce known answers on a device before
// their results are used, and this remembers which have.
import { andThen, ComputeError, hasCode, type MaybePromise } from "@samebits/core";
import { kernelFor } from "../map/kernel.ts";
import type { PlannedStep } from "../planning.ts";
import type { Kernel } from "../runtime/pipelines.ts";
import { testBookkeeping } from "./bookkeeping.ts";
import { type Bench, runMiniature } from "./miniature.ts";
import { testNativeFloats } from "./native-floats.ts";

/** "slow" is right too, but its kernels kept leaving their fast path. An error is DEVICE_FAULTY. */
export type Outcome = "passed" | "slow" | ComputeError;

type Outcomes = Map<string, MaybePromise<Outcome>>;

/** An occasional detour is cheaper than never taking the fast path. */
const MAX_DETOURS = 1;

function demandPass(outcome: Outcome): void {
  if (outcome instanceof ComputeError) throw outcome;
}

export class SelfTests {
  readonly #bench: Bench;
  readonly #outcomes: Outcomes = new Map();
  /** Those of a generated kernel are forgotten with it. */
  readonly #outcomesOfGenerated = new WeakMap<Kernel, Outcomes>();
  /** Steps that had to run without waiting for their tests, by the keys of those. */
  readonly #ranEarly = new Map<string, PlannedStep>();

  constructor(bench: Bench) {
    this.#bench = bench;
  }

  /** A pipeline is tested again in each new company, because a fault that one step hides may harm another. */
  ofStep(planned: PlannedStep): MaybePromise<Outcome> {
    if (planned.launches.length === 0) return "passed";
    const test = async (): Promise<Outcome> => {
      // After a broken clear, a miniature could loop for minutes over a count that is junk.
      for (const part of planned.parts ?? []) if (part.step.kind === "clear") demandPass(await this.ofStep(part));
      const [, detours, ...parts] = await Promise.all([
        this.#demandFloats(planned),
        runMiniature(this.#bench, planned),
        ...(planned.parts ?? []).map((part) => this.ofStep(part)),
      ]);
      for (const outcome of parts) demandPass(outcome);
      return detours > MAX_DETOURS || parts.includes("slow") ? "slow" : "passed";
    };
    return this.#once(keyOf(planned), planned.step.kind, test, this.#outcomesFor(planned));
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

  /** Fails if the step relies on the device's own floats, and those are not exact. */
  #demandFloats({ step, tuning }: PlannedStep): MaybePromise<void> {
    const isNative =
      step.kind === "map" ? kernelFor(step, tuning.map).native : step.kind === "raycast" && tuning.map.nativeFloats;
    if (!isNative) return;
    const test = (): Promise<Outcome> => testNativeFloats(this.#bench).then(() => "passed");
    return andThen(this.#once("floats", "f32 arithmetic", test), demandPass);
  }

  #outcomesFor({ launches }: PlannedStep): Outcomes {
    const generated = launches.find(({ dispatch }) => dispatch.shader.generated)?.kernel;
    if (!generated) return this.#outcomes;
    const outcomes = this.#outcomesOfGenerated.get(generated) ?? new Map();
    this.#outcomesOfGenerated.set(generated, outcomes);
    return outcomes;
  }

  #once(key: string, name: string, test: () => Promise<Outcome>, outcomes = this.#outcomes): MaybePromise<Outcome> {
    const known = outcomes.get(key);
    if (known) return known;
    const outcome = test().catch((cause) => {
      // Running out of memory says nothing about the next try.
      if (!hasCode(cause, "DEVICE_FAULTY")) throw cause;
      const message = `this GPU failed the known-answer test of "${name}": ${cause.message}`;
      return new ComputeError("DEVICE_FAULTY", message, { cause });
    });
    outcomes.set(key, outcome);
    outcome.then(
      (settled) => outcomes.set(key, settled),
      () => outcomes.delete(key),
    );
    return outcome;
  }
}

function keyOf({ step, launches }: PlannedStep): string {
  const ids = new Set(launches.map(({ kernel }) => kernel.id));
  // Long functions share an interpreter, and a driver might cut only the longer of their loops short.
  const length = step.kind === "map" ? step.expression.nodes.length : "";
  return `${step.kind} ${[...ids].sort()} ${length}`;
}
