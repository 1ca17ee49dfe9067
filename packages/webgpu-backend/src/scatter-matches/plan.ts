// The steps from which `core` composes `scatterMatches`, with a scan and a sort between them.
import type { StepOf } from "@samebits/core";
import { type GpuOperand, inQuads, read, write } from "../runtime/accessors.ts";
import type { Plan } from "../runtime/plan.ts";
import { planEach } from "../shared/each.ts";
import bitmaps from "./bitmaps.wgsl";
import bound from "./bound.wgsl";
import cells from "./cells.wgsl";
import expand from "./expand.wgsl";
import fanOut from "./fan-out.wgsl";
import positions from "./positions.wgsl";

export function planCountHits(plan: Plan, step: StepOf<"countHits", GpuOperand>): void {
  planEach(plan, {
    shader: fanOut,
    params: { patterns: step.ranges.rows, entries: step.ruleIds.rows },
    arrays: { matches: inQuads(read(step.matches)), ranges: read(step.ranges), fan_outs: write(step.fanOuts) },
    extent: step.matches,
  });
}

export function planListHits(plan: Plan, step: StepOf<"listHits", GpuOperand>): void {
  const { threads } = plan.tuning;
  const entryShifts = plan.scratch(step.matches.rows + 1);
  plan.add({
    shader: bound,
    constants: { THREADS: threads },
    params: { max_hits: step.cells.rows },
    arrays: {
      matches: read(step.matches),
      ranges: read(step.ranges),
      fan_outs: read(step.fanOuts),
      starts: read(step.starts),
      total: read(step.total),
      hit_count: write(step.hitCount),
      entry_shifts: write(entryShifts),
    },
    extent: step.matches,
    groups: (rows) => Math.max(1, Math.ceil(rows / threads)),
  });
  planEach(plan, {
    shader: expand,
    params: { most_matches: step.matches.rows, rule_count: step.ruleCount, max_strings: step.maxStrings },
    arrays: {
      table: read(step.starts),
      entry_shifts: read(entryShifts),
      rule_ids: read(step.ruleIds),
      string_ids: read(step.stringIds),
      cells: write(step.cells),
      sources: write(step.sources),
    },
    extent: step.cells,
  });
}

export function planFillCells(plan: Plan, step: StepOf<"fillCells", GpuOperand>): void {
  const { threads } = plan.tuning;
  const { counts } = step;
  const cellStarts = plan.scratch(counts.rows);
  plan.add({
    shader: cells,
    constants: { THREADS: threads },
    params: { cells: counts.rows },
    arrays: { table: read(step.cells), cell_starts: write(cellStarts), counts: write(counts) },
    extent: step.cells,
    groups: () => Math.ceil(counts.rows / threads),
  });
  planEach(plan, {
    shader: bitmaps,
    params: { max_strings: step.maxStrings },
    arrays: { counts: read(counts), bitmaps: write(step.bitmaps) },
    extent: step.bitmaps,
  });
  planEach(plan, {
    shader: positions,
    params: { max_positions: step.maxPositions },
    arrays: {
      matches: inQuads(read(step.matches)),
      sources: read(step.sources),
      cell_starts: read(cellStarts),
      counts: read(counts),
      positions: write(step.positions),
      lengths: write(step.lengths),
    },
    extent: step.positions,
  });
}
