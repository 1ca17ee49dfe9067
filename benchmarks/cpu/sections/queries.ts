import type { Workload } from "@samebits/conformance/bench";
import type { Benchmark } from "../../harness/suite.ts";
import { fasterThanPeer } from "../../harness/targets.ts";
import { BOX_INTERSECT, MESH_BVH_RAYS, RAPIER_RAYS } from "../../peers/queries.ts";
import {
  BOX_KINDS,
  buildAndPair,
  castAndRead,
  overlappingBoxes,
  RAY_KINDS,
  raysAtDragon,
} from "../../query-workloads.ts";
import { M } from "../../workloads.ts";
import type { CpuFamily } from "../rows.ts";

const RAY_PEERS = [MESH_BVH_RAYS, RAPIER_RAYS];

export const queries: CpuFamily = {
  peers: [...RAY_PEERS, BOX_INTERSECT],
  sections(rows, lab) {
    const n = lab.sized;
    const rays = (workload: Workload, times: number, threads = 1): Benchmark =>
      rows.program(workload, castAndRead, RAY_PEERS, fasterThanPeer(times), threads);
    const pairs = (boxes: Workload, times: number, threads = 1): Benchmark => {
      const workload = { ...boxes, name: `${boxes.name}, build included` };
      return rows.program(workload, buildAndPair, [BOX_INTERSECT], fasterThanPeer(times), threads);
    };
    return {
      queries: [
        ...RAY_KINDS.flatMap((kind) => ([1, 3] as const).map((size) => rays(raysAtDragon(n(100_000), kind, size), 2))),
        rays(raysAtDragon(n(M), "scattered", 2), 3, 2),
        ...BOX_KINDS.map((kind) => pairs(overlappingBoxes(n(100_000), kind), 5)),
      ],
    };
  },
};
