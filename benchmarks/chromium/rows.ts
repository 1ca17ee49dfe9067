// The calls that are timed both in Chromium and in Node.
import type { CallStyle, Measurement } from "@samebits/conformance/bench";
import { sevenPrimitives, type Workload, wallTimer } from "@samebits/conformance/bench";
import type { Lab } from "../harness/lab.ts";
import { buildTerrain, fanOutMatches, K, loopOperations, M, otherOperations } from "../workloads.ts";

export const BUDGET_MS = 60;

export interface BrowserRow {
  readonly section: string;
  readonly workload: Workload;
  readonly style: CallStyle;
  readonly threads: number;
}

export function browserRows({ sized }: Lab): BrowserRow[] {
  const rows = (section: string, workloads: Workload[], ways: [CallStyle, number][]): BrowserRow[] =>
    workloads.flatMap((workload) => ways.map(([style, threads]) => ({ section, workload, style, threads })));
  const others = [
    ...otherOperations(sized(M)),
    ...loopOperations(sized(M)),
    fanOutMatches(sized(256 * K)),
    buildTerrain(sized(256 * K)),
  ];
  return [
    ...rows("primitives", sevenPrimitives(sized(M)), [
      ["reused", 1],
      ["reused", 2],
      ["resident", 1],
      ["resident", 2],
    ]),
    ...rows("small calls", sevenPrimitives(128), [
      ["sync", 1],
      ["typed", 1],
    ]),
    ...rows("operations", others, [
      ["typed", 1],
      ["resident", 1],
    ]),
  ];
}

export async function measureRow(lab: Lab, { workload, style, threads }: BrowserRow): Promise<Measurement> {
  return lab.measure(await lab.wasm(threads), workload, style, wallTimer(BUDGET_MS / lab.shrink));
}
