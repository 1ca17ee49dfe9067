import { availableParallelism } from "node:os";
import { sevenPrimitives, sortKeys } from "@samebits/conformance/bench";
import type { SuiteFactory } from "../harness/suite.ts";
import { withinBaseline } from "../harness/targets.ts";
import { buildTerrain, hashMessages, K, M, scanWrapping } from "../workloads.ts";
import { CpuRows } from "./rows.ts";
import { ROUNDS } from "./turns.ts";

const BUDGET_MS = 150;
const THREAD_COUNTS = [1, 2, 4, 8, 16];
const METHOD = `Wall time on resident arrays: after a warm-up, the median of the fastest of ${ROUNDS} turns, which \
last ${BUDGET_MS} ms in all. Each timed output is compared with a separate WASM instance's.`;

export const scalingSuite: SuiteFactory = (lab) => {
  const rows = new CpuRows(lab, BUDGET_MS);
  const n = lab.sized;
  const workloads = [
    ...sevenPrimitives(n(16 * M)),
    scanWrapping(n(16 * M)),
    sortKeys(n(16 * M)),
    hashMessages(n(64 * K), K),
    buildTerrain(n(M)),
  ];
  const threadCounts = THREAD_COUNTS.filter((threads) => threads <= availableParallelism());
  const threads = workloads.flatMap((workload) =>
    threadCounts.map((threads) =>
      rows.row(workload, "resident", {
        threads,
        baseline: threads === 1 ? undefined : () => rows.oneThread("one thread", workload, "resident"),
        target: workload.operation === "hash" && threads === 16 ? withinBaseline(1 / 8) : undefined,
      }),
    ),
  );
  return { method: METHOD, sections: { threads } };
};
