import { type StepOf, wordsIn } from "@samebits/core";
import { inQuads, read, write } from "../runtime/bindings.ts";
import type { GpuRegion } from "../runtime/memory.ts";
import type { Plan } from "../runtime/plan.ts";
import { planEach } from "../shared/each.ts";
import blit from "./blit.wgsl";

export function planBlit(plan: Plan, step: StepOf<"blit", GpuRegion>): void {
  const quadStride = step.strideWords % 4 === 0;
  planEach(plan, {
    label: "blit",
    sources: [blit],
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
    extent: { capacity: wordsIn(step.keys) },
  });
}
