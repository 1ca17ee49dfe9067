import { atomic, type GpuOperand, read } from "../runtime/accessors.ts";
import type { Extent, Plan } from "../runtime/plan.ts";
import segments from "./segments.wgsl";

/** Checks that `offsets` cut `extent` into segments. `heads`, if wanted, must be zero beforehand. */
export function planSegmentCheck(plan: Plan, offsets: GpuOperand, extent: Extent, heads?: GpuOperand): void {
  const { threads } = plan.tuning;
  plan.add({
    shader: segments,
    constants: { THREADS: threads },
    params: { offsets: offsets.rows },
    arrays: { table: read(offsets), heads: atomic(heads) },
    extent,
    groups: () => Math.ceil(offsets.rows / threads),
  });
}
