// Picks the way to sort that suits a length.
import { ELEMENTS, type StepOf, subregion } from "@samebits/core";
import type { GpuStep } from "./planners.ts";
import type { GpuRegion } from "./runtime/memory.ts";
import type { PlannedDispatch } from "./runtime/plan.ts";
import { MAX_MERGED_SORT, MAX_SMALL_SORT, MIN_MERGED_BITS, type SortSize } from "./tuning.ts";

type SortStep = StepOf<"radixSort", GpuRegion>;

export interface SizedStep {
  readonly step: GpuStep;
  readonly size: SortSize;
  readonly takes?: PlannedDispatch["takes"];
}

function shortened(step: SortStep, length: number, shorter: number): SortStep {
  const start = (region: GpuRegion): GpuRegion => subregion(region, 0, (region.byteLength / length) * shorter);
  return {
    ...step,
    keys: start(step.keys),
    values: step.values && { source: start(step.values.source), out: start(step.values.out) },
    keysOut: step.keysOut && start(step.keysOut),
    indicesOut: step.indicesOut && start(step.indicesOut),
  };
}

/** With `anyCount`, a sort is also planned in each smaller size, so that a small count costs what a small sort does. */
export function sizeStep(step: GpuStep, anyCount: boolean): SizedStep[] {
  if (step.kind === "scatterMatches") return [{ step, size: step.maxHits > MAX_SMALL_SORT ? "large" : "small" }];
  if (step.kind !== "radixSort") return [{ step, size: "small" }];
  const { bytes } = ELEMENTS[step.type];
  const length = step.keys.byteLength / bytes;
  const merges = bytes === 4 && !step.segments && step.highBit - step.lowBit >= MIN_MERGED_BITS;
  const limits = { merged: merges ? MAX_MERGED_SORT : -1, small: MAX_SMALL_SORT, large: Number.POSITIVE_INFINITY };

  const sized: SizedStep[] = [];
  let lowest = 0;
  for (const [size, limit] of Object.entries(limits) as [SortSize, number][]) {
    const from = lowest;
    if (length <= limit)
      return [...sized, { step, size, takes: from > 0 ? (elements) => elements >= from : undefined }];
    if (limit < 0 || !anyCount || !step.counted || step.segments) continue;
    sized.push({
      step: shortened(step, length, limit),
      size,
      takes: (elements) => elements >= from && elements <= limit,
    });
    lowest = limit + 1;
  }
  return sized;
}
