import { compactCases, gatherCases, typicalCompact, typicalGather } from "../cases/gather.ts";
import type { Definitions } from "../definition.ts";
import { compact, gather } from "../reference/gather.ts";

export const selectionTable = {
  compact: { reference: compact, cases: compactCases, typical: typicalCompact },
  gather: { reference: gather, cases: gatherCases, typical: typicalGather },
} satisfies Partial<Definitions>;
