import { planHierarchy, planTreeKeys, planTriangleBoxes } from "../bvh/build.ts";
import { planRefit } from "../bvh/refit.ts";
import type { Planners } from "../planner.ts";

export const treesTable = {
  hierarchy: planHierarchy,
  refit: planRefit,
  treeKeys: planTreeKeys,
  triangleBoxes: planTriangleBoxes,
} satisfies Partial<Planners>;
