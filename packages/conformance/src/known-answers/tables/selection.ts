import type { KnownAnswers } from "@samebits/core";
import { compact, gather } from "../moves.ts";
import { runs, searchSorted, topK } from "../selection.ts";

export const selectionTable = {
  compact,
  gather,
  runs,
  searchSorted,
  topK,
} satisfies Partial<KnownAnswers>;
