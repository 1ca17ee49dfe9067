import { planHierarchy, planMorton } from "../bvh/build.ts";
import { planRefit } from "../bvh/refit.ts";
import type { Planners } from "../planner.ts";

export const treesTable = {
  hierarchy: planHierarchy,
  morton: planMorton,
  refit: planRefit,
} satisfies Partial<Planners>;
