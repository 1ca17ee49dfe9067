import { meshBvhOnGpu } from "../../peers/gpu-rays.ts";
import { overlappingBoxes, RAY_KINDS, raysAtDragon } from "../../query-workloads.ts";
import { M } from "../../workloads.ts";
import type { GpuFamily } from "../rows.ts";

export const queries: GpuFamily = (rows, lab) => {
  const n = lab.sized;
  return {
    queries: [
      ...RAY_KINDS.map((kind) => rows.race(raysAtDragon(n(4 * M), kind, 1), (rig) => [meshBvhOnGpu(rig)], 1)),
      rows.device(raysAtDragon(n(1024), "scattered", 1)),
      rows.device(overlappingBoxes(n(M), "even")),
    ],
  };
};
