import type { StepOf } from "@samebits/core";
import { read, write } from "../runtime/bindings.ts";
import type { GpuRegion } from "../runtime/memory.ts";
import { extentOf, type Plan } from "../runtime/plan.ts";
import { planOffsets } from "../scan/plan.ts";
import { narrowConstants } from "../shared/narrow.ts";
import narrow from "../shared/narrow.wgsl";
import sumItem from "../shared/sum-item.wgsl";
import workgroupScan from "../shared/workgroup-scan.wgsl";
import count from "./count.wgsl";
import flags from "./flags.wgsl";
import move from "./move.wgsl";

export function planCompact(plan: Plan, step: StepOf<"compact", GpuRegion>): void {
  const { threads, compactItems } = plan.tuning;
  const extent = extentOf(step, step.values.byteLength / step.valueBytes);
  const tilesFor = (elements: number): number => Math.ceil(elements / (threads * compactItems));
  const tiles = tilesFor(extent.capacity);
  const tileCounts = plan.scratch(tiles);
  const sources = [narrow, sumItem, workgroupScan, flags];
  const constants = {
    THREADS: threads,
    SCAN_WIDTH: threads,
    ITEMS: compactItems,
    ...narrowConstants(step.flagBytes === 1 ? "u8" : "u32"),
  };
  plan.add({
    label: "compact count",
    sources: [...sources, count],
    constants,
    arrays: { flags: read(step.flags), tile_counts: write(tileCounts) },
    extent,
    groups: () => tiles,
  });
  const tileStarts = planOffsets(plan, tileCounts, { capacity: tiles }, step.kept);
  plan.add({
    label: "compact move",
    sources: [...sources, move],
    constants: { ...constants, VALUE_WORDS: step.valueBytes / 4 },
    arrays: {
      flags: read(step.flags),
      values: read(step.values),
      tile_starts: read(tileStarts),
      kept: read(step.kept),
      out: write(step.out),
    },
    extent,
    groups: tilesFor,
  });
}
