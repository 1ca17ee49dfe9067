import type { KnownAnswers } from "@samebits/core";
import { hierarchy, morton, refit } from "../trees.ts";

export const treesTable = {
  hierarchy,
  morton,
  refit,
} satisfies Partial<KnownAnswers>;
