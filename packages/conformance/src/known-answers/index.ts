import type { KnownAnswers } from "@samebits/core";
import { blit, clear, copy, raise, widen } from "./bytes.ts";
import { hash, hashMany, hashSubtree } from "./hashes.ts";
import { map } from "./map.ts";
import { countHits, fillCells, listHits } from "./matches.ts";
import { compact, gather, radixSort, scatter } from "./moves.ts";
import { histogram, reduceSegments, scan } from "./totals.ts";
import { hierarchy, morton, refit } from "./trees.ts";

/** For each kind of step, the miniatures by which a GPU proves its kernels before they get real data. */
export const knownAnswers: KnownAnswers = {
  blit,
  clear,
  compact,
  copy,
  countHits,
  fillCells,
  gather,
  hash,
  hashMany,
  hashSubtree,
  hierarchy,
  histogram,
  listHits,
  map,
  morton,
  radixSort,
  raise,
  reduceSegments,
  refit,
  scan,
  scatter,
  widen,
};
