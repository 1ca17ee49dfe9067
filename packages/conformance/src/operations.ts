// Pairs each operation's reference with its cases. An operation that core has and this list lacks is a compile error.

import { ComputeError } from "@samebits/core";
import type { Backend, Operation } from "./backend.ts";
import { blitCases, typicalBlit } from "./cases/blit.ts";
import { buildBvhCases, refitCases, typicalBuildBvh, typicalRefit } from "./cases/bvh.ts";
import type { Case, Tier, Typical } from "./cases/case.ts";
import { distinctCases, typicalDistinct } from "./cases/distinct.ts";
import { compactCases, gatherCases, typicalCompact, typicalGather } from "./cases/gather.ts";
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
} from "./cases/hash.ts";
import { histogramCases, typicalHistogram } from "./cases/histogram.ts";
import { mapCases, typicalMap } from "./cases/map.ts";
import { scatterMatchesCases, typicalScatterMatches } from "./cases/matches.ts";
import { overlapsCases, typicalOverlaps } from "./cases/overlaps.ts";
import { raycastCases, typicalRaycast } from "./cases/raycast.ts";
import { reduceByKeyCases, typicalReduceByKey } from "./cases/reduce-by-key.ts";
import { reduceCases, scanCases, typicalReduce, typicalScan } from "./cases/scan.ts";
import { scatterCases, typicalScatter } from "./cases/scatter.ts";
import {
  runsCases,
  searchSortedCases,
  topKCases,
  typicalRuns,
  typicalSearchSorted,
  typicalTopK,
} from "./cases/selection.ts";
import { countingSortCases, radixSortCases, typicalCountingSort, typicalRadixSort } from "./cases/sort.ts";
import { sortPathCases } from "./cases/sort-paths.ts";
import { blit } from "./reference/blit.ts";
import { buildBvh } from "./reference/build-bvh.ts";
import { distinct } from "./reference/distinct.ts";
import { compact, gather } from "./reference/gather.ts";
import { createHasher, hash, hashMany, hashSubtree, mergeSubtrees } from "./reference/hash.ts";
import { histogram } from "./reference/histogram.ts";
import { map } from "./reference/map.ts";
import { scatterMatches } from "./reference/matches.ts";
import { overlaps, raycast } from "./reference/queries.ts";
import { reduceByKey } from "./reference/reduce-by-key.ts";
import { loadBvh, refit } from "./reference/refit.ts";
import { reduce, scan } from "./reference/scan.ts";
import { scatter } from "./reference/scatter.ts";
import { runs, searchSorted, topK } from "./reference/selection.ts";
import { countingSort, radixSort } from "./reference/sort.ts";

interface Definition<Op extends Operation> {
  readonly reference: Backend[Op];
  readonly cases: (tier: Tier, expressions: number | undefined) => Case[];
  readonly typical: Typical<Op>;
}

type Definitions = { readonly [Op in Operation]: Definition<Op> };

export const DEFINITIONS: Definitions = {
  distinct: { reference: distinct, cases: distinctCases, typical: typicalDistinct },
  histogram: { reference: histogram, cases: histogramCases, typical: typicalHistogram },
  reduceByKey: { reference: reduceByKey, cases: reduceByKeyCases, typical: typicalReduceByKey },
  scatter: { reference: scatter, cases: scatterCases, typical: typicalScatter },
  hash: { reference: hash, cases: hashCases, typical: typicalHash },
  createHasher: { reference: createHasher, cases: hasherCases, typical: typicalHasher },
  hashMany: { reference: hashMany, cases: hashManyCases, typical: typicalHashMany },
  hashSubtree: { reference: hashSubtree, cases: hashSubtreeCases, typical: typicalHashSubtree },
  mergeSubtrees: { reference: mergeSubtrees, cases: mergeSubtreesCases, typical: typicalMergeSubtrees },
  raycast: { reference: raycast, cases: raycastCases, typical: typicalRaycast },
  overlaps: { reference: overlaps, cases: overlapsCases, typical: typicalOverlaps },
  compact: { reference: compact, cases: compactCases, typical: typicalCompact },
  gather: { reference: gather, cases: gatherCases, typical: typicalGather },
  runs: { reference: runs, cases: runsCases, typical: typicalRuns },
  searchSorted: { reference: searchSorted, cases: searchSortedCases, typical: typicalSearchSorted },
  topK: { reference: topK, cases: topKCases, typical: typicalTopK },
  radixSort: {
    reference: radixSort,
    cases: () => [...radixSortCases(), ...sortPathCases()],
    typical: typicalRadixSort,
  },
  countingSort: { reference: countingSort, cases: countingSortCases, typical: typicalCountingSort },
  scan: { reference: scan, cases: scanCases, typical: typicalScan },
  reduce: { reference: reduce, cases: reduceCases, typical: typicalReduce },
  refit: { reference: refit, cases: refitCases, typical: typicalRefit },
  buildBvh: { reference: buildBvh, cases: buildBvhCases, typical: typicalBuildBvh },
  blit: { reference: blit, cases: blitCases, typical: typicalBlit },
  map: { reference: map, cases: mapCases, typical: typicalMap },
  scatterMatches: { reference: scatterMatches, cases: scatterMatchesCases, typical: typicalScatterMatches },
};

const references = Object.entries(DEFINITIONS).map(([name, { reference }]) => [name, reference]);

/** The definition of every operation: serial, slow, and sharing no logic with the real backends. */
export const referenceBackend: Backend = { info: { backend: "reference" }, loadBvh, ...Object.fromEntries(references) };

const TIERS: readonly Tier[] = ["quick", "standard", "large"];

/** The cases of a tier. Their inputs are made only when asked for. For `expressions`, see `ConformanceOptions`. */
export function conformanceCases(tier: Tier = "standard", expressions?: number): Case[] {
  if (!TIERS.includes(tier)) {
    throw new ComputeError("INVALID_ARGUMENT", `tier is "${tier}"; expected one of ${TIERS.join(", ")}`);
  }
  return Object.values(DEFINITIONS)
    .flatMap(({ cases }) => cases(tier, expressions))
    .filter((testCase) => TIERS.indexOf(testCase.tier) <= TIERS.indexOf(tier));
}
