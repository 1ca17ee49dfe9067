import type { KnownAnswers } from "@samebits/core";
import { hash, hashMany, hashSubtree } from "../hashes.ts";

export const hashingTable = {
  hash,
  hashMany,
  hashSubtree,
} satisfies Partial<KnownAnswers>;
