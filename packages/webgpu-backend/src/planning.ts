// Plans one step, and finds the pipelines that it needs.
import { type GpuStep, planStep } from "./planners.ts";
import type { Span } from "./runtime/bindings.ts";
import type { Context } from "./runtime/context.ts";
import { type Launch, launchOf } from "./runtime/launch.ts";
import { wordsOf } from "./runtime/memory.ts";
import { type Choice, Plan } from "./runtime/plan.ts";
import { operandsIn } from "./runtime/step-parts.ts";
import type { Tuning } from "./tuning.ts";

export interface PlannedStep {
  readonly step: GpuStep;
  readonly tuning: Tuning;
  /** What its planner chose by the sizes. */
  readonly choices: readonly Choice[];
  readonly launches: readonly Launch[];
  /** Steps within it, whose launches are among its own. */
  readonly parts?: readonly PlannedStep[];
}

/** An empty plan, whose kernels raise faults where tracking finds them. */
export function startPlan(context: Context, tuning: Tuning): Plan {
  const plan = new Plan(context.memory, tuning);
  plan.faults = wordsOf(context.run);
  return plan;
}

export function addStep(
  context: Context,
  plan: Plan,
  step: GpuStep,
  neighbours: readonly Span[] = operandsIn(step),
): PlannedStep {
  const [firstDispatch, firstChoice] = [plan.dispatches.length, plan.choices.length];
  planStep(plan, step);
  const launches = plan.dispatches.slice(firstDispatch).map((dispatch) => launchOf(context, dispatch, neighbours));
  const { tuning } = plan;
  const parts = plan.parts.splice(0).map(({ dispatches, ...part }) => {
    return { ...part, tuning, launches: launches.filter(({ dispatch }) => dispatches.includes(dispatch)) };
  });
  return { step, tuning, choices: plan.choices.slice(firstChoice), launches, parts };
}
