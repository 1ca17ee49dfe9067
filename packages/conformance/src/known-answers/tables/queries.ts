import type { KnownAnswers } from "@samebits/core";
import { findPairs, link, raycast } from "../queries.ts";

export const queriesTable = { findPairs, link, raycast } satisfies Partial<KnownAnswers>;
