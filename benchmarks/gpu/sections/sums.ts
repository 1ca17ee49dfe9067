import { scanWords } from "@samebits/conformance/bench";
import { lumaPeers } from "../../peers/luma.ts";
import { threePrefixSum } from "../../peers/three.ts";
import { sampleTokens, TOP_50, TOP_P } from "../../sampling-job.ts";
import { sumColumn } from "../../sum-workloads.ts";
import { M, scanFlags, scanWrapping, sumFloats, sumSoftmax } from "../../workloads.ts";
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
    jobs: [TOP_50, TOP_P].map((sampling) => rows.job(sampleTokens(n(150_000), "f32", sampling), "raised")),
    inputs: [
      rows.against(sumFloats(large), scanWords(large)),
      rows.against(sumSoftmax(large), sumFloats(large)),
      ...(["byte flags", "i64", "f64"] as const).flatMap((column) => [
        rows.device(sumColumn("scan", column, n(4 * M))),
        rows.device(sumColumn("reduce", column, n(4 * M))),
      ]),
    ],
  };
};
