import type { StepOf } from "@samebits/core";
import { asWords, type GpuOperand, inQuads, read, write } from "../runtime/accessors.ts";
import type { Plan } from "../runtime/plan.ts";
import { planOffsets } from "../scan/plan.ts";
import sumItem from "../shared/sum-item.wgsl";
import count from "./count.wgsl";
import move from "./move.wgsl";

/** Rows whose flags fill one quad if they are bytes. */
const ITEMS = 16;

export function planCompact(plan: Plan, step: StepOf<"compact", GpuOperand>): void {
  const { threads, compactRounds } = plan.tuning;
  const values = asWords(step.values);
  const flags = inQuads(read(step.flags));
  const tilesFor = (rows: number): number => Math.ceil(rows / (threads * ITEMS));
  const tileCounts = plan.scratch(tilesFor(values.rows));
  const shared = {
    plugs: { item: sumItem },
    constants: { THREADS: threads, SCAN_WIDTH: threads, ITEMS },
    extent: values,
  };
  plan.add({
    ...shared,
    shader: count,
    arrays: { flags, tile_counts: write(tileCounts) },
    groups: () => tileCounts.rows,
  });
  const tileStarts = planOffsets(plan, tileCounts, step.kept);
  const sharers = Math.ceil(values.width / compactRounds);
  plan.add({
    ...shared,
    shader: move,
    params: { width: values.width, sharers },
    arrays: {
      flags,
      values: read(values),
      tile_starts: read(tileStarts),
      kept: read(step.kept),
      out: write(asWords(step.out)),
      indices_out: write(step.indicesOut),
    },
    groups: (rows) => tilesFor(rows) * sharers,
  });
}
