import { FAULT, type Segments } from "@samebits/core";
import { atomic, read } from "../runtime/bindings.ts";
import type { GpuRegion } from "../runtime/memory.ts";
import { type Plan, wordsIn } from "../runtime/plan.ts";
import { planEach } from "./each.ts";
import segments from "./segments.wgsl";

/** `heads`, if wanted, is zero beforehand. */
export function planSegmentCheck(
  plan: Plan,
  { table, faults }: Segments<GpuRegion>,
  length: number,
  heads?: GpuRegion,
): void {
  planEach(plan, {
    label: "segments",
    sources: [segments],
    constants: { FAULT_OFFSETS: FAULT.offsets },
    params: { length },
    arrays: { table: read(table), heads: atomic(heads), faults: atomic(faults) },
    extent: { capacity: wordsIn(table) },
  });
}
