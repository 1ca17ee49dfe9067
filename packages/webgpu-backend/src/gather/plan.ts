import type { StepOf } from "@samebits/core";
import { type GpuOperand, inUnits, read, unitOf, writeElements } from "../runtime/accessors.ts";
import type { Plan } from "../runtime/plan.ts";
import gather from "./gather.wgsl";

export function planGather(plan: Plan, step: Omit<StepOf<"gather", GpuOperand>, "kind">): void {
  const { threads, movedWords } = plan.tuning;
  const unit = unitOf(step.out);
  const values = inUnits(step.values, unit);
  plan.add({
    shader: gather,
    constants: { THREADS: threads, ITEMS: movedWords },
    params: { length: values.rows, width: values.width },
    arrays: { values: read(values), indices: read(step.indices), out: writeElements(inUnits(step.out, unit)) },
    extent: step.indices,
    muted: step.trusted,
    groups: (rows) => Math.ceil((rows * values.width) / (threads * movedWords)),
  });
}
