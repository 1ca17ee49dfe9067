import type { KnownAnswers } from "@samebits/core";
import { reduceSegments, scan } from "../totals.ts";

export const sumsTable = {
  scan,
  reduceSegments,
} satisfies Partial<KnownAnswers>;
