import { planCompact } from "../compact/plan.ts";
import { planGather } from "../gather/plan.ts";
import type { Planners } from "../planner.ts";

export const selectionTable = {
  compact: planCompact,
  gather: planGather,
} satisfies Partial<Planners>;
