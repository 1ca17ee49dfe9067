import { planHistogram } from "../histogram/plan.ts";
import type { Planners } from "../planner.ts";
import { planReduceByKey, planScatter } from "../scatter/plan.ts";

export const groupsTable = {
  histogram: planHistogram,
  reduceByKey: planReduceByKey,
  scatter: planScatter,
} satisfies Partial<Planners>;
