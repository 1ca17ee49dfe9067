import { planHash, planHashMany } from "../hash/plan.ts";
import type { Planners } from "../planner.ts";

export const hashingTable = {
  hash: planHash,
  hashMany: planHashMany,
  hashSubtree: planHash,
} satisfies Partial<Planners>;
