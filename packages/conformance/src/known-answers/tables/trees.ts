import type { KnownAnswers } from "@samebits/core";
import { hierarchy, treeKeys, triangleBoxes, refit } from "../trees.ts";

export const treesTable = {
  hierarchy,
  refit,
  treeKeys,
  triangleBoxes,
} satisfies Partial<KnownAnswers>;
