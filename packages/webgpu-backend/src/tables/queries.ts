import type { Planners } from "../planner.ts";
import { planFindPairs, planLink, planRaycast } from "../queries/plan.ts";

export const queriesTable = {
  findPairs: planFindPairs,
  link: planLink,
  raycast: planRaycast,
} satisfies Partial<Planners>;
