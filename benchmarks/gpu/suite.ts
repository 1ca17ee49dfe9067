import { blitBytes, hashBytes, sevenPrimitives, sortKeys, sortPairs, type Workload } from "@samebits/conformance/bench";
import type { Benchmark, SuiteFactory } from "../harness/suite.ts";
import { joinSections } from "../harness/suite.ts";
import { withinBaseline } from "../harness/targets.ts";
import { particleStep, splatFrame } from "../jobs.ts";
import { mapCulling, mapDepths, mapDirections, mapExp, mapParticles, mapPrices } from "../map-workloads.ts";
import { fanOutMatches, K, loopOperations, M, otherOperations, typicalCalls } from "../workloads.ts";
import { nativeDepths } from "./ceilings.ts";
import { HEAT_MS } from "./heater.ts";
import { rigOf } from "./rig.ts";
import { type DeviceRowOptions, GpuRows } from "./rows.ts";
import { FAMILIES } from "./sections/index.ts";

const METHOD = `Device time by unquantized timestamp queries, from the start of a library's first compute pass to the \
end of its last, on resident data and a lent device. Median of 21 runs, or of 9 above 5 ms. The card is kept busy \
for ${HEAT_MS} ms just before each timing. The "calls" section is wall time. Each timed output is compared with the \
WASM backend's, or a job's with plain JavaScript's.`;

export const gpuSuite: SuiteFactory = async (lab) => {
  const rig = await rigOf(lab, "raised");
  const rows = new GpuRows(lab, rig);
  const n = lab.sized;
  const large = n(16 * M);
  const pairs = sortPairs(large);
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
      ...each([hashBytes(n(128 * M)), blitBytes(n(128 * M)), fanOutMatches(n(M))]),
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
    operations: each([...typicalCalls(n(M)), ...otherOperations(n(4 * M)), ...loopOperations(n(4 * M))]),
    "default limits": each([sortKeys(large), ...sevenPrimitives(n(4 * M))], { limits: "default" }),
    sizes: each([K, 65_537, 1_000_003, 5_000_011, 64 * M].flatMap((count) => sevenPrimitives(n(count)))),
  };
  return {
    method: METHOD,
    gpu: rig.description,
    sections: joinSections([...FAMILIES.map((family) => family(rows, lab, rig)), sections]),
  };
};
