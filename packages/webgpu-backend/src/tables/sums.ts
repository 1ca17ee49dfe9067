import type { Planners } from "../planner.ts";
import { planReduceSegments, planScan } from "../scan/plan.ts";

export const sumsTable = {
  scan: planScan,
  reduceSegments: planReduceSegments,
} satisfies Partial<Planners>;
