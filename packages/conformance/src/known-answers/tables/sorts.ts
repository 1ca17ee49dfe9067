import type { KnownAnswers } from "@samebits/core";
import { radixSort } from "../sort.ts";

export const sortsTable = {
  radixSort,
} satisfies Partial<KnownAnswers>;
