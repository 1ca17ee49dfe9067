import { EVERY_OP, evenBins, leastLabels, totalsByKey } from "../../group-workloads.ts";
import { fasterThanPeer } from "../../harness/targets.ts";
import { EVEN_LOOP, LEAST_LOOP, SUM_LOOP, TOTALS_LOOP } from "../../peers/group-loops.ts";
import { M } from "../../workloads.ts";
import type { CpuFamily } from "../rows.ts";

export const groups: CpuFamily = {
  peers: [EVEN_LOOP, SUM_LOOP, TOTALS_LOOP, LEAST_LOOP],
  sections(rows, lab) {
    const count = lab.sized(3 * M);
    return {
      grouping: [
        ...(["i16", "f32", "f64"] as const).flatMap((column) =>
          rows.besideLoop(evenBins(count, column), EVEN_LOOP, fasterThanPeer(2)),
        ),
        rows.row(evenBins(count, "i64"), "resident"),
        ...rows.besideLoop(totalsByKey(count, 256, "i16", EVERY_OP), TOTALS_LOOP, fasterThanPeer(1.5)),
        rows.row(totalsByKey(count, 256, "i16", EVERY_OP), "resident", { threads: 2 }),
        rows.row(totalsByKey(count, 256, "i64", EVERY_OP), "resident"),
        ...(["f32", "f64"] as const).flatMap((column) =>
          rows.besideLoop(totalsByKey(count, 256, column, ["sum"]), SUM_LOOP, fasterThanPeer(1)),
        ),
        rows.row(totalsByKey(count, lab.sized(M), "f32", ["sum"]), "resident", { peers: [SUM_LOOP] }),
        ...rows.besideLoop(leastLabels(lab.sized(380_000), lab.sized(120_000)), LEAST_LOOP, fasterThanPeer(1.2)),
      ],
    };
  },
};
