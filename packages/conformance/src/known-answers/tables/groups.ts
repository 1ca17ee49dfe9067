import type { KnownAnswers } from "@samebits/core";
import { histogram } from "../histogram.ts";
import { reduceByKey, scatter } from "../scatter.ts";

export const groupsTable = {
  histogram,
  reduceByKey,
  scatter,
} satisfies Partial<KnownAnswers>;
