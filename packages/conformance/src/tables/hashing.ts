import {
  hashCases,
  hasherCases,
  hashManyCases,
  hashSubtreeCases,
  mergeSubtreesCases,
  typicalHash,
  typicalHasher,
  typicalHashMany,
  typicalHashSubtree,
  typicalMergeSubtrees,
} from "../cases/hash.ts";
import type { Definitions } from "../definition.ts";
import { createHasher, hash, hashMany, hashSubtree, mergeSubtrees } from "../reference/hash.ts";

export const hashingTable = {
  hash: { reference: hash, cases: hashCases, typical: typicalHash },
  createHasher: { reference: createHasher, cases: hasherCases, typical: typicalHasher },
  hashMany: { reference: hashMany, cases: hashManyCases, typical: typicalHashMany },
  hashSubtree: { reference: hashSubtree, cases: hashSubtreeCases, typical: typicalHashSubtree },
  mergeSubtrees: { reference: mergeSubtrees, cases: mergeSubtreesCases, typical: typicalMergeSubtrees },
} satisfies Partial<Definitions>;
