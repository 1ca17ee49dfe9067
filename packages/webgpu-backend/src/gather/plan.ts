import { FAULT, type StepOf, wordsIn } from "@samebits/core";
import { atomic, read, write } from "../runtime/bindings.ts";
import type { GpuRegion } from "../runtime/memory.ts";
import { type Extent, extentOf, type Plan } from "../runtime/plan.ts";
import { planEach } from "../shared/each.ts";
import gather from "./gather.wgsl";

interface Gather {
  readonly valueBytes: number;
  readonly values: GpuRegion;
  readonly indices: GpuRegion;
  readonly out: GpuRegion;
  readonly faults?: GpuRegion;
}

export function planGatherBy(plan: Plan, { valueBytes, values, indices, out, faults }: Gather, extent: Extent): void {
  planEach(plan, {
    label: "gather",
    sources: [gather],
    constants: { VALUE_WORDS: valueBytes / 4, FAULT_INDEX: FAULT.index },
    params: { length: values.byteLength / valueBytes },
    arrays: { values: read(values), indices: read(indices), out: write(out), faults: atomic(faults) },
    extent,
  });
}

export function planGather(plan: Plan, step: StepOf<"gather", GpuRegion>): void {
  planGatherBy(plan, step, extentOf(step, wordsIn(step.indices)));
}
