import { histogramOf, scatterWords } from "@samebits/conformance/bench";
import { EVERY_OP, evenBins, totalsByKey } from "../../group-workloads.ts";
import { withinBaseline } from "../../harness/targets.ts";
import { lumaPeers } from "../../peers/luma.ts";
import { histogramOfFloats, K, M } from "../../workloads.ts";
import { unorderedStore } from "../ceilings.ts";
import type { GpuFamily } from "../rows.ts";

export const groups: GpuFamily = (rows, lab) => {
  const n = lab.sized;
  const large = n(16 * M);
  const scatter = scatterWords(large);
  return {
    headline: [
      rows.race(histogramOf(large), (rig) => [lumaPeers(rig).histogram]),
      rows.race(histogramOf(large, 64 * K), (rig) => [lumaPeers(rig).histogram], 2),
      // With 256 groups luma.gl's sums take seconds, since each retries until no other has changed its slot.
      rows.device(totalsByKey(large, 256, "f32", EVERY_OP)),
      ...[4 * K, 64 * K].map((bins) =>
        rows.race(totalsByKey(large, bins, "f32", EVERY_OP), (rig) => [lumaPeers(rig).reduceByKey], 2),
      ),
      rows.device(scatter, {
        target: withinBaseline(2.5),
        baseline: async ({ device, deviceTime }) =>
          unorderedStore(device, (await lab.firstInputOf(scatter)).call.args[1] as Uint32Array, deviceTime),
      }),
    ],
    inputs: [
      rows.against(evenBins(large, "f32"), histogramOf(large), withinBaseline(1.5)),
      rows.against(histogramOfFloats(large), histogramOf(large), withinBaseline(1.5)),
      ...rows.shaped((count, shape) => histogramOf(count, 256, shape)),
      ...rows.shaped((count, shape) => histogramOf(count, 64 * K, shape)),
      ...rows.shaped(scatterWords),
    ],
  };
};
