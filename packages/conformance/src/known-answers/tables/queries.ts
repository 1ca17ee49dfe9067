import type { KnownAnswers } from "@samebits/core";

export const queriesTable = {} satisfies Partial<KnownAnswers>;
