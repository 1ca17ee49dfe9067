import { sortPairs } from "@samebits/conformance/bench";
import { withinBaseline } from "../../harness/targets.ts";
import { runsOfWords, searchWords, topOfEach, topScores, topWords } from "../../selection-workloads.ts";
import { K, M } from "../../workloads.ts";
import type { GpuFamily } from "../rows.ts";

export const selection: GpuFamily = (rows, lab) => {
  const n = lab.sized;
  const large = n(16 * M);
  return {
    selection: [
      rows.against(topWords(large), sortPairs(large), withinBaseline(0.25)),
      ...rows.shaped(topWords),
      rows.device(topScores(50, n(150_000), Float32Array)),
      rows.device(topOfEach(50, 64, n(150_000))),
      rows.device(searchWords(n(M), n(M))),
      ...[2, K].map((length) => rows.device(runsOfWords(large, length))),
    ],
  };
};
