import type { Random } from "@samebits/conformance";
import {
  blitBytes,
  countName,
  hashBytes,
  histogramOf,
  type Mesh,
  refitTerrain,
  scanWords,
  scatterWords,
  sevenPrimitives,
  sizeName,
  sortKeys,
  sortPairs,
  terrain,
  type Workload,
} from "@samebits/conformance/bench";
import type { Benchmark, SuiteFactory } from "../harness/suite.ts";
import { atMost, both, either, fasterThanPeer, type Target, withinBaseline } from "../harness/targets.ts";
import { type Job, particleStep, splatFrame } from "../jobs.ts";
import {
  mapCulling,
  mapDepthKeys,
  mapDepths,
  mapDirections,
  mapExp,
  mapParticles,
  mapPrices,
} from "../map-workloads.ts";
import { bunnies } from "../meshes.ts";
import type { CpuPeer } from "../peers/cpu-peer.ts";
import { HASH_MANY_PEERS, HASH_PEERS, HASHER_PEERS, STREAM_PEERS } from "../peers/hashers.ts";
import { JAX_MAPS } from "../peers/jax.ts";
import { JOB_PEERS } from "../peers/jobs.ts";
import { LOOPS } from "../peers/loops.ts";
import { MAP_LOOPS } from "../peers/map-loops.ts";
import { BUILT_IN_PAIR_SORT, BUILT_IN_SORT, KEY_SORTS, PAIR_SORTS } from "../peers/sorts.ts";
import { MESH_BVH_BUILD, MESH_BVH_REFIT, refitMeshBvh } from "../peers/three-mesh-bvh.ts";
import {
  buildOver,
  compactHalf,
  fanOutMatches,
  gatherWords,
  groupKeys,
  HARD_SHAPES,
  hashMessages,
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
import { hashAsStream, hashWithHashers } from "./programs.ts";
import { type CpuRowOptions, CpuRows } from "./rows.ts";
import { compareQuality } from "./tree-quality.ts";

const BUDGET_MS = 200;
const METHOD = `Wall time on one thread unless a row says otherwise: the median over ${BUDGET_MS} ms or 7 runs (3 \
above 100 ms), after a warm-up. Inputs under 512 KiB take turns with others. Peers run in fresh workers of the same \
process, first on a short input and then on the same inputs, and reuse their buffers. The last timed output, the \
peers' too, is compared with a separate WASM instance's. A job ends with its result in typed arrays, and \
is checked by plain JavaScript; its camera moves in every frame, and sees every splat.`;

const MAP_TARGET = either(both(fasterThanPeer(2.5, "plain loop"), fasterThanPeer(1, "jax-js")), withinBaseline(1.5));

export const cpuSuite: SuiteFactory = (lab) => {
  const rows = new CpuRows(lab, BUDGET_MS);
  const n = lab.sized;

  /** On one thread and on two, each with the speed-up over the best peer that is its target, if it has one. */
  const race = (workload: Workload, speedUps: (number | undefined)[], options: CpuRowOptions): Benchmark[] =>
    speedUps.map((times, i) =>
      rows.row(workload, "reused", { ...options, threads: i + 1, target: times ? fasterThanPeer(times) : undefined }),
    );

  const largeHash = (workload: Workload): Benchmark[] => [
    ...race(workload, [1.5, 2.5], { peers: HASH_PEERS }),
    rows.row(workload, "resident", { peers: HASH_PEERS }),
  ];
  const small = (workload: Workload, peers: CpuPeer[], target: Target): Benchmark[] => [
    rows.row(workload, "sync", { peers, target }),
    rows.row(workload, "typed", { peers }),
  ];
  const againstLoop = (workload: Workload, loop: CpuPeer, times: number): Benchmark[] => [
    rows.row(workload, "resident", { peers: [loop], target: fasterThanPeer(times) }),
    rows.row(workload, "resident", { peers: [loop], threads: 2 }),
    rows.row(workload, "reused", {
      peers: [loop],
      target: withinBaseline(1.2),
      baseline: () => rows.residentPlusCopies(workload),
    }),
  ];
  const refit = (size: string, makeMesh: (random: Random) => Mesh): Benchmark[] => {
    const workload = refitMeshBvh(size, makeMesh);
    const peers = [MESH_BVH_REFIT];
    return [...race(workload, [5, undefined], { peers }), rows.row(workload, "resident", { peers })];
  };
  const build = (size: string, makeMesh: (random: Random) => Mesh): Benchmark[] => {
    const workload = buildOver(size, makeMesh);
    const quality = async (): Promise<string> => {
      const { call, expected } = await lab.firstInputOf(workload);
      return compareQuality(call.args[0] as Mesh, (expected as { nodes: Uint32Array }).nodes);
    };
    const options = { peers: [MESH_BVH_BUILD], note: () => lab.once(`quality of ${workload.name}`, quality) };
    return [3, 5].map((times, i) =>
      rows.row(workload, "typed", { ...options, threads: i + 1, target: fasterThanPeer(times) }),
    );
  };
  const against = (workload: Workload, easier: Workload, target?: Target): Benchmark =>
    rows.row(workload, "resident", { target, baseline: () => rows.oneThread(easier.name, easier, "resident") });
  const besideLoop = (workload: Workload, loop: CpuPeer, target?: Target): Benchmark[] => [
    rows.row(workload, "resident", { peers: [loop], target }),
    rows.row(workload, "reused", { peers: [loop] }),
  ];
  const formula = (workload: Workload, ...peers: CpuPeer[]): Benchmark[] => [
    rows.row(workload, "resident", { peers, target: MAP_TARGET, baseline: () => rows.copy(workload) }),
    rows.row(workload, "resident", { peers, threads: 2 }),
    ...race(workload, [undefined, undefined], { peers }),
  ];

  const million = n(M);
  // Past a million keys the built-in sort takes seconds, ten times as long as a radix sort.
  const keySorts = (count: number): CpuPeer[] => (count > M ? KEY_SORTS : [...KEY_SORTS, BUILT_IN_SORT]);
  const pairSorts = (count: number): CpuPeer[] => (count > M ? PAIR_SORTS : [...PAIR_SORTS, BUILT_IN_PAIR_SORT]);
  /** From a million keys on, two threads must be half as fast again. */
  const speedUps = (count: number, times: number): number[] => (count < million ? [times] : [times, 1.5 * times]);
  const sortSizes = [K, ...[64 * K, 250_000, 777_000, M, 4 * M, 16 * M].map(n)];
  const file = { ...hashBytes(n(512 * M)), name: `hash ${sizeName(n(512 * M))}, streamed in 1 MiB chunks` };
  const hashers = { ...hashMessages(n(20_000), 96), name: `${countName(n(20_000))} hashers of three short updates` };
  const [microsecond, sortTime] = [atMost(0.001), atMost(0.0015)];
  const job = (make: (count: number) => Job, count: number, peers: CpuPeer[]): Benchmark[] =>
    [n(count), million].flatMap((count) =>
      speedUps(count, 1.5).map((times, i) => rows.job(make(count), i + 1, peers, fasterThanPeer(times))),
    );
  const sections = {
    jobs: [
      ...job((count) => splatFrame(count, "16-bit"), 500_000, JOB_PEERS["16-bit"]),
      ...job((count) => splatFrame(count, "exact"), 500_000, JOB_PEERS.exact),
      ...job((count) => particleStep(count, "shuffled"), 128 * K, JOB_PEERS.particles),
      ...job((count) => particleStep(count, "nearly sorted"), 128 * K, JOB_PEERS.particles),
    ],
    hash: [
      ...largeHash(hashBytes(million)),
      ...largeHash(hashBytes(n(64 * M))),
      ...[64, 256, K].flatMap((size) => small(hashBytes(size), HASH_PEERS, fasterThanPeer(1.2))),
      ...race(hashMessages(n(4 * K), K), [2, 3], { peers: HASH_MANY_PEERS }),
      rows.program(file, hashAsStream, STREAM_PEERS, fasterThanPeer(1.5, "hash-wasm")),
      rows.program(hashers, hashWithHashers, HASHER_PEERS, fasterThanPeer(1.2, "hash-wasm")),
    ],
    sort: [
      ...sortSizes.flatMap((count) => race(sortKeys(count), speedUps(count, 1.5), { peers: keySorts(count) })),
      rows.row(sortKeys(million), "typed", { peers: keySorts(million) }),
      rows.row(sortKeys(million), "resident", { peers: keySorts(million) }),
      ...sortSizes.flatMap((count) => race(sortPairs(count), speedUps(count, 2), { peers: pairSorts(count) })),
    ],
    loops: [million, n(16 * M)].flatMap((count) => [
      ...againstLoop(scanWords(count), LOOPS.scan, 2),
      ...againstLoop(scanWrapping(count), LOOPS.scan, 2),
      ...againstLoop(histogramOf(count), LOOPS.histogram, 2),
      ...againstLoop(scatterWords(count), LOOPS.scatter, 1.2),
      ...race(blitBytes(4 * count), [4, 7], { peers: [LOOPS.blit] }),
    ]),
    map: [
      ...formula(mapDepths(million), MAP_LOOPS.depths, JAX_MAPS.depths),
      ...formula(mapCulling(million), MAP_LOOPS.culling, JAX_MAPS.culling),
      ...formula(mapDepthKeys(million), MAP_LOOPS.depthKeys, JAX_MAPS.depthKeys),
      ...formula(mapPrices(million), MAP_LOOPS.prices, JAX_MAPS.prices),
      // jax-js rounds these quotients otherwise.
      ...besideLoop(mapDirections(million), MAP_LOOPS.directions, fasterThanPeer(2.5)),
      ...besideLoop(mapParticles(n(128 * K)), MAP_LOOPS.particles, fasterThanPeer(2.5)),
      // No peer has the same bits.
      rows.row(mapExp(million), "resident"),
      ...race(mapExp(million), [undefined, undefined], {}),
      rows.row(mapDepths(100), "sync", { peers: [MAP_LOOPS.depths] }),
    ],
    trees: [
      ...[n(100_000), million].flatMap((count) =>
        refit(`${countName(count)} triangles`, (random) => terrain(random, count)),
      ),
      ...refit(`bunnies, ${countName(million)} triangles`, () => bunnies(million)),
      ...build(`${countName(million)} triangles`, (random) => terrain(random, million)),
      ...build(`bunnies, ${countName(million)} triangles`, () => bunnies(million)),
    ],
    "more loops": [
      ...[256, 4 * K, 64 * K].flatMap((bins) =>
        besideLoop(groupKeys(million, bins), LOOPS.countingSort, fasterThanPeer(1.5)),
      ),
      ...besideLoop(reduceWords(million), LOOPS.reduce),
      ...besideLoop(sumSegments("scan", million), LOOPS.scanSegments),
      ...besideLoop(sumSegments("reduce", million), LOOPS.reduceSegments),
      ...besideLoop(scatterSums(million), LOOPS.scatterSum),
      ...besideLoop(gatherWords(million), LOOPS.gather),
      ...besideLoop(compactHalf(million), LOOPS.compact),
    ],
    "small calls": [
      ...small(sortKeys(100), keySorts(100), sortTime),
      ...small(sortPairs(100), pairSorts(100), sortTime),
      ...small(groupKeys(100, 16), [LOOPS.countingSort], sortTime),
      ...small(scanWords(100), [LOOPS.scan], microsecond),
      ...small(scanWrapping(100), [LOOPS.scan], microsecond),
      ...small(reduceWords(100), [LOOPS.reduce], microsecond),
      ...small(histogramOf(100), [LOOPS.histogram], microsecond),
      ...small(scatterWords(100), [LOOPS.scatter], microsecond),
      ...small(gatherWords(100), [LOOPS.gather], microsecond),
      ...small(compactHalf(100), [LOOPS.compact], microsecond),
      ...small(blitBytes(256), [LOOPS.blit], microsecond),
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
      against(sumSoftmax(million), sumFloats(million), withinBaseline(3)),
    ],
    operations: [
      ...typicalCalls(million),
      ...otherOperations(million),
      fanOutMatches(n(256 * K)),
      refitTerrain(n(256 * K)),
      ...treeWorkloads(n(256 * K)),
    ].map((workload) => rows.row(workload, "resident")),
  };
  return { method: METHOD, sections };
};
