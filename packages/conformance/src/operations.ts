// Pairs each operation's reference with its cases. An operation that core has and this list lacks is a compile error.
import { ComputeError } from "@samebits/core";
import type { Backend, Operation } from "./backend.ts";
import { blitCases, typicalBlit } from "./cases/blit.ts";
import { buildBvhCases, refitCases, typicalBuildBvh, typicalRefit } from "./cases/bvh.ts";
import type { Case, Tier, Typical } from "./cases/case.ts";
import { hashCases, hasherCases, hashManyCases, typicalHash, typicalHasher, typicalHashMany } from "./cases/hash.ts";
import { histogramCases, typicalHistogram } from "./cases/histogram.ts";
import { mapCases, typicalMap } from "./cases/map.ts";
import { scatterMatchesCases, typicalScatterMatches } from "./cases/matches.ts";
import { reduceCases, scanCases, typicalReduce, typicalScan } from "./cases/scan.ts";
import {
  compactCases,
  gatherCases,
  scatterCases,
  typicalCompact,
  typicalGather,
  typicalScatter,
} from "./cases/scatter.ts";
import { countingSortCases, radixSortCases, typicalCountingSort, typicalRadixSort } from "./cases/sort.ts";
import { blit } from "./reference/blit.ts";
import { buildBvh } from "./reference/build-bvh.ts";
import { createHasher, hash, hashMany } from "./reference/hash.ts";
import { histogram } from "./reference/histogram.ts";
import { map } from "./reference/map.ts";
import { scatterMatches } from "./reference/matches.ts";
import { loadBvh, refit } from "./reference/refit.ts";
import { reduce, scan } from "./reference/scan.ts";
import { compact, gather, scatter } from "./reference/scatter.ts";
import { countingSort, radixSort } from "./reference/sort.ts";

interface Definition<Op extends Operation> {
  readonly reference: Backend[Op];
  readonly cases: (tier: Tier, expressions: number | undefined) => Case[];
  readonly typical: Typical<Op>;
}

export const DEFINITIONS: { readonly [Op in Operation]: Definition<Op> } = {
  hash: { reference: hash, cases: hashCases, typical: typicalHash },
  createHasher: { reference: createHasher, cases: hasherCases, typical: typicalHasher },
  hashMany: { reference: hashMany, cases: hashManyCases, typical: typicalHashMany },
  blit: { reference: blit, cases: blitCases, typical: typicalBlit },
  histogram: { reference: histogram, cases: histogramCases, typical: typicalHistogram },
  scan: { reference: scan, cases: scanCases, typical: typicalScan },
  reduce: { reference: reduce, cases: reduceCases, typical: typicalReduce },
  radixSort: { reference: radixSort, cases: radixSortCases, typical: typicalRadixSort },
  countingSort: { reference: countingSort, cases: countingSortCases, typical: typicalCountingSort },
  scatter: { reference: scatter, cases: scatterCases, typical: typicalScatter },
  gather: { reference: gather, cases: gatherCases, typical: typicalGather },
  compact: { reference: compact, cases: compactCases, typical: typicalCompact },
  map: { reference: map, cases: mapCases, typical: typicalMap },
  scatterMatches: { reference: scatterMatches, cases: scatterMatchesCases, typical: typicalScatterMatches },
  refit: { reference: refit, cases: refitCases, typical: typicalRefit },
  buildBvh: { reference: buildBvh, cases: buildBvhCases, typical: typicalBuildBvh },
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
