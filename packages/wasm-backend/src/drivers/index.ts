import type { SerialStep } from "@samebits/core";
import type { Run } from "../run.ts";
import type { Remaining } from "../work.ts";
import { blit } from "./blit.ts";
import type { Driver, Drivers } from "./driver.ts";
import { map } from "./map.ts";
import { scatterMatches } from "./scatter-matches.ts";
import { groupsTable } from "./tables/groups.ts";
import { hashingTable } from "./tables/hashing.ts";
import { queriesTable } from "./tables/queries.ts";
import { selectionTable } from "./tables/selection.ts";
import { sortsTable } from "./tables/sorts.ts";
import { sumsTable } from "./tables/sums.ts";
import { treesTable } from "./tables/trees.ts";
import { clear, copy } from "./transfer.ts";

const DRIVERS: Drivers = {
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
  map,
  scatterMatches,
};

export function startStep(step: SerialStep, run: Run): Remaining {
  return (DRIVERS[step.kind] as Driver<SerialStep>)(step, run);
}
