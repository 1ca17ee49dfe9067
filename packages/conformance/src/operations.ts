// Pairs each operation's reference with its cases. An operation that core has and this list lacks is a compile error.

import { ComputeError } from "@samebits/core";
import type { Backend } from "./backend.ts";
import { blitCases, typicalBlit } from "./cases/blit.ts";
import type { Case, Tier } from "./cases/case.ts";
import { mapCases, typicalMap } from "./cases/map.ts";
import { scatterMatchesCases, typicalScatterMatches } from "./cases/matches.ts";
import type { Definitions } from "./definition.ts";
import { blit } from "./reference/blit.ts";
import { map } from "./reference/map.ts";
import { scatterMatches } from "./reference/matches.ts";
import { loadBvh } from "./reference/refit.ts";
import { groupsTable } from "./tables/groups.ts";
import { hashingTable } from "./tables/hashing.ts";
import { queriesTable } from "./tables/queries.ts";
import { selectionTable } from "./tables/selection.ts";
import { sortsTable } from "./tables/sorts.ts";
import { sumsTable } from "./tables/sums.ts";
import { treesTable } from "./tables/trees.ts";

export const DEFINITIONS: Definitions = {
  ...groupsTable,
  ...hashingTable,
  ...queriesTable,
  ...selectionTable,
  ...sortsTable,
  ...sumsTable,
  ...treesTable,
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
