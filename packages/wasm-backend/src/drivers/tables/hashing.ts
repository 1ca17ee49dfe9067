import type { Drivers } from "../driver.ts";
import { hash, hashMany, hashSubtree } from "../hash.ts";

export const hashingTable = {
  hash,
  hashMany,
  hashSubtree,
} satisfies Partial<Drivers>;
