import { scanWords } from "@samebits/conformance/bench";
import { lumaPeers } from "../../peers/luma.ts";
import { threePrefixSum } from "../../peers/three.ts";
import { M, scanFlags, scanWrapping, sumFloats } from "../../workloads.ts";
import type { GpuFamily } from "../rows.ts";

export const sums: GpuFamily = (rows, lab) => {
  const n = lab.sized;
  const large = n(16 * M);
  return {
    headline: [
      rows.race(scanWords(large), (rig) => [lumaPeers(rig).scan]),
      rows.race(scanWrapping(large), (rig) => [lumaPeers(rig).scan]),
      rows.race(scanFlags(large), (rig) => [lumaPeers(rig).scan, threePrefixSum(rig)]),
    ],
    inputs: [rows.against(sumFloats(large), scanWords(large))],
  };
};
