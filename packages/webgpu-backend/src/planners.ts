import type { ParallelStep, StepOf } from "@samebits/core";
import { planBlit } from "./blit/plan.ts";
import { planHierarchy, planMorton } from "./bvh/build.ts";
import { planRefit } from "./bvh/refit.ts";
import { planCompact } from "./compact/plan.ts";
import { planClear, planCopy, planRaise, planWiden } from "./fill/plan.ts";
import { planGather } from "./gather/plan.ts";
import { planHash, planHashMany, planHashSubtree } from "./hash/plan.ts";
import { planHistogram } from "./histogram/plan.ts";
import { planRadixSort } from "./radix-sort/plan.ts";
import { sortVersions } from "./radix-sort/sizes.ts";
import type { GpuOperand } from "./runtime/accessors.ts";
import type { Plan, PlannedDispatch } from "./runtime/plan.ts";
import { planReduceSegments, planScan } from "./scan/plan.ts";
import { planScatter } from "./scatter/plan.ts";
import { planCountHits, planFillCells, planListHits } from "./scatter-matches/plan.ts";

export type GpuStep = ParallelStep<GpuOperand>;

const PLANNERS: { [Kind in GpuStep["kind"]]: (plan: Plan, step: StepOf<Kind, GpuOperand>) => void } = {
  blit: planBlit,
  clear: (plan, { target }) => planClear(plan, target),
  compact: planCompact,
  copy: (plan, { source, target }) => planCopy(plan, source, target),
  countHits: planCountHits,
  fillCells: planFillCells,
  gather: planGather,
  hash: planHash,
  hashMany: planHashMany,
  hashSubtree: planHashSubtree,
  hierarchy: planHierarchy,
  histogram: planHistogram,
  listHits: planListHits,
  morton: planMorton,
  radixSort: planRadixSort,
  raise: planRaise,
  reduceSegments: planReduceSegments,
  refit: planRefit,
  scan: planScan,
  scatter: planScatter,
  widen: planWiden,
};

export function planStep(plan: Plan, step: GpuStep): void {
  (PLANNERS[step.kind] as (plan: Plan, step: GpuStep) => void)(plan, step);
}

/** The steps to plan for this one. A program that is `kept` may hold several, of which each run `takes` one. */
export function versionsOf(step: GpuStep, kept: boolean): { step: GpuStep; takes?: PlannedDispatch["takes"] }[] {
  return kept && step.kind === "radixSort" ? sortVersions(step) : [{ step }];
}
