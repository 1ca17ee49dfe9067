import type { KnownAnswers } from "@samebits/core";
import { compact, gather } from "../moves.ts";

export const selectionTable = {
  compact,
  gather,
} satisfies Partial<KnownAnswers>;
