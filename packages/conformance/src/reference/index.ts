import type { Backend } from "../backend.ts";
import { blit } from "./blit.ts";
import { buildBvh } from "./build-bvh.ts";
import { createHasher, hash, hashMany } from "./hash.ts";
import { histogram } from "./histogram.ts";
import { scatterMatches } from "./matches.ts";
import { loadBvh, refit } from "./refit.ts";
import { reduce, scan } from "./scan.ts";
import { compact, gather, scatter } from "./scatter.ts";
import { countingSort, radixSort } from "./sort.ts";

/** The definition of every operation: serial, slow, and sharing no logic with the real backends. */
export const referenceBackend: Backend = {
  info: { backend: "reference" },
  hash,
  hashMany,
  createHasher,
  blit,
  histogram,
  scan,
  reduce,
  radixSort,
  countingSort,
  scatter,
  gather,
  compact,
  scatterMatches,
  loadBvh,
  refit,
  buildBvh,
};
