// Large sorts are fastest with large tiles, and small ones with small tiles. This picks between them.
import { ELEMENTS, subregion } from "@samebits/core";
import type { GpuStep } from "./planners.ts";
import type { GpuRegion } from "./runtime/memory.ts";
import type { PlannedDispatch } from "./runtime/plan.ts";
import { MAX_SMALL_SORT } from "./tuning.ts";

export interface SizedStep {
  readonly step: GpuStep;
  readonly tiles: "small" | "large";
  readonly takes?: PlannedDispatch["takes"];
}

/** With `anyCount`, a large sort also gets a small twin, so that a small count costs what a small sort does. */
export function sizeStep(step: GpuStep, anyCount: boolean): SizedStep[] {
  if (step.kind === "scatterMatches") return [{ step, tiles: step.maxHits > MAX_SMALL_SORT ? "large" : "small" }];
  if (step.kind !== "radixSort") return [{ step, tiles: "small" }];
  const length = step.keys.byteLength / ELEMENTS[step.type].bytes;
  if (length <= MAX_SMALL_SORT) return [{ step, tiles: "small" }];
  if (!anyCount || !step.counted || step.segments) return [{ step, tiles: "large" }];

  const start = (region: GpuRegion): GpuRegion => subregion(region, 0, (region.byteLength / length) * MAX_SMALL_SORT);
  const twin: GpuStep = {
    ...step,
    keys: start(step.keys),
    values: step.values && { source: start(step.values.source), out: start(step.values.out) },
    keysOut: step.keysOut && start(step.keysOut),
    indicesOut: step.indicesOut && start(step.indicesOut),
  };
  return [
    { step: twin, tiles: "small", takes: (elements) => elements <= MAX_SMALL_SORT },
    { step, tiles: "large", takes: (elements) => elements > MAX_SMALL_SORT },
  ];
}
