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
  const { items, maxGroups, privateSizes } = plan.tuning.histogram;
  const params = { bins: counts.rows, ...orderParams(values.element) };
  const edges = read(step.edges);
  if (!step.accumulate) planClear(plan, counts, outside);
  if (step.edges) planEach(plan, { shader: checkEdges, params, arrays: { edges }, extent: counts });

  const privateSize = plan.choose(privateSizes.find((size) => size >= counts.rows) ?? 0);
  const perQuad = 16 / values.element.bytes;
  // Each value's code is written out. A search among edges is long to compile, and hides the wait for memory anyway.
  const quads = step.edges ? 1 : items / perQuad;
  const tile = threads * quads * perQuad;
  // Each workgroup has bins to flush, so it gets as many bytes to count whatever the type.
  const groups = groupsOver(Math.ceil(values.byteLength / (4 * threads * items)), maxGroups);
  plan.add({
    shader: count,
    plugs: { deposits: privateSize ? privateBins : hotSlots },
    constants: {
      THREADS: threads,
      QUADS: quads,
      ...(privateSize ? { PRIVATE_BINS: privateSize } : { HOT_LINES: hotLines, COMBINE: HOT_COMBINE.sum }),
    },
    params: { ...params, groups },
    arrays: { values: inQuads(read(values)), edges, slots: atomic(counts), outside: atomic(outside) },
    extent: values,
    groups: (rows) => Math.min(groups, Math.ceil(rows / tile)),
  });
}
