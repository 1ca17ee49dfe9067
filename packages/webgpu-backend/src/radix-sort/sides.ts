// A sort moves its keys back and forth between the outputs and scratch, so as to end on the outputs.
import type { GpuOperand } from "../runtime/accessors.ts";
import type { Plan } from "../runtime/plan.ts";
import type { SortStep } from "./order.ts";

export interface Side {
  readonly keys?: GpuOperand | undefined;
  /** Without them, each key's position moves with it. */
  readonly values?: GpuOperand | undefined;
}

export interface Move {
  readonly from: Side;
  readonly to: Side;
  /** The index of `to` among the sides. */
  readonly side: number;
}

export interface Route {
  /** The output, scratch and the input, as agenda.wgsl numbers them. */
  readonly sides: readonly Side[];
  readonly moves: readonly Move[];
}

export function scratchLike(plan: Plan, { byteLength, element, rows }: GpuOperand): GpuOperand {
  return { ...plan.scratch(byteLength / 4), element, rows };
}

export function routeOf(plan: Plan, step: SortStep, length: number): Route {
  const { keys, keysOut, valuesOut } = step;
  const sides = [
    { keys: keysOut ?? (length > 2 ? scratchLike(plan, keys) : undefined), values: valuesOut },
    length > 1 ? { keys: scratchLike(plan, keys), values: valuesOut && scratchLike(plan, valuesOut) } : {},
    { keys, values: valuesOut && step.values },
  ];
  const moves = Array.from({ length }, (_, i) => {
    const side = (length - 1 - i) % 2;
    const to = i === length - 1 ? { keys: keysOut, values: valuesOut } : sides[side];
    return { from: sides[i === 0 ? 2 : 1 - side], to, side };
  });
  return { sides, moves };
}
