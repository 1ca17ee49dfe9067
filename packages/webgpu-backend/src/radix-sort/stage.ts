// What radix passes and merges have in common.
import { type Element, MAX_U32 } from "@samebits/core";
import type { GpuOperand } from "../runtime/accessors.ts";
import { orderParams } from "../shared/order.ts";

/** How to compare 32-bit keys. */
export interface WordOrder {
  readonly element: Element;
  readonly descending: boolean;
  readonly lowBit: number;
  readonly highBit: number;
}

export interface StageArrays {
  readonly keys: GpuOperand;
  /** Without them, each key's position moves with it. */
  readonly values: GpuOperand | undefined;
  readonly keysOut: GpuOperand | undefined;
  readonly valuesOut: GpuOperand | undefined;
}

/** Plans one move of every key from one array to another. A sort is a list of these. */
export type Stage = (arrays: StageArrays) => void;

/** The uniforms of keys.wgsl. */
export function keyParams({ element, descending }: WordOrder, stage: number, stages: number): Record<string, number> {
  const mapped = descending || element.kind !== "unsigned";
  return {
    ...orderParams(element),
    reverse: descending ? MAX_U32 : 0,
    maps_in: mapped && stage === 0 ? MAX_U32 : 0,
    maps_out: mapped && stage === stages - 1 ? MAX_U32 : 0,
  };
}
