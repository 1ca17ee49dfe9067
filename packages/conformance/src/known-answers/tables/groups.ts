import type { KnownAnswers } from "@samebits/core";
import { histogram } from "../histogram.ts";
import { scatter } from "../scatter.ts";

export const groupsTable = {
  histogram,
  scatter,
} satisfies Partial<KnownAnswers>;
