import type { StepOf } from "@samebits/core";
import { asWords, type GpuOperand, inQuads, read, write } from "../runtime/accessors.ts";
import type { Plan } from "../runtime/plan.ts";
import { planOffsets } from "../scan/plan.ts";
import sumItem from "../shared/sum-item.wgsl";
import count from "./count.wgsl";
import move from "./move.wgsl";

/** The rows that share a word of marks. See count.wgsl. */
const MARKED = 16;

export function planCompact(plan: Plan, step: StepOf<"compact", GpuOperand>): void {
  const { threads, movedWords } = plan.tuning;
  const values = asWords(step.values);
  const constants = { THREADS: threads, MARKED, TILE: threads * MARKED };
  const tiles = Math.ceil(values.rows / constants.TILE);
  const tileCounts = plan.scratch(tiles);
  const marks = plan.scratch(tiles * threads);
  plan.add({
    shader: count,
    plugs: { item: sumItem },
    constants: { ...constants, SCAN_WIDTH: threads },
    arrays: { flags: inQuads(read(step.flags)), marks: write(marks), tile_counts: write(tileCounts) },
    extent: values,
    groups: () => tiles,
  });
  const tileStarts = planOffsets(plan, tileCounts, step.kept);
  plan.add({
    shader: move,
    constants: { ...constants, ITEMS: movedWords },
    params: { width: values.width },
    arrays: {
      values: read(values),
      marks: read(marks),
      tile_starts: read(tileStarts),
      kept: read(step.kept),
      out: write(asWords(step.out)),
      indices_out: write(step.indicesOut),
    },
    extent: values,
    groups: (rows) => Math.ceil((rows * values.width) / (threads * movedWords)),
  });
}
