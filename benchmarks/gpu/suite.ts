import type { Shape } from "../../src/bench/inputs.ts";
import {
  blitBytes,
  hashBytes,
  histogramOf,
  refitTerrain,
  scanWords,
  scatterWords,
  sevenPrimitives,
  sortKeys,
  sortPairs,
  type Workload,
} from "../../src/bench/workloads.ts";
import type { Peer } from "../harness/lab.ts";
import type { Benchmark, SuiteFactory } from "../harness/suite.ts";
import { atMost, withinBaseline } from "../harness/targets.ts";
import { lumaPeers } from "../peers/luma.ts";
import { playCanvasSort } from "../peers/playcanvas.ts";
import { threePrefixSum } from "../peers/three.ts";
import {
  buildTerrain,
  fanOutMatches,
  HARD_SHAPES,
  K,
  M,
  otherOperations,
  refitBuiltTree,
  refitCompleteTree,
  refitInnerNodes,
  scanFlags,
  sortDepths,
  sumFloats,
  treeWorkloads,
} from "../workloads.ts";
import { unorderedStore } from "./ceilings.ts";
import { FULL_HEAT_MS } from "./heater.ts";
import { type Rig, rigOf } from "./rig.ts";
import { type DeviceRowOptions, GpuRows } from "./rows.ts";

const METHOD = `Device time by unquantized timestamp queries, from the start of a library's first compute pass to the \
end of its last, on resident data and a lent device. Median of 21 runs, or of 9 above 5 ms. The card is kept busy \
just before each timing: for 500 ms in the headline, elsewhere until its clocks are up. The "calls" section is wall \
time. Each timed output is compared with the WASM backend's.`;

const sortPeers = (rig: Rig): Peer[] => [playCanvasSort(rig, "automatic"), lumaPeers(rig).sort];

export const gpuSuite: SuiteFactory = async (lab) => {
  const rig = await rigOf(lab, "raised");
  const rows = new GpuRows(lab, rig);
  const n = lab.sized;
  const large = n(16 * M);
  const headline = (workload: Workload, ms: number, options?: DeviceRowOptions): Benchmark =>
    rows.device(workload, { target: atMost(ms), heatMs: FULL_HEAT_MS, ...options });
  const shaped = (make: (count: number, shape?: Shape) => Workload): Benchmark[] =>
    HARD_SHAPES.map((shape) => rows.against(make(large, shape), make(large), withinBaseline(1.25)));
  const scatter = scatterWords(large);
  const each = (workloads: Workload[], options?: DeviceRowOptions): Benchmark[] =>
    workloads.map((workload) => rows.device(workload, options));

  const sections = {
    headline: [
      headline(sortPairs(large), 0.74, { peers: (rig) => [...sortPeers(rig), playCanvasSort(rig, "portable")] }),
      headline(sortPairs(large), 1.6, { limits: "default", peers: sortPeers }),
      headline(sortKeys(large), 0.55, { peers: (rig) => [playCanvasSort(rig, "automatic")] }),
      headline(sortPairs(n(M)), 0.081, { peers: sortPeers }),
      headline(sortPairs(n(64 * K)), 0.037, { peers: sortPeers }),
      headline(scanWords(large), 0.075, { peers: (rig) => [lumaPeers(rig).scan] }),
      headline(scanFlags(large), 0.075, { peers: (rig) => [threePrefixSum(rig)] }),
      headline(histogramOf(large), 0.045, { peers: (rig) => [lumaPeers(rig).histogram] }),
      headline(histogramOf(large, 64 * K), 0.44, { peers: (rig) => [lumaPeers(rig).histogram] }),
      headline(refitCompleteTree(n(M)), 0.093, { peers: (rig) => [lumaPeers(rig).refit] }),
      headline(refitBuiltTree(n(M)), 0.093),
      headline(refitInnerNodes(n(M)), 0.093),
      headline(hashBytes(n(128 * M)), 0.2),
      headline(blitBytes(n(128 * M)), 0.13),
      headline(buildTerrain(n(M)), 0.5),
      headline(fanOutMatches(n(M)), 0.5),
      rows.device(scatter, {
        target: withinBaseline(2.5),
        heatMs: FULL_HEAT_MS,
        baseline: async ({ device }, time) =>
          unorderedStore(device, (await lab.solve(scatter)).call.args[1] as Uint32Array, time),
      }),
    ],
    calls: [
      rows.wall(hashBytes(n(64 * M)), "typed", atMost(9.59)),
      rows.wall(hashBytes(n(256 * M)), "typed", atMost(38.3)),
      rows.wall(sortPairs(large), "reused", atMost(50)),
      rows.wall(sortPairs(large), "typed"),
      rows.wall(sortPairs(large), "resident"),
      rows.wall(sortPairs(n(K)), "reused"),
      rows.wall(sortPairs(n(K)), "resident"),
      ...sevenPrimitives(n(M)).flatMap((workload) => [rows.wall(workload, "reused"), rows.wall(workload, "resident")]),
      rows.recordingCost(sortPairs(n(M)), atMost(0.05)),
      rows.firstSort(n(64 * K)),
    ],
    inputs: [
      ...shaped(sortPairs),
      rows.against(sortDepths(large), sortPairs(large), withinBaseline(1.25)),
      ...shaped(sortKeys),
      ...shaped((count, shape) => histogramOf(count, 256, shape)),
      ...shaped((count, shape) => histogramOf(count, 64 * K, shape)),
      ...shaped(scatterWords),
      rows.against(sumFloats(large), scanWords(large)),
      rows.smallCount(large, n(K), "host"),
      rows.smallCount(large, n(K), "GPU"),
    ],
    trees: each([refitTerrain(n(M)), ...treeWorkloads(n(M))]),
    operations: each(otherOperations(n(4 * M))),
    "default limits": each([sortKeys(large), ...sevenPrimitives(n(4 * M))], { limits: "default" }),
    sizes: each([K, 65_537, 1_000_003, 5_000_011, 64 * M].flatMap((count) => sevenPrimitives(n(count)))),
  };
  return { method: METHOD, gpu: rig.description, sections };
};
