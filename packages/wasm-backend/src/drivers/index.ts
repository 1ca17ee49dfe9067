import type { SerialStep, StepOf } from "@samebits/core";
import type { Run } from "../run.ts";
import type { Remaining } from "../work.ts";
import { blit } from "./blit.ts";
import { hierarchy, morton } from "./build-bvh.ts";
import { compact } from "./compact.ts";
import { gather } from "./gather.ts";
import { hash, hashMany, hashSubtree } from "./hash.ts";
import { histogram } from "./histogram.ts";
import { map } from "./map.ts";
import { refit } from "./refit.ts";
import { reduceSegments, scan } from "./scan.ts";
import { scatter } from "./scatter.ts";
import { scatterMatches } from "./scatter-matches.ts";
import { countingSort, radixSort } from "./sort.ts";
import { clear, copy, raise, widen } from "./transfer.ts";

type Driver<S> = (step: S, run: Run) => Remaining;

const DRIVERS: { readonly [Kind in SerialStep["kind"]]: Driver<StepOf<Kind>> } = {
  blit,
  clear,
  compact,
  copy,
  countingSort,
  gather,
  hash,
  hashMany,
  hashSubtree,
  hierarchy,
  histogram,
  map,
  morton,
  radixSort,
  raise,
  reduceSegments,
  refit,
  scan,
  scatter,
  scatterMatches,
  widen,
};

export function startStep(step: SerialStep, run: Run): Remaining {
  return (DRIVERS[step.kind] as Driver<SerialStep>)(step, run);
}
