import type { Step, StepOf } from "@samebits/core";
import { planBlit } from "./blit/plan.ts";
import { planHierarchy, planMorton } from "./bvh/build.ts";
import { planRefit } from "./bvh/refit.ts";
import { planCompact } from "./compact/plan.ts";
import { planClear, planFlag, planWiden } from "./fill/plan.ts";
import { planGather } from "./gather/plan.ts";
import { planHash, planHashMany, planHashSubtree } from "./hash/plan.ts";
import { planHistogram } from "./histogram/plan.ts";
import { planRadixSort } from "./radix-sort/plan.ts";
import type { GpuRegion } from "./runtime/memory.ts";
import type { Plan } from "./runtime/plan.ts";
import { planReduceSegments, planScan } from "./scan/plan.ts";
import { planScatter } from "./scatter/plan.ts";
import { planScatterMatches } from "./scatter-matches/plan.ts";

export type GpuStep = Step<GpuRegion>;

const PLANNERS: { [Kind in GpuStep["kind"]]: (plan: Plan, step: StepOf<Kind, GpuRegion>) => void } = {
  blit: planBlit,
  clear: (plan, { target }) => planClear(plan, target),
  compact: planCompact,
  flag: planFlag,
  gather: planGather,
  hash: planHash,
  hashMany: planHashMany,
  hashSubtree: planHashSubtree,
  hierarchy: planHierarchy,
  histogram: planHistogram,
  morton: planMorton,
  radixSort: planRadixSort,
  reduceSegments: planReduceSegments,
  refit: planRefit,
  scan: planScan,
  scatter: planScatter,
  scatterMatches: planScatterMatches,
  widen: planWiden,
};

export function planStep(plan: Plan, step: GpuStep): void {
  (PLANNERS[step.kind] as (plan: Plan, step: GpuStep) => void)(plan, step);
}
