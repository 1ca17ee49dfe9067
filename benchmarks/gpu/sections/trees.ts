import { refitTerrain } from "@samebits/conformance/bench";
import { lumaPeers } from "../../peers/luma.ts";
import { buildTerrain, M, refitBuiltTree, refitCompleteTree, refitInnerNodes, treeWorkloads } from "../../workloads.ts";
import type { GpuFamily } from "../rows.ts";

export const trees: GpuFamily = (rows, lab) => {
  const n = lab.sized;
  return {
    headline: [
      rows.race(refitCompleteTree(n(M)), (rig) => [lumaPeers(rig).refit], 2),
      ...[refitBuiltTree(n(M)), refitInnerNodes(n(M)), buildTerrain(n(M))].map((workload) => rows.device(workload)),
    ],
    trees: [...[refitTerrain(n(M)), ...treeWorkloads(n(M))].map((workload) => rows.device(workload))],
  };
};
