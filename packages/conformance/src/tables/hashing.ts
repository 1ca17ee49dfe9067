import { hashCases, hasherCases, hashManyCases, typicalHash, typicalHasher, typicalHashMany } from "../cases/hash.ts";
import type { Definitions } from "../definition.ts";
import { createHasher, hash, hashMany } from "../reference/hash.ts";

export const hashingTable = {
  hash: { reference: hash, cases: hashCases, typical: typicalHash },
  createHasher: { reference: createHasher, cases: hasherCases, typical: typicalHasher },
  hashMany: { reference: hashMany, cases: hashManyCases, typical: typicalHashMany },
} satisfies Partial<Definitions>;
