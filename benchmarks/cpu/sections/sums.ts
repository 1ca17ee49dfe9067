import { fasterThanPeer } from "../../harness/targets.ts";
import { TOP_K_SAMPLERS, TOP_P_SAMPLERS } from "../../peers/sampling.ts";
import { SUM_LOOPS } from "../../peers/sums.ts";
import { sampleTokens, TOP_50, TOP_P } from "../../sampling-job.ts";
import { sumColumn, sumShortSegments } from "../../sum-workloads.ts";
import { M, sumFloats } from "../../workloads.ts";
import type { CpuFamily } from "../rows.ts";

export const sums: CpuFamily = {
  peers: [...Object.values(SUM_LOOPS), ...[TOP_K_SAMPLERS, TOP_P_SAMPLERS].flatMap(({ f32, f16 }) => [...f32, ...f16])],
  sections(rows, lab) {
    const million = lab.sized(M);
    const logits = lab.sized(150_000);
    return {
      jobs: (["f32", "f16"] as const).flatMap((precision) => [
        rows.job(sampleTokens(logits, precision, TOP_50), 1, TOP_K_SAMPLERS[precision], fasterThanPeer(2)),
        rows.job(sampleTokens(logits, precision, TOP_P), 1, TOP_P_SAMPLERS[precision], fasterThanPeer(2)),
      ]),
      "sums of each type": [
        ...(["byte flags", "i16", "i32", "i64"] as const).flatMap((column) =>
          rows.besideLoop(sumColumn("reduce", column, million), SUM_LOOPS[column]),
        ),
        rows.against(sumColumn("reduce", "f64", million), sumColumn("reduce", "f32", million)),
        ...(["byte flags", "i64", "f64"] as const).map((column) =>
          rows.against(sumColumn("scan", column, million), sumFloats(million)),
        ),
        ...rows.besideLoop(sumShortSegments("reduce", "i32", million, 3), SUM_LOOPS.segments),
        ...(["f32", "f64"] as const).map((column) =>
          rows.against(sumShortSegments("reduce", column, million, 3), sumShortSegments("reduce", "i32", million, 3)),
        ),
      ],
    };
  },
};
