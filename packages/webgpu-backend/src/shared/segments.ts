import { FAULT, type Segments, wordsIn } from "@samebits/core";
import { atomic, read } from "../runtime/bindings.ts";
import type { GpuRegion } from "../runtime/memory.ts";
import type { Extent, Plan } from "../runtime/plan.ts";
import segments from "./segments.wgsl";

/** `heads`, if wanted, is zero beforehand. */
export function planSegmentCheck(
  plan: Plan,
  { table, faults }: Segments<GpuRegion>,
  extent: Extent,
  heads?: GpuRegion,
): void {
  const { threads } = plan.tuning;
  const offsets = wordsIn(table);
  plan.add({
    label: "segments",
    sources: [segments],
    constants: { THREADS: threads, FAULT_OFFSETS: FAULT.offsets },
    params: { offsets },
    arrays: { table: read(table), heads: atomic(heads), faults: atomic(faults) },
    extent,
    groups: () => Math.ceil(offsets / threads),
  });
}
