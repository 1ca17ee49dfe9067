import type { Planners } from "../planner.ts";
import { planRadixSort } from "../radix-sort/plan.ts";

export const sortsTable = {
  radixSort: planRadixSort,
} satisfies Partial<Planners>;
