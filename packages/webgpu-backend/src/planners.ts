import type { ParallelStep, StepOf } from "@samebits/core";
import { planBlit } from "./blit/plan.ts";
import { planHierarchy, planTreeKeys, planTriangleBoxes } from "./bvh/build.ts";
import { planRefit } from "./bvh/refit.ts";
import { planCompact, planRuns } from "./compact/plan.ts";
import { planCopy, planZeros } from "./fill/plan.ts";
import { planGather } from "./gather/plan.ts";
import { planHash, planHashMany } from "./hash/plan.ts";
import { planHistogram } from "./histogram/plan.ts";
import { planMap } from "./map/plan.ts";
import { planFindPairs, planLink, planRaycast } from "./queries/plan.ts";
import { planRadixSort } from "./radix-sort/plan.ts";
import { sortVersions } from "./radix-sort/sizes.ts";
import type { GpuOperand } from "./runtime/accessors.ts";
import type { Plan, PlannedDispatch } from "./runtime/plan.ts";
import { planReduceSegments, planScan } from "./scan/plan.ts";
import { planReduceByKey, planScatter } from "./scatter/plan.ts";
import { planCountHits, planFillCells, planListHits } from "./scatter-matches/plan.ts";
import { planSearchSorted } from "./search-sorted/plan.ts";
import { planTopK } from "./top-k/plan.ts";

export type GpuStep = ParallelStep<GpuOperand>;

type Planners = { [Kind in ParallelStep["kind"]]: (plan: Plan, step: StepOf<Kind, GpuOperand>) => void };

const PLANNERS: Planners = {
  histogram: planHistogram,
  reduceByKey: planReduceByKey,
  scatter: planScatter,
  hash: planHash,
  hashMany: planHashMany,
  hashSubtree: planHash,
  findPairs: planFindPairs,
  link: planLink,
  raycast: planRaycast,
  compact: planCompact,
  gather: planGather,
  runs: planRuns,
  searchSorted: planSearchSorted,
  topK: planTopK,
  radixSort: planRadixSort,
  scan: planScan,
  reduceSegments: planReduceSegments,
  hierarchy: planHierarchy,
  refit: planRefit,
  treeKeys: planTreeKeys,
  triangleBoxes: planTriangleBoxes,
  blit: planBlit,
  clear: (plan, { target }) => planZeros(plan, target),
  copy: (plan, { source, target }) => planCopy(plan, source, target),
  countHits: planCountHits,
  fillCells: planFillCells,
  listHits: planListHits,
  map: planMap,
};

export function planStep(plan: Plan, step: GpuStep): void {
  (PLANNERS[step.kind] as (plan: Plan, step: GpuStep) => void)(plan, step);
}

/** The steps to plan for this one. A program that is `kept` may hold several, of which each run `takes` one. */
export function versionsOf(step: GpuStep, kept: boolean): { step: GpuStep; takes?: PlannedDispatch["takes"] }[] {
  return kept && step.kind === "radixSort" ? sortVersions(step) : [{ step }];
}
