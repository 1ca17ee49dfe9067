import {
  blitBytes,
  histogramOf,
  refitTerrain,
  scanWords,
  scatterWords,
  sevenPrimitives,
  sortPairs,
  type Workload,
} from "@samebits/conformance/bench";
import type { Benchmark, SuiteFactory } from "../harness/suite.ts";
import { joinSections } from "../harness/suite.ts";
import { atMost, both, either, fasterThanPeer, withinBaseline } from "../harness/targets.ts";
import {
  mapCulling,
  mapDepthKeys,
  mapDepths,
  mapDirections,
  mapExp,
  mapParticles,
  mapPrices,
} from "../map-workloads.ts";
import type { CpuPeer } from "../peers/cpu-peer.ts";
import { JAX_MAPS } from "../peers/jax.ts";
import { LOOPS } from "../peers/loops.ts";
import { MAP_LOOPS } from "../peers/map-loops.ts";
import {
  compactHalf,
  fanOutMatches,
  gatherWords,
  HARD_SHAPES,
  K,
  M,
  otherOperations,
  reduceWords,
  scanWrapping,
  scatterSums,
  sortDepths,
  sumFloats,
  sumSegments,
  sumSoftmax,
  treeWorkloads,
  typicalCalls,
} from "../workloads.ts";
import { CpuRows } from "./rows.ts";
import { FAMILIES } from "./sections/index.ts";
import { ROUNDS } from "./turns.ts";

const BUDGET_MS = 200;
const METHOD = `Wall time on one thread unless a row says otherwise: after a warm-up, samebits and its peers \
take ${ROUNDS} turns each (3 if a run is over 100 ms), ${BUDGET_MS} ms in all, and a figure is the median of the fastest turn. \
Inputs under 512 KiB take turns with others. Peers run in fresh workers of the same \
process, first on a short input and then on the same inputs, and reuse their buffers. The last timed output, the \
peers' too, is compared with a separate WASM instance's. A job ends with its result in typed arrays, and \
is checked by plain JavaScript; its camera moves in every frame, and sees every splat.`;

const MAP_TARGET = either(both(fasterThanPeer(2.5, "plain loop"), fasterThanPeer(1, "jax-js")), withinBaseline(1.5));

export const cpuSuite: SuiteFactory = (lab) => {
  const rows = new CpuRows(lab, BUDGET_MS);
  const n = lab.sized;

  const againstLoop = (workload: Workload, loop: CpuPeer, times: number): Benchmark[] => [
    rows.row(workload, "resident", { peers: [loop], target: fasterThanPeer(times) }),
    rows.row(workload, "resident", { peers: [loop], threads: 2 }),
    rows.row(workload, "reused", {
      peers: [loop],
      target: withinBaseline(1.2),
      baseline: () => rows.residentPlusCopies(workload),
    }),
  ];
  const formula = (workload: Workload, ...peers: CpuPeer[]): Benchmark[] => [
    rows.row(workload, "resident", { peers, target: MAP_TARGET, baseline: () => rows.copy(workload) }),
    rows.row(workload, "resident", { peers, threads: 2 }),
    ...rows.race(workload, [undefined, undefined], { peers }),
  ];

  const million = n(M);
  const microsecond = atMost(0.001);
  const sections = {
    loops: [million, n(16 * M)].flatMap((count) => [
      ...againstLoop(scanWords(count), LOOPS.scan, 2),
      ...againstLoop(scanWrapping(count), LOOPS.scan, 2),
      ...againstLoop(histogramOf(count), LOOPS.histogram, 2),
      ...againstLoop(scatterWords(count), LOOPS.scatter, 1.2),
      ...rows.race(blitBytes(4 * count), [4, 7], { peers: [LOOPS.blit] }),
    ]),
    map: [
      ...formula(mapDepths(million), MAP_LOOPS.depths, JAX_MAPS.depths),
      ...formula(mapCulling(million), MAP_LOOPS.culling, JAX_MAPS.culling),
      ...formula(mapDepthKeys(million), MAP_LOOPS.depthKeys, JAX_MAPS.depthKeys),
      ...formula(mapPrices(million), MAP_LOOPS.prices, JAX_MAPS.prices),
      // jax-js rounds these quotients otherwise.
      ...rows.besideLoop(mapDirections(million), MAP_LOOPS.directions, fasterThanPeer(2.5)),
      ...rows.besideLoop(mapParticles(n(128 * K)), MAP_LOOPS.particles, fasterThanPeer(2.5)),
      // No peer has the same bits.
      rows.row(mapExp(million), "resident"),
      ...rows.race(mapExp(million), [undefined, undefined], {}),
      rows.row(mapDepths(100), "sync", { peers: [MAP_LOOPS.depths] }),
    ],
    "more loops": [
      ...rows.besideLoop(reduceWords(million), LOOPS.reduce),
      ...rows.besideLoop(sumSegments("scan", million), LOOPS.scanSegments),
      ...rows.besideLoop(sumSegments("reduce", million), LOOPS.reduceSegments),
      ...rows.besideLoop(scatterSums(million), LOOPS.scatterSum),
      ...rows.besideLoop(gatherWords(million), LOOPS.gather),
      ...rows.besideLoop(compactHalf(million), LOOPS.compact),
    ],
    "small calls": [
      ...rows.small(scanWords(100), [LOOPS.scan], microsecond),
      ...rows.small(scanWrapping(100), [LOOPS.scan], microsecond),
      ...rows.small(reduceWords(100), [LOOPS.reduce], microsecond),
      ...rows.small(histogramOf(100), [LOOPS.histogram], microsecond),
      ...rows.small(scatterWords(100), [LOOPS.scatter], microsecond),
      ...rows.small(gatherWords(100), [LOOPS.gather], microsecond),
      ...rows.small(compactHalf(100), [LOOPS.compact], microsecond),
      ...rows.small(blitBytes(256), [LOOPS.blit], microsecond),
    ],
    "start-up": [rows.startUp("wasm", atMost(25)), rows.startUp("auto", atMost(25))],
    memory: sevenPrimitives(1).flatMap((_, primitive) => [
      rows.memory(primitive, n(8 * M), "prepared"),
      rows.memory(primitive, n(8 * M), "reused"),
    ]),
    inputs: [
      ...HARD_SHAPES.map((shape) => rows.against(sortPairs(million, shape), sortPairs(million))),
      rows.against(sortDepths(million), sortPairs(million)),
      ...HARD_SHAPES.map((shape) => rows.against(histogramOf(million, 256, shape), histogramOf(million))),
      rows.against(sumFloats(million), scanWords(million)),
      rows.against(sumSoftmax(million), sumFloats(million), withinBaseline(3)),
    ],
    operations: [
      ...typicalCalls(million),
      ...otherOperations(million),
      fanOutMatches(n(256 * K)),
      refitTerrain(n(256 * K)),
      ...treeWorkloads(n(256 * K)),
    ].map((workload) => rows.row(workload, "resident")),
  };
  return {
    method: METHOD,
    sections: joinSections([...FAMILIES.map((family) => family.sections(rows, lab)), sections]),
  };
};
