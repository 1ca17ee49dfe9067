import type { Shape } from "@samebits/conformance/bench";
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
} from "@samebits/conformance/bench";
import type { Peer } from "../harness/lab.ts";
import type { Benchmark, SuiteFactory } from "../harness/suite.ts";
import { fasterThanPeer, withinBaseline } from "../harness/targets.ts";
import { particleStep, splatFrame } from "../jobs.ts";
import { mapCulling, mapDepths, mapDirections, mapExp, mapParticles, mapPrices } from "../map-workloads.ts";
import { lumaPeers } from "../peers/luma.ts";
import { playCanvasSort } from "../peers/playcanvas.ts";
import { threePrefixSum } from "../peers/three.ts";
import {
  buildTerrain,
  fanOutMatches,
  HARD_SHAPES,
  histogramOfFloats,
  K,
  loopOperations,
  M,
  otherOperations,
  refitBuiltTree,
  refitCompleteTree,
  refitInnerNodes,
  scanFlags,
  scanWrapping,
  sortDepths,
  sortNarrowPairs,
  sortSegments,
  sortTimestamps,
  sortWideKeys,
  sumFloats,
  treeWorkloads,
  typicalCalls,
} from "../workloads.ts";
import { nativeDepths, unorderedStore } from "./ceilings.ts";
import type { Limits } from "./device.ts";
import { HEAT_MS } from "./heater.ts";
import { type Rig, rigOf } from "./rig.ts";
import { type DeviceRowOptions, GpuRows } from "./rows.ts";

const METHOD = `Device time by unquantized timestamp queries, from the start of a library's first compute pass to the \
end of its last, on resident data and a lent device. Median of 21 runs, or of 9 above 5 ms. The card is kept busy \
for ${HEAT_MS} ms just before each timing. The "calls" section is wall time. Each timed output is compared with the \
WASM backend's, or a job's with plain JavaScript's.`;

const sortPeers = (rig: Rig): Peer[] => [playCanvasSort(rig, "automatic"), lumaPeers(rig).sort];

