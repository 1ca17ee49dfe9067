import { planHistogram } from "../histogram/plan.ts";
import type { Planners } from "../planner.ts";
import { planScatter } from "../scatter/plan.ts";

export const groupsTable = {
  histogram: planHistogram,
  scatter: planScatter,
} satisfies Partial<Planners>;
