import type { SerialStep, StepOf } from "@samebits/core";
import type { Run } from "../run.ts";
import type { Remaining } from "../work.ts";
import { blit } from "./blit.ts";
import { hierarchy, treeKeys, triangleBoxes } from "./build-bvh.ts";
import { compact } from "./compact.ts";
import { gather } from "./gather.ts";
import { histogram } from "./groups/histogram.ts";
import { dropRepeats } from "./groups/repeats.ts";
import { scatter } from "./groups/scatter.ts";
import { reduceByKey } from "./groups/totals.ts";
import { hash, hashMany, hashSubtree } from "./hash.ts";
import { map } from "./map.ts";
import { findPairs, link, raycast } from "./queries.ts";
import { refit } from "./refit.ts";
import { runs } from "./runs.ts";
import { reduceSegments, scan } from "./scan.ts";
import { scatterMatches } from "./scatter-matches.ts";
import { searchSorted } from "./search-sorted.ts";
import { countingSort, radixSort } from "./sort.ts";
import { topK } from "./top-k.ts";
import { clear, copy } from "./transfer.ts";

type Driver<S> = (step: S, run: Run) => Remaining;

type Drivers = { readonly [Kind in SerialStep["kind"]]: Driver<StepOf<Kind>> };

const DRIVERS: Drivers = {
  dropRepeats,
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
  countingSort,
  scan,
  reduceSegments,
  hierarchy,
  refit,
  treeKeys,
  triangleBoxes,
  blit,
  clear,
  copy,
  map,
  scatterMatches,
};

export function startStep(step: SerialStep, run: Run): Remaining {
  return (DRIVERS[step.kind] as Driver<SerialStep>)(step, run);
}
