import type { KnownAnswers } from "@samebits/core";
import { blit, clear, copy } from "./bytes.ts";
import { hash, hashMany, hashSubtree } from "./hashes.ts";
import { histogram } from "./histogram.ts";
import { map } from "./map.ts";
import { countHits, fillCells, listHits } from "./matches.ts";
import { compact, gather } from "./moves.ts";
import { findPairs, link, raycast } from "./queries.ts";
import { reduceByKey, scatter } from "./scatter.ts";
import { runs, searchSorted, topK } from "./selection.ts";
import { radixSort } from "./sort.ts";
import { reduceSegments, scan } from "./totals.ts";
import { hierarchy, refit, treeKeys, triangleBoxes } from "./trees.ts";

/** For each kind of step, the miniatures by which a GPU proves its kernels before they get real data. */
export const knownAnswers: KnownAnswers = {
  histogram,
  reduceByKey,
  scatter,
  hash,
  hashMany,
  hashSubtree,
  findPairs,
  link,
  raycast,
  compact,
  gather,
  runs,
  searchSorted,
  topK,
  radixSort,
  scan,
  reduceSegments,
  hierarchy,
  refit,
  treeKeys,
  triangleBoxes,
  blit,
  clear,
  copy,
  countHits,
  fillCells,
  listHits,
  map,
};
