import type { KnownAnswers } from "@samebits/core";
import { hierarchy, refit, treeKeys, triangleBoxes } from "../trees.ts";

export const treesTable = {
  hierarchy,
  refit,
  treeKeys,
  triangleBoxes,
} satisfies Partial<KnownAnswers>;
