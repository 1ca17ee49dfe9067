import type { StepOf } from "@samebits/core";
import { asWords, type GpuOperand, read, write } from "../runtime/accessors.ts";
import type { Plan } from "../runtime/plan.ts";
import gather from "./gather.wgsl";

export function planGather(plan: Plan, step: Omit<StepOf<"gather", GpuOperand>, "kind">): void {
  const { threads, movedWords } = plan.tuning;
  const values = asWords(step.values);
  plan.add({
    shader: gather,
    constants: { THREADS: threads, ITEMS: movedWords },
    params: { length: values.rows, width: values.width },
    arrays: { values: read(values), indices: read(step.indices), out: write(asWords(step.out)) },
    extent: step.indices,
    muted: step.trusted,
    groups: (rows) => Math.ceil((rows * values.width) / (threads * movedWords)),
  });
}
