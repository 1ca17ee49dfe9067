import type { StepOf } from "@samebits/core";
import { planClear } from "../fill/plan.ts";
import { atomic, type GpuOperand, inQuads, read } from "../runtime/accessors.ts";
import type { Plan } from "../runtime/plan.ts";
import { planEach } from "../shared/each.ts";
import { HOT_COMBINE } from "../shared/hot-slots.ts";
import hotSlots from "../shared/hot-slots.wgsl";
import { orderParams } from "../shared/order.ts";
import { groupsOver } from "../tuning.ts";
import checkEdges from "./check-edges.wgsl";
import count from "./count.wgsl";
import privateBins from "./private-bins.wgsl";

export function planHistogram(plan: Plan, step: StepOf<"histogram", GpuOperand>): void {
  const { values, counts, outside } = step;
  const { threads, hotLines } = plan.tuning;
  const { quads, maxGroups, privateSizes } = plan.tuning.histogram;
  const params = { bins: counts.rows, ...orderParams(values.element) };
  const edges = read(step.edges);
  if (!step.accumulate) planClear(plan, counts, outside);
  if (step.edges) planEach(plan, { shader: checkEdges, params, arrays: { edges }, extent: counts });

  const privateSize = plan.choose(privateSizes.find((size) => size >= counts.rows) ?? 0);
  // The loop over quads is unrolled, which makes a search among edges slow to compile and no faster.
  const tileQuads = step.edges ? 1 : quads;
  const tile = (threads * tileQuads * 16) / values.element.bytes;
  const groups = groupsOver(Math.ceil(values.byteLength / (threads * quads * 16)), maxGroups);
  plan.add({
    shader: count,
    plugs: { deposits: privateSize ? privateBins : hotSlots },
    constants: {
      THREADS: threads,
      QUADS: tileQuads,
      ...(privateSize ? { PRIVATE_BINS: privateSize } : { HOT_LINES: hotLines, COMBINE: HOT_COMBINE.sum }),
    },
    params: { ...params, groups },
    arrays: { values: inQuads(read(values)), edges, slots: atomic(counts), outside: atomic(outside) },
    extent: values,
    groups: (rows) => Math.min(groups, Math.ceil(rows / tile)),
  });
}
