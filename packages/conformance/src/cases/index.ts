import { ComputeError } from "@samebits/core";
import { blitCases } from "./blit.ts";
import { buildBvhCases, refitCases } from "./bvh.ts";
import type { Case, Tier } from "./case.ts";
import { hashCases, hasherCases, hashManyCases } from "./hash.ts";
import { histogramCases } from "./histogram.ts";
import { scatterMatchesCases } from "./matches.ts";
import { reduceCases, scanCases } from "./scan.ts";
import { compactCases, gatherCases, scatterCases } from "./scatter.ts";
import { countingSortCases, radixSortCases } from "./sort.ts";

const TIERS: readonly Tier[] = ["quick", "standard", "large"];

/** The cases of a tier. Their inputs are made only when asked for. */
export function conformanceCases(tier: Tier = "standard"): Case[] {
  if (!TIERS.includes(tier)) {
    throw new ComputeError("INVALID_ARGUMENT", `tier is "${tier}"; expected one of ${TIERS.join(", ")}`);
  }
  return [
    hashCases,
    hasherCases,
    hashManyCases,
    blitCases,
    histogramCases,
    scanCases,
    reduceCases,
    radixSortCases,
    countingSortCases,
    scatterCases,
    gatherCases,
    compactCases,
    scatterMatchesCases,
    refitCases,
    buildBvhCases,
  ]
    .flatMap((cases) => cases())
    .filter((testCase) => TIERS.indexOf(testCase.tier) <= TIERS.indexOf(tier));
}
