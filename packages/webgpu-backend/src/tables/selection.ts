import { planCompact, planRuns } from "../compact/plan.ts";
import { planGather } from "../gather/plan.ts";
import type { Planners } from "../planner.ts";
import { planSearchSorted } from "../search-sorted/plan.ts";
import { planTopK } from "../top-k/plan.ts";

export const selectionTable = {
  compact: planCompact,
  gather: planGather,
  runs: planRuns,
  searchSorted: planSearchSorted,
  topK: planTopK,
} satisfies Partial<Planners>;
