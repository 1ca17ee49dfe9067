import { type Mesh, terrain } from "../../src/bench/inputs.ts";
import {
  blitBytes,
  countName,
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
import { atMost, fasterThanPeer, withinBaseline } from "../harness/targets.ts";
import { bunnies } from "../meshes.ts";
import { HASH_MANY_PEERS, HASH_PEERS } from "../peers/hashers.ts";
import { LOOPS } from "../peers/loops.ts";
import { BUILT_IN_SORT, PAIR_SORTS, RADIXSORT } from "../peers/sorts.ts";
import { MESH_BVH_BUILD, MESH_BVH_REFIT, refitMeshBvh } from "../peers/three-mesh-bvh.ts";
import {
  buildOver,
  fanOutMatches,
  HARD_SHAPES,
  hashMessages,
  K,
  M,
  otherOperations,
  sortDepths,
  sumFloats,
  treeWorkloads,
} from "../workloads.ts";
import { NATIVE_BLAKE3 } from "./peer-worker.ts";
import { type CpuRowOptions, CpuRows } from "./rows.ts";
import { compareQuality } from "./tree-quality.ts";

const BUDGET_MS = 200;
const METHOD = `Wall time on one thread unless a row says otherwise: the median over ${BUDGET_MS} ms or 7 runs (3 \
above 100 ms), after a warm-up. Peers run in fresh workers of the same process on the same input, and reuse their buffers. Each timed \
output, the peers' too, is compared with a separate WASM instance's.`;

export const cpuSuite: SuiteFactory = (lab) => {
  const rows = new CpuRows(lab, BUDGET_MS);
  const n = lab.sized;
  const native = NATIVE_BLAKE3;

  /** On one thread and on two, each with the speed-up over the best peer that is its target, if it has one. */
  const race = (workload: Workload, speedUps: (number | undefined)[], options: CpuRowOptions): Benchmark[] =>
    speedUps.map((times, i) =>
      rows.row(workload, "reused", { ...options, threads: i + 1, target: times ? fasterThanPeer(times) : undefined }),
    );

  const largeHash = (workload: Workload, peers: Peer[]): Benchmark[] => {
    const baseline = native && (() => rows.peerAsBaseline(native, workload));
    return [...race(workload, [1.5, 2.5], { peers, baseline }), rows.row(workload, "resident", { peers, baseline })];
  };
  const small = (workload: Workload, peers: Peer[], times?: number): Benchmark[] => [
    rows.row(workload, "sync", { peers, target: times ? fasterThanPeer(times) : undefined }),
    rows.row(workload, "typed", { peers }),
  ];
  const againstLoop = (workload: Workload, loop: Peer, times: number): Benchmark[] => [
    rows.row(workload, "resident", { peers: [loop], target: fasterThanPeer(times) }),
    rows.row(workload, "resident", { peers: [loop], threads: 2 }),
    rows.row(workload, "reused", {
      peers: [loop],
      target: withinBaseline(1.2),
      baseline: () => rows.residentPlusCopies(workload),
    }),
  ];
  const refit = (size: string, makeMesh: () => Mesh): Benchmark[] => {
    const workload = refitMeshBvh(size, makeMesh);
    const peers = [MESH_BVH_REFIT];
    return [...race(workload, [5, undefined], { peers }), rows.row(workload, "resident", { peers })];
  };
  const build = (size: string, makeMesh: () => Mesh): Benchmark[] => {
    const workload = buildOver(size, makeMesh);
    const quality = async (): Promise<string> => {
      const { call, expected } = await lab.solve(workload);
      return compareQuality(call.args[0] as Mesh, (expected as { nodes: Uint32Array }).nodes);
    };
    const options = { peers: [MESH_BVH_BUILD], note: () => lab.once(`quality of ${workload.name}`, quality) };
    return [3, 5].map((times, i) =>
      rows.row(workload, "typed", { ...options, threads: i + 1, target: fasterThanPeer(times) }),
    );
  };
  // The built-in sort is shown but not raced: the processor learns its branches on a short input that repeats.
  const keySort = (count: number, speedUps: number[]): Benchmark[] =>
    race(sortKeys(count), speedUps, {
      peers: [RADIXSORT],
      baseline: () => rows.peerAsBaseline(BUILT_IN_SORT, sortKeys(count)),
    });
  const against = (workload: Workload, easier: Workload): Benchmark =>
    rows.row(workload, "resident", { baseline: () => rows.oneThread(easier.name, easier, "resident") });

  const keySorts = [RADIXSORT, BUILT_IN_SORT];
  const million = n(M);
  const sections = {
    hash: [
      ...largeHash(hashBytes(million), HASH_PEERS),
      ...largeHash(hashBytes(n(64 * M)), HASH_PEERS.slice(0, 2)),
      ...[64, 256, K].flatMap((size) => small(hashBytes(size), HASH_PEERS, 1.2)),
      ...race(hashMessages(n(4 * K), K), [2, 3], { peers: HASH_MANY_PEERS }),
    ],
    sort: [
      ...keySort(K, [2]),
      ...keySort(n(64 * K), [2]),
      ...keySort(million, [2, 3]),
      rows.row(sortKeys(million), "typed", { peers: keySorts }),
      rows.row(sortKeys(million), "resident", { peers: keySorts }),
      ...race(sortKeys(n(16 * M)), [2, 3], { peers: [RADIXSORT] }),
      ...[K, n(64 * K)].flatMap((count) => race(sortPairs(count), [1.7], { peers: PAIR_SORTS })),
      ...race(sortPairs(million), [1.7, undefined], { peers: PAIR_SORTS }),
      ...race(sortPairs(n(16 * M)), [1.7, 3], { peers: PAIR_SORTS }),
    ],
    loops: [million, n(16 * M)].flatMap((count) => [
      ...againstLoop(scanWords(count), LOOPS.scan, 2),
      ...againstLoop(histogramOf(count), LOOPS.histogram, 2),
      ...againstLoop(scatterWords(count), LOOPS.scatter, 1.2),
      ...race(blitBytes(4 * count), [4, 7], { peers: [LOOPS.blit] }),
    ]),
    trees: [
      ...[n(100_000), million].flatMap((count) => refit(`${countName(count)} triangles`, () => terrain(count))),
      ...refit(`bunnies, ${countName(million)} triangles`, () => bunnies(million)),
      ...build(`${countName(million)} triangles`, () => terrain(million)),
      ...build(`bunnies, ${countName(million)} triangles`, () => bunnies(million)),
    ],
    "small calls": [
      ...small(sortKeys(100), keySorts),
      ...small(sortPairs(100), PAIR_SORTS),
      ...small(scanWords(100), [LOOPS.scan]),
      ...small(histogramOf(100), [LOOPS.histogram]),
      ...small(scatterWords(100), [LOOPS.scatter]),
      ...small(blitBytes(256), [LOOPS.blit]),
    ],
    "start-up": [rows.startUp("wasm", atMost(25)), rows.startUp("auto", atMost(25))],
    memory: sevenPrimitives(1).flatMap((_, primitive) => [
      rows.memory(primitive, n(8 * M), "prepared"),
      rows.memory(primitive, n(8 * M), "reused"),
    ]),
    inputs: [
      ...HARD_SHAPES.map((shape) => against(sortPairs(million, shape), sortPairs(million))),
      against(sortDepths(million), sortPairs(million)),
      ...HARD_SHAPES.map((shape) => against(histogramOf(million, 256, shape), histogramOf(million))),
      against(sumFloats(million), scanWords(million)),
    ],
    operations: [
      ...otherOperations(million),
      fanOutMatches(n(256 * K)),
      refitTerrain(n(256 * K)),
      ...treeWorkloads(n(256 * K)),
    ].map((workload) => rows.row(workload, "resident")),
  };
  return { method: METHOD, sections };
};
