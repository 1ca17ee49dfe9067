import { meshBvhOnGpu } from "../../peers/gpu-rays.ts";
import { overlappingBoxes, RAY_KINDS, raysAtDragon } from "../../query-workloads.ts";
import { M } from "../../workloads.ts";
import type { GpuFamily } from "../rows.ts";

export const queries: GpuFamily = (rows, lab) => {
  const n = lab.sized;
  const size = lab.shrink > 1 ? 4 : 1;
  return {
    queries: [
      ...RAY_KINDS.map((kind) => rows.race(raysAtDragon(n(4 * M), kind, size), (rig) => [meshBvhOnGpu(rig)], 1)),
      rows.device(raysAtDragon(n(1024), "scattered", size)),
      rows.device(overlappingBoxes(n(M), "even")),
    ],
  };
};
