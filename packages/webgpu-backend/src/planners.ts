import type { ParallelStep } from "@samebits/core";
import { planBlit } from "./blit/plan.ts";
import { planClear, planCopy } from "./fill/plan.ts";
import { planMap } from "./map/plan.ts";
import type { Planners } from "./planner.ts";
import { sortVersions } from "./radix-sort/sizes.ts";
import type { GpuOperand } from "./runtime/accessors.ts";
import type { Plan, PlannedDispatch } from "./runtime/plan.ts";
import { planCountHits, planFillCells, planListHits } from "./scatter-matches/plan.ts";
import { groupsTable } from "./tables/groups.ts";
import { hashingTable } from "./tables/hashing.ts";
import { queriesTable } from "./tables/queries.ts";
import { selectionTable } from "./tables/selection.ts";
import { sortsTable } from "./tables/sorts.ts";
import { sumsTable } from "./tables/sums.ts";
import { treesTable } from "./tables/trees.ts";

export type GpuStep = ParallelStep<GpuOperand>;

const PLANNERS: Planners = {
  ...groupsTable,
  ...hashingTable,
  ...queriesTable,
  ...selectionTable,
  ...sortsTable,
  ...sumsTable,
  ...treesTable,
  blit: planBlit,
  clear: (plan, { target }) => planClear(plan, target),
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
