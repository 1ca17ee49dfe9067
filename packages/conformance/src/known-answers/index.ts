import type { KnownAnswers } from "@samebits/core";
import { blit, clear, copy } from "./bytes.ts";
import { map } from "./map.ts";
import { countHits, fillCells, listHits } from "./matches.ts";
import { groupsTable } from "./tables/groups.ts";
import { hashingTable } from "./tables/hashing.ts";
import { queriesTable } from "./tables/queries.ts";
import { selectionTable } from "./tables/selection.ts";
import { sortsTable } from "./tables/sorts.ts";
import { sumsTable } from "./tables/sums.ts";
import { treesTable } from "./tables/trees.ts";

/** For each kind of step, the miniatures by which a GPU proves its kernels before they get real data. */
export const knownAnswers: KnownAnswers = {
  ...groupsTable,
  ...hashingTable,
  ...queriesTable,
  ...selectionTable,
  ...sortsTable,
  ...sumsTable,
  ...treesTable,
  blit,
  clear,
  copy,
  countHits,
  fillCells,
  listHits,
  map,
};
