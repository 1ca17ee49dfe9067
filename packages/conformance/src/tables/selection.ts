import { compactCases, gatherCases, typicalCompact, typicalGather } from "../cases/gather.ts";
import {
  runsCases,
  searchSortedCases,
  topKCases,
  typicalRuns,
  typicalSearchSorted,
  typicalTopK,
} from "../cases/selection.ts";
import type { Definitions } from "../definition.ts";
import { compact, gather } from "../reference/gather.ts";
import { runs, searchSorted, topK } from "../reference/selection.ts";

export const selectionTable = {
  compact: { reference: compact, cases: compactCases, typical: typicalCompact },
  gather: { reference: gather, cases: gatherCases, typical: typicalGather },
  runs: { reference: runs, cases: runsCases, typical: typicalRuns },
  searchSorted: { reference: searchSorted, cases: searchSortedCases, typical: typicalSearchSorted },
  topK: { reference: topK, cases: topKCases, typical: typicalTopK },
} satisfies Partial<Definitions>;
