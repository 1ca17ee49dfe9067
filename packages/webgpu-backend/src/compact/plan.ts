import type { StepOf } from "@samebits/core";
import { type GpuOperand, inQuads, inUnits, read, unitOf, write, writeElements } from "../runtime/accessors.ts";
import type { Plan } from "../runtime/plan.ts";
import type { Shader } from "../runtime/shader.ts";
import { planOffsets } from "../scan/plan.ts";
import sumItem from "../shared/sum-item.wgsl";
import count from "./count.wgsl";
import endStarts from "./end-starts.wgsl";
import flagged from "./flagged.wgsl";
import move from "./move.wgsl";
import runHeads from "./run-heads.wgsl";

/** The rows that share a word of marks. See count.wgsl. */
const MARKED = 16;

export function planCompact(
  plan: Plan,
  step: Omit<StepOf<"compact", GpuOperand>, "kind">,
  marking: Shader = flagged,
): void {
  const { threads, movedWords } = plan.tuning;
  const { flags } = step;
  const unit = step.out && unitOf(step.out);
  const [values, out] = [step.values, step.out].map((rows) => rows && unit && inUnits(rows, unit));
  const width = values?.width ?? 1;
  const constants = { THREADS: threads, MARKED, TILE: threads * MARKED };
  const tiles = Math.ceil(flags.rows / constants.TILE);
  const tileCounts = plan.scratch(tiles);
  const marks = plan.scratch(tiles * threads);
  plan.add({
    shader: count,
    plugs: { item: sumItem, marking },
    constants: { ...constants, SCAN_WIDTH: threads },
    arrays: { flags: inQuads(read(flags)), marks: write(marks), tile_counts: write(tileCounts) },
    extent: flags,
    groups: () => tiles,
  });
  const tileStarts = planOffsets(plan, tileCounts, step.kept);
  plan.add({
    shader: move,
    constants: { ...constants, ITEMS: movedWords },
    params: { width },
    arrays: {
      values: read(values),
      marks: read(marks),
      tile_starts: read(tileStarts),
      kept: read(step.kept),
      out: writeElements(out),
      indices_out: write(step.indicesOut),
    },
    extent: flags,
    groups: (rows) => Math.ceil((rows * width) / (threads * movedWords)),
  });
}

export function planRuns(plan: Plan, { values, out, starts, kept }: StepOf<"runs", GpuOperand>): void {
  const { threads, lightItems } = plan.tuning;
  planCompact(plan, { flags: values, values, out, indicesOut: starts, kept }, runHeads);
  plan.add({
    shader: endStarts,
    constants: { THREADS: threads, ITEMS: lightItems },
    arrays: { kept: read(kept), starts: write(starts) },
    extent: values,
    groups: () => Math.ceil(starts.rows / (threads * lightItems)),
  });
}
