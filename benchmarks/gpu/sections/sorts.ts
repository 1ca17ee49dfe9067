import { sortKeys, sortPairs } from "@samebits/conformance/bench";
import type { Peer } from "../../harness/lab.ts";
import { withinBaseline } from "../../harness/targets.ts";
import { lumaPeers } from "../../peers/luma.ts";
import { playCanvasSort } from "../../peers/playcanvas.ts";
import { sortUnevenPairs, sortUnevenSegments, UNEVEN_KEYS } from "../../uneven-sorts.ts";
import { K, M, sortDepths, sortNarrowPairs, sortSegments, sortTimestamps, sortWideKeys } from "../../workloads.ts";
import type { Rig } from "../rig.ts";
import type { GpuFamily } from "../rows.ts";

const sortPeers = (rig: Rig): Peer[] => [playCanvasSort(rig, "automatic"), lumaPeers(rig).sort];

export const sorts: GpuFamily = (rows, lab, rig) => {
  const n = lab.sized;
  const large = n(16 * M);
  const pairs = sortPairs(large);
  /** On the device that has all the card's limits, whichever device this library is on. */
  const playCanvas = (): Peer[] => [playCanvasSort(rig, "automatic")];
  return {
    headline: [
      rows.race(pairs, (rig) => [...sortPeers(rig), playCanvasSort(rig, "portable")], 2),
      rows.race(pairs, playCanvas, 2, "32 KiB"),
      rows.race(pairs, sortPeers, undefined, "default"),
      rows.race(sortDepths(large), playCanvas, 1.8),
      rows.race(sortDepths(large), playCanvas, 1.8, "32 KiB"),
      rows.race(sortPairs(n(M)), sortPeers, 2.5),
      rows.race(sortPairs(n(64 * K)), sortPeers),
      // No peer sorts keys alone.
      rows.device(sortKeys(large)),
    ],
    inputs: [
      ...rows.shaped(sortPairs),
      ...UNEVEN_KEYS.map((keys) => rows.against(sortUnevenPairs(large, keys), pairs)),
      rows.against(sortUnevenSegments(large, "Zipf", 2400), pairs),
      rows.against(sortNarrowPairs(large), pairs, withinBaseline(0.75)),
      ...[sortWideKeys(large), sortTimestamps(large)].map((sort) => rows.against(sort, pairs, withinBaseline(1.7))),
      ...[32, K].map((each) => rows.against(sortSegments(large, each), pairs, withinBaseline(0.45))),
      ...rows.shaped(sortKeys),
      rows.smallCount(large, n(K), "host"),
      rows.smallCount(large, n(K), "GPU"),
      rows.smallCount(large, n(50_000), "GPU", n(64 * K), withinBaseline(1.5)),
    ],
  };
};
