import type { Workload } from "@samebits/conformance/bench";
import { ELEMENTS } from "@samebits/core";
import type { ArrayType } from "samebits";
import type { Benchmark } from "../../harness/suite.ts";
import { fasterThanPeer, type Target, withinBaseline } from "../../harness/targets.ts";
import type { CpuPeer } from "../../peers/cpu-peer.ts";
import { BOUNDS, HEAPS, RUNS_LOOPS, SEARCH_LOOPS } from "../../peers/selection.ts";
import { runsOfWords, searchWords, topOfEach, topScores, topWords } from "../../selection-workloads.ts";
import { HARD_SHAPES, K, M } from "../../workloads.ts";
import type { CpuFamily } from "../rows.ts";

export const selection: CpuFamily = {
  peers: [...Object.values(HEAPS).flat(), BOUNDS, ...SEARCH_LOOPS, ...RUNS_LOOPS],
  sections(rows, lab) {
    const n = lab.sized;
    const million = n(M);
    const race = (workload: Workload, peers: CpuPeer[], target?: Target): Benchmark[] => [
      rows.row(workload, "prepared", { peers, target }),
      rows.row(workload, "reused", { peers }),
    ];
    const top = (k: number, count: number, type: ArrayType, times?: number): Benchmark[] =>
      race(topScores(k, count, type), HEAPS[type.name], times ? fasterThanPeer(times) : undefined);
    const searches = [BOUNDS, ...SEARCH_LOOPS];
    return {
      topK: [
        ...top(100, n(3_000_000), Int16Array, 2),
        ...top(100, n(3_000_000), BigInt64Array, 2),
        ...top(50, n(150_000), Float32Array, 2),
        ...(ELEMENTS.f16 ? top(50, n(150_000), ELEMENTS.f16.array, 2) : []),
        ...top(n(64 * K), million, Float32Array),
        rows.row(topOfEach(10, n(K), K), "resident", { peers: HEAPS.Float32Array }),
        rows.row(topOfEach(3, n(32 * K), 32), "resident", { peers: HEAPS.Float32Array }),
        ...HARD_SHAPES.map((shape) => rows.against(topWords(million, shape), topWords(million), withinBaseline(1.5))),
      ],
      searchSorted: [
        rows.row(searchWords(million, million), "resident", {
          peers: searches,
          target: fasterThanPeer(4, BOUNDS.name),
        }),
        rows.row(searchWords(million, million), "reused", { peers: searches }),
        rows.row(searchWords(million, million, "sorted"), "resident", { peers: searches }),
        rows.row(searchWords(million, K), "resident", { peers: searches }),
      ],
      runs: [2, K].flatMap((length) => race(runsOfWords(n(4 * M), length), RUNS_LOOPS)),
    };
  },
};
