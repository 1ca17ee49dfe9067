import type { StepOf } from "@samebits/core";
import { type GpuOperand, inQuads, read, write } from "../runtime/accessors.ts";
import type { Plan } from "../runtime/plan.ts";
import { planEach } from "../shared/each.ts";
import blit from "./blit.wgsl";

export function planBlit(plan: Plan, step: StepOf<"blit", GpuOperand>): void {
  const quadStride = step.strideWords % 4 === 0;
  planEach(plan, {
    shader: blit,
    constants: { BURST: plan.tuning.blitQuads, QUAD_STRIDE: quadStride },
    params: {
      source_bytes: step.source.byteLength,
      record_words: step.recordWords,
      stride_words: step.strideWords,
      first_record: step.firstRecord,
      salt: step.salt,
      flags: step.flags,
    },
    arrays: { source: inQuads(read(step.source)), keys: write(step.keys), metrics: write(step.metrics) },
    extent: step.keys,
  });
}
