import { countName, sortKeys, sortPairs, type Workload, words } from "@samebits/conformance/bench";
import type { Benchmark } from "../../harness/suite.ts";
import { atMost, fasterThanPeer } from "../../harness/targets.ts";
import { type Job, particleStep, splatFrame } from "../../jobs.ts";
import type { CpuPeer } from "../../peers/cpu-peer.ts";
import { JOB_PEERS } from "../../peers/jobs.ts";
import { LOOPS } from "../../peers/loops.ts";
import { BUILT_IN_PAIR_SORT, BUILT_IN_SORT, KEY_SORTS, PAIR_SORTS } from "../../peers/sorts.ts";
import { groupKeys, K, M } from "../../workloads.ts";
import type { CpuFamily } from "../rows.ts";

const sortOf = (count: number, what: string, args: Workload["args"]): Workload => ({
  operation: "radixSort",
  name: `sort ${countName(count)} ${what}`,
  args,
});

/** Keys as columns and graphs have them. */
const otherKeys = (count: number): Workload[] => [
  sortOf(count, "keys, Int16", (random) => [new Int16Array(words(random, count)), {}]),
  sortOf(count, "timestamps", (random) => [Float64Array.from(words(random, count), (ms) => 1.7e12 + ms), {}]),
  sortOf(count, "packed edges", (random) => [new BigUint64Array(words(random, 2 * count, count / 4).buffer), {}]),
];

export const sorts: CpuFamily = {
  peers: [...KEY_SORTS, ...PAIR_SORTS, BUILT_IN_SORT, BUILT_IN_PAIR_SORT, ...Object.values(JOB_PEERS).flat()],
  sections(rows, lab) {
    const n = lab.sized;
    const million = n(M);
    // Past a million keys the built-in sort takes seconds, ten times as long as a radix sort.
    const keySorts = (count: number): CpuPeer[] => (count > M ? KEY_SORTS : [...KEY_SORTS, BUILT_IN_SORT]);
    const pairSorts = (count: number): CpuPeer[] => (count > M ? PAIR_SORTS : [...PAIR_SORTS, BUILT_IN_PAIR_SORT]);
    /** From a million keys on, two threads must be half as fast again. */
    const speedUps = (count: number, times: number): number[] => (count < million ? [times] : [times, 1.5 * times]);
    const sortSizes = [K, ...[64 * K, 250_000, 777_000, M, 4 * M, 16 * M].map(n)];
    const sortTime = atMost(0.0015);
    const job = (make: (count: number) => Job, count: number, peers: CpuPeer[]): Benchmark[] =>
      [n(count), million].flatMap((count) =>
        speedUps(count, 1.5).map((times, i) => rows.job(make(count), i + 1, peers, fasterThanPeer(times))),
      );
    return {
      jobs: [
        ...job((count) => splatFrame(count, "16-bit"), 500_000, JOB_PEERS["16-bit"]),
        ...job((count) => splatFrame(count, "exact"), 500_000, JOB_PEERS.exact),
        ...job((count) => particleStep(count, "shuffled"), 128 * K, JOB_PEERS.particles),
        ...job((count) => particleStep(count, "nearly sorted"), 128 * K, JOB_PEERS.particles),
      ],
      sort: [
        ...sortSizes.flatMap((count) => rows.race(sortKeys(count), speedUps(count, 1.5), { peers: keySorts(count) })),
        rows.row(sortKeys(million), "typed", { peers: keySorts(million) }),
        rows.row(sortKeys(million), "resident", { peers: keySorts(million) }),
        ...sortSizes.flatMap((count) => rows.race(sortPairs(count), speedUps(count, 2), { peers: pairSorts(count) })),
        ...otherKeys(million).map((workload) => rows.row(workload, "reused", { peers: [BUILT_IN_SORT] })),
      ],
      countingSort: [
        ...[256, 4 * K, 64 * K].flatMap((bins) =>
          rows.besideLoop(groupKeys(million, bins), LOOPS.countingSort, fasterThanPeer(1.5)),
        ),
      ],
      "small sorts": [
        ...rows.small(sortKeys(100), keySorts(100), sortTime),
        ...rows.small(sortPairs(100), pairSorts(100), sortTime),
        ...rows.small(groupKeys(100, 16), [LOOPS.countingSort], sortTime),
      ],
    };
  },
};
