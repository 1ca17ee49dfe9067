// How the kernels compare keys.
import { MAX_U32, type StepOf } from "@samebits/core";
import type { GpuOperand } from "../runtime/accessors.ts";
import { orderParams } from "../shared/order.ts";
import type { SortKind } from "../tuning.ts";

export type SortStep = StepOf<"radixSort", GpuOperand>;

export function kindOf({ keys, valuesOut }: SortStep): SortKind {
  if (keys.element.bytes === 8) return "wide";
  return valuesOut ? "pairs" : "keys";
}

/** The uniforms of key.wgsl, for a dispatch that may read the input, or write the finished output. */
export function keyParams(step: SortStep, readsInput: boolean, finishes: boolean): Record<string, number> {
  const { keys, descending, lowBit, highBit } = step;
  const mapped = descending || keys.element.kind !== "unsigned";
  const compared = (1n << BigInt(highBit)) - (1n << BigInt(lowBit));
  return {
    ...orderParams(keys.element),
    reverse: descending ? MAX_U32 : 0,
    maps_in: mapped && readsInput ? MAX_U32 : 0,
    maps_out: mapped && finishes ? MAX_U32 : 0,
    zero: 0,
    compared: Number(compared & 0xffffffffn),
    compared_high: Number(compared >> 32n),
  };
}
