import type { Step, StepOf } from "@samebits/core";
import type { Run, Work } from "../work.ts";
import { blit } from "./blit.ts";
import { hierarchy, morton } from "./build-bvh.ts";
import { compact } from "./compact.ts";
import { gather } from "./gather.ts";
import { hash, hashMany, hashSubtree } from "./hash.ts";
import { histogram } from "./histogram.ts";
import { refit } from "./refit.ts";
import { reduceSegments, scan } from "./scan.ts";
import { scatter } from "./scatter.ts";
import { scatterMatches } from "./scatter-matches.ts";
import { radixSort } from "./sort.ts";
import { clear, flag, widen } from "./transfer.ts";

type Driver<S> = ((step: S, run: Run) => Work) | ((step: S, run: Run) => void);

const DRIVERS: { readonly [Kind in Step["kind"]]: Driver<StepOf<Kind>> } = {
  blit,
  clear,
  compact,
  flag,
  gather,
  hash,
  hashMany,
  hashSubtree,
  hierarchy,
  histogram,
  morton,
  radixSort,
  reduceSegments,
  refit,
  scan,
  scatter,
  scatterMatches,
  widen,
};

/** Returns the step's jobs, or nothing if it is already done. */
export function startStep(step: Step, run: Run): Work | undefined {
  return (DRIVERS[step.kind] as Driver<Step>)(step, run) as Work | undefined;
}
