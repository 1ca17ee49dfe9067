import { ELEMENTS, FAULT, type StepOf, wordsIn } from "@samebits/core";
import { planClear } from "../fill/plan.ts";
import { atomic, read, write } from "../runtime/bindings.ts";
import type { GpuRegion } from "../runtime/memory.ts";
import { extentOf, type Plan } from "../runtime/plan.ts";
import { planEach } from "../shared/each.ts";
import { HOT_COMBINE } from "../shared/hot-slots.ts";
import hotSlots from "../shared/hot-slots.wgsl";
import { orderParams } from "../shared/order.ts";
import order from "../shared/order.wgsl";
import { groupsOver } from "../tuning.ts";
import claim from "./claim.wgsl";
import resolve from "./resolve.wgsl";

export function planScatter(plan: Plan, step: StepOf<"scatter", GpuRegion>): void {
  const { combine } = step;
  const { threads } = plan.tuning;
  const { items, maxGroups, windowSlots, maxWindows } = plan.tuning.scatter;
  const valueWords = ELEMENTS[step.type].bytes / 4;
  const length = wordsIn(step.out) / valueWords;
  const byPosition = combine === "last" || combine === "first";
  const slots = plan.scratch(length);
  const hits = combine === "min" || combine === "max" ? plan.scratch(Math.ceil(length / 32)) : undefined;
  const params = { ...orderParams(step.type), least: Number(combine === "min" || combine === "first"), length };
  planClear(plan, slots);
  if (hits) planClear(plan, hits);

  const capacity = wordsIn(step.indices);
  const groups = groupsOver(Math.ceil(capacity / (threads * items)), maxGroups);
  // Each window reads all the indices again, which is wasted on few values.
  const windows = Math.min(maxWindows, Math.ceil(Math.min(length, capacity) / windowSlots));
  const window = Math.max(1, Math.ceil(length / Math.max(1, windows)));
  for (let start = 0; start === 0 || start < length; start += window) {
    plan.add({
      label: "scatter claim",
      sources: [order, hotSlots, claim],
      constants: {
        THREADS: threads,
        ITEMS: items,
        HOT_LINES: plan.tuning.hotLines,
        COMBINE: combine === "sum" || combine === "or" ? HOT_COMBINE[combine] : HOT_COMBINE.max,
        BY_POSITION: byPosition,
        FAULT_INDEX: FAULT.index,
      },
      params: { ...params, groups, window_start: start, window_length: Math.min(window, length - start) },
      arrays: {
        values: read(byPosition ? undefined : step.values),
        indices: read(step.indices),
        slots: atomic(slots),
        hits: atomic(hits),
        faults: atomic(step.faults),
      },
      extent: extentOf(step, capacity),
      groups: (elements) => Math.min(groups, Math.ceil(elements / (threads * items))),
    });
  }
  planEach(plan, {
    label: "scatter resolve",
    sources: [order, resolve],
    constants: { BY_POSITION: byPosition, IS_SUM: combine === "sum", VALUE_WORDS: valueWords },
    params,
    arrays: {
      values: read(byPosition ? step.values : undefined),
      slots: read(slots),
      hits: read(hits),
      into: read(step.into),
      out: write(step.out),
    },
    extent: { capacity: length },
  });
}
