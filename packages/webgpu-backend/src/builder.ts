// Makes programs out of steps, and only from pipelines that have passed their self-tests.
import { ComputeError, drive, type MaybePromise, type ProgramOptions, Started, type Task, wait } from "@samebits/core";
import { type GpuStep, versionsOf } from "./planners.ts";
import { addStep, type PlannedStep, startPlan } from "./planning.ts";
import type { Context } from "./runtime/context.ts";
import type { GpuBlock } from "./runtime/memory.ts";
import type { Plan } from "./runtime/plan.ts";
import { GpuProgram, UNTRACKED } from "./runtime/program.ts";
import type { TrackedOptions } from "./runtime/tracking.ts";
import type { Outcome, SelfTests } from "./self-test/self-tests.ts";
import { PORTABLE, type Tuning, withoutDetours } from "./tuning.ts";

type Options = ProgramOptions<GpuBlock>;

/** Whether its runs may set a count or raise faults. Those that only inherit faults come after one that could. */
function needsBookkeeping(plan: Plan, { reads, writes, status }: Options): boolean {
  return status !== undefined || plan.canFault || [...reads, ...writes].some(({ count }) => count === "run");
}

export class Builder {
  /** What each step tries first. */
  tuning: Tuning;
  readonly #context: Context;
  readonly #selfTests: SelfTests;

  constructor(context: Context, selfTests: SelfTests, tuning: Tuning) {
    this.tuning = tuning;
    this.#context = context;
    this.#selfTests = selfTests;
  }

  /** Waits only if a test has yet to run. */
  build(steps: readonly GpuStep[], options: Options): MaybePromise<GpuProgram> {
    return drive(this.#build(steps, options));
  }

  /** For the engine's own small jobs, which must keep their place in the queue. Reads wait for their tests instead. */
  runNow(steps: readonly GpuStep[], options: Partial<TrackedOptions> = {}): Promise<void> {
    const plan = startPlan(this.#context, PORTABLE);
    try {
      const planned = steps.map((step) => addStep(this.#context, plan, step));
      for (const step of planned) this.#selfTests.noteEarlyRun(step);
      return this.#programOf(plan, planned, { ...UNTRACKED, ...options }).run(undefined);
    } finally {
      plan.release();
    }
  }

  *#build(steps: readonly GpuStep[], options: Options): Task<GpuProgram> {
    const versions = steps.flatMap((step) => versionsOf(step, options.status !== undefined));
    let tunings = versions.map(() => this.tuning);
    for (;;) {
      const plan = startPlan(this.#context, this.tuning);
      let program: GpuProgram | undefined;
      try {
        const planned = versions.map(({ step, takes }, i) => {
          plan.takes = takes;
          plan.tuning = tunings[i];
          return addStep(this.#context, plan, step);
        });
        tunings = yield* this.#test(planned, needsBookkeeping(plan, options));
        const allPassed = planned.every(({ tuning }, i) => tuning === tunings[i]);
        if (allPassed) program = this.#programOf(plan, planned, options);
      } finally {
        if (!program) plan.release();
      }
      if (program) return program;
    }
  }

  /** Runs the tests side by side. Gives for each step the tuning that it has if that passed, and else the next to try. */
  *#test(planned: readonly PlannedStep[], withBookkeeping: boolean): Task<Tuning[]> {
    const started = new Started();
    const outcomes = planned.map((step) => started.add(this.#selfTests.ofStep(step)));
    if (withBookkeeping) started.add(this.#selfTests.demandBookkeeping());
    yield started.finish();
    const tunings: Tuning[] = [];
    for (const [i, { tuning }] of planned.entries()) tunings.push(this.#tuningAfter(tuning, yield* wait(outcomes[i])));
    return tunings;
  }

  #tuningAfter(tuning: Tuning, outcome: Outcome): Tuning {
    if (outcome instanceof ComputeError) {
      if (tuning.portable || tuning.forced) throw outcome;
      return PORTABLE;
    }
    const steadier = outcome === "slow" ? withoutDetours(tuning) : undefined;
    // Detours come from the device, so other steps need not find that out again.
    if (steadier) this.tuning = steadier;
    return steadier ?? tuning;
  }

  #programOf(plan: Plan, planned: readonly PlannedStep[], options: TrackedOptions): GpuProgram {
    const launches = planned.flatMap((step) => step.launches);
    return new GpuProgram(this.#context, plan, launches, options);
  }
}
