import { ELEMENTS, FAULT, type StepOf, wordsIn } from "@samebits/core";
import { planClear } from "../fill/plan.ts";
import { atomic, inQuads, read } from "../runtime/bindings.ts";
import type { GpuRegion } from "../runtime/memory.ts";
import { extentOf, type Plan } from "../runtime/plan.ts";
import { planEach } from "../shared/each.ts";
import { HOT_COMBINE } from "../shared/hot-slots.ts";
import hotSlots from "../shared/hot-slots.wgsl";
import { narrowConstants } from "../shared/narrow.ts";
import narrow from "../shared/narrow.wgsl";
import { orderParams } from "../shared/order.ts";
import order from "../shared/order.wgsl";
import { groupsOver } from "../tuning.ts";
import checkEdges from "./check-edges.wgsl";
import count from "./count.wgsl";
import edges from "./edges.wgsl";
import privateBins from "./private-bins.wgsl";

export function planHistogram(plan: Plan, step: StepOf<"histogram", GpuRegion>): void {
  const { threads } = plan.tuning;
  const { quads, maxGroups, privateSizes } = plan.tuning.histogram;
  const bins = wordsIn(step.counts);
  const { bytes } = ELEMENTS[step.type];
  const params = { bins, ...orderParams(step.type) };
  const table = read(step.edges?.table);
  if (!step.accumulate) planClear(plan, step.counts, step.outside);
  if (step.edges) {
    planEach(plan, {
      label: "histogram edges",
      sources: [order, narrow, edges, checkEdges],
      constants: { ...narrowConstants(step.type), FAULT_EDGES: FAULT.edges },
      params,
      arrays: { edges: table, faults: atomic(step.edges.faults) },
      extent: { capacity: bins },
    });
  }

  const privateSize = privateSizes.find((size) => size >= bins);
  const tile = (threads * quads * 16) / bytes;
  const capacity = step.values.byteLength / bytes;
  const groups = groupsOver(Math.ceil(capacity / tile), maxGroups);
  plan.add({
    label: "histogram",
    sources: [order, narrow, edges, privateSize ? privateBins : hotSlots, count],
    constants: {
      THREADS: threads,
      QUADS: quads,
      ...narrowConstants(step.type),
      ...(privateSize ? { PRIVATE_BINS: privateSize } : { HOT_LINES: plan.tuning.hotLines, COMBINE: HOT_COMBINE.sum }),
    },
    params: { ...params, groups },
    arrays: {
      values: inQuads(read(step.values)),
      edges: table,
      slots: atomic(step.counts),
      outside: atomic(step.outside),
    },
    extent: extentOf(step, capacity),
    groups: (elements) => Math.min(groups, Math.ceil(elements / tile)),
  });
}
