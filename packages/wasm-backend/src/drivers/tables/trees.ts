import { hierarchy, treeKeys, triangleBoxes } from "../build-bvh.ts";
import type { Drivers } from "../driver.ts";
import { refit } from "../refit.ts";

export const treesTable = {
  hierarchy,
  refit,
  treeKeys,
  triangleBoxes,
} satisfies Partial<Drivers>;
