// Picks the way to sort that suits a length.
import { rowsOf } from "@samebits/core";
import type { GpuOperand } from "../runtime/accessors.ts";
import type { Plan, PlannedDispatch } from "../runtime/plan.ts";
import {
  MAX_FIXED_BITS,
  MAX_FIXED_SORT,
  MAX_MERGED_SORT,
  MAX_SMALL_SORT,
  MERGED_TILE,
  MIN_MERGED_BITS,
} from "../tuning.ts";
import { kindOf, type SortStep } from "./order.ts";
import { asVersionOf } from "./sides.ts";

function mostToMerge({ segments, lowBit, highBit }: SortStep): number {
  if (segments) return -1;
  return highBit - lowBit >= MIN_MERGED_BITS ? MAX_MERGED_SORT : MERGED_TILE;
}

/** Merging, or radix passes over small or large tiles. */
export function chooseSize(plan: Plan, step: SortStep): "merged" | "small" | "large" {
  const { mergedUpTo, smallUpTo } = plan.tuning.sort;
  const { rows } = step.keys;
  if (rows <= Math.min(mergedUpTo, mostToMerge(step))) return plan.choose("merged");
  return plan.choose(rows <= smallUpTo ? "small" : "large");
}

function shortened(step: SortStep, rows: number): SortStep {
  const start = (operand: GpuOperand): GpuOperand => ({ ...rowsOf(operand, 0, rows), count: operand.count });
  return {
    ...step,
    keys: start(step.keys),
    values: step.values && start(step.values),
    keysOut: step.keysOut && start(step.keysOut),
    valuesOut: step.valuesOut && start(step.valuesOut),
  };
}

/** The sort in each size up to its own, so that a run with a small count costs what a small sort does. */
export function sortVersions(step: SortStep): { step: SortStep; takes?: PlannedDispatch["takes"] }[] {
  const fixed = step.highBit - step.lowBit > MAX_FIXED_BITS ? MAX_FIXED_SORT[kindOf(step)] : 0;
  const shorter = [mostToMerge(step), MAX_SMALL_SORT, fixed].filter((limit) => limit > 0 && limit < step.keys.rows);
  if (step.keys.count !== "run" || step.segments || shorter.length === 0) return [{ step }];
  return [...shorter, step.keys.rows].map((most, i) => ({
    step: asVersionOf(step, shortened(step, most)),
    takes: (count) => count > (shorter[i - 1] ?? 0) && count <= most,
  }));
}
