// What radix passes and merges have in common. Twin: keys.wgsl.
import { MAX_U32, type WordType } from "@samebits/core";
import type { GpuRegion } from "../runtime/memory.ts";
import { orderParams } from "../shared/order.ts";

/** How to compare 32-bit keys. */
export interface WordOrder {
  readonly type: WordType;
  readonly descending: boolean;
  readonly lowBit: number;
  readonly highBit: number;
}

export interface StageArrays {
  readonly keys: GpuRegion;
  /** Without them, each key's position moves with it. */
  readonly values: GpuRegion | undefined;
  readonly keysOut: GpuRegion | undefined;
  readonly valuesOut: GpuRegion | undefined;
}

/** Plans one move of every key from one array to another. A sort is a list of these. */
export type Stage = (arrays: StageArrays) => void;

export function keyParams({ type, descending }: WordOrder, stage: number, stages: number): Record<string, number> {
  const mapped = descending || type !== "u32";
  return {
    ...orderParams(type),
    reverse: descending ? MAX_U32 : 0,
    maps_in: mapped && stage === 0 ? MAX_U32 : 0,
    maps_out: mapped && stage === stages - 1 ? MAX_U32 : 0,
  };
}