export const gpuSuite: SuiteFactory = async (lab) => {
  const rig = await rigOf(lab, "raised");
  const rows = new GpuRows(lab, rig);
  const n = lab.sized;
  const large = n(16 * M);
  const pairs = sortPairs(large);
  const race = (workload: Workload, peers: DeviceRowOptions["peers"], times?: number, limits?: Limits): Benchmark =>
    rows.device(workload, { peers, limits, target: times ? fasterThanPeer(times) : undefined });
  /** On the device that has all the card's limits, whichever device this library is on. */
  const playCanvas = (): Peer[] => [playCanvasSort(rig, "automatic")];
  const shaped = (make: (count: number, shape?: Shape) => Workload): Benchmark[] =>
    HARD_SHAPES.map((shape) => rows.against(make(large, shape), make(large), withinBaseline(1.25)));
  const scatter = scatterWords(large);
  const depths = mapDepths(large);
  const nativeBaseline: DeviceRowOptions["baseline"] = async ({ device, deviceTime }) => {
    const { call, expected } = await lab.firstInputOf(depths);
    const [{ array }, , { tables }] = call.args as [
      { array: Float32Array },
      unknown,
      { tables: { view: Float32Array } },
    ];
    return nativeDepths(device, { points: array, view: tables.view, exact: expected as Float32Array }, deviceTime);
  };
  const each = (workloads: Workload[], options?: DeviceRowOptions): Benchmark[] =>
    workloads.map((workload) => rows.device(workload, options));

  const jobs = [
    ...[n(M), n(4 * M)].flatMap((count) => [splatFrame(count, "16-bit"), splatFrame(count, "exact")]),
    particleStep(n(M), "shuffled"),
    particleStep(n(M), "nearly sorted"),
  ];

  const sections = {
    jobs: jobs.flatMap((job) => [rows.job(job, "raised"), rows.job(job, "default")]),
    headline: [
      race(pairs, (rig) => [...sortPeers(rig), playCanvasSort(rig, "portable")], 2),
      race(pairs, playCanvas, 2, "32 KiB"),
      race(pairs, sortPeers, undefined, "default"),
      race(sortDepths(large), playCanvas, 1.8),
      race(sortDepths(large), playCanvas, 1.8, "32 KiB"),
      race(sortPairs(n(M)), sortPeers, 2.5),
      race(sortPairs(n(64 * K)), sortPeers),
      // No peer sorts keys alone.
      rows.device(sortKeys(large)),
      race(scanWords(large), (rig) => [lumaPeers(rig).scan]),
      race(scanWrapping(large), (rig) => [lumaPeers(rig).scan]),
      race(scanFlags(large), (rig) => [lumaPeers(rig).scan, threePrefixSum(rig)]),
      race(histogramOf(large), (rig) => [lumaPeers(rig).histogram]),
      race(histogramOf(large, 64 * K), (rig) => [lumaPeers(rig).histogram], 2),
      race(refitCompleteTree(n(M)), (rig) => [lumaPeers(rig).refit], 2),
      ...each([refitBuiltTree(n(M)), refitInnerNodes(n(M)), hashBytes(n(128 * M)), blitBytes(n(128 * M))]),
      ...each([buildTerrain(n(M)), fanOutMatches(n(M))]),
      rows.device(scatter, {
        target: withinBaseline(2.5),
        baseline: async ({ device, deviceTime }) =>
          unorderedStore(device, (await lab.firstInputOf(scatter)).call.args[1] as Uint32Array, deviceTime),
      }),
      rows.device(depths, { target: withinBaseline(1.5), baseline: nativeBaseline }),
    ],
    map: each([mapCulling(large), mapDirections(large), mapParticles(large / 4), mapExp(large), mapPrices(large)]),
    calls: [
      rows.wall(hashBytes(n(64 * M)), "typed"),
      rows.wall(hashBytes(n(256 * M)), "typed"),
      rows.wall(pairs, "reused"),
      rows.wall(pairs, "typed"),
      rows.wall(pairs, "resident"),
      rows.wall(sortPairs(n(K)), "reused"),
      rows.wall(sortPairs(n(K)), "resident"),
      ...sevenPrimitives(n(M)).flatMap((workload) => [rows.wall(workload, "reused"), rows.wall(workload, "resident")]),
      rows.recordingCost(sortPairs(n(M))),
      rows.firstSort(n(64 * K)),
    ],
    inputs: [
      ...shaped(sortPairs),
      rows.against(sortNarrowPairs(large), pairs, withinBaseline(0.75)),
      ...[sortWideKeys(large), sortTimestamps(large)].map((sort) => rows.against(sort, pairs, withinBaseline(1.7))),
      ...[32, K].map((each) => rows.against(sortSegments(large, each), pairs, withinBaseline(0.45))),
      rows.against(histogramOfFloats(large), histogramOf(large), withinBaseline(1.5)),
      ...shaped(sortKeys),
      ...shaped((count, shape) => histogramOf(count, 256, shape)),
      ...shaped((count, shape) => histogramOf(count, 64 * K, shape)),
      ...shaped(scatterWords),
      rows.against(sumFloats(large), scanWords(large)),
      rows.smallCount(large, n(K), "host"),
      rows.smallCount(large, n(K), "GPU"),
      rows.smallCount(large, n(50_000), "GPU", n(64 * K), withinBaseline(1.5)),
    ],
    trees: each([refitTerrain(n(M)), ...treeWorkloads(n(M))]),
    operations: each([...typicalCalls(n(M)), ...otherOperations(n(4 * M)), ...loopOperations(n(4 * M))]),
    "default limits": each([sortKeys(large), ...sevenPrimitives(n(4 * M))], { limits: "default" }),
    sizes: each([K, 65_537, 1_000_003, 5_000_011, 64 * M].flatMap((count) => sevenPrimitives(n(count)))),
  };
  return { method: METHOD, gpu: rig.description, sections };
};
