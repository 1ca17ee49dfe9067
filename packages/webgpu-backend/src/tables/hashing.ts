import { planHash, planHashMany, planHashSubtree } from "../hash/plan.ts";
import type { Planners } from "../planner.ts";

export const hashingTable = {
  hash: planHash,
  hashMany: planHashMany,
  hashSubtree: planHashSubtree,
} satisfies Partial<Planners>;
