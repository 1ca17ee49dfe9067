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

const wholes = new WeakMap<SortStep, SortStep>();
const sparesOfPlans = new WeakMap<Plan, Map<SortStep, GpuOperand[]>>();

/** A run takes only one version of a sort, so all its versions share the scratch of the whole. */
export function asVersionOf(whole: SortStep, version: SortStep): SortStep {
  wholes.set(version, whole);
  return version;
}

export function routeOf(plan: Plan, step: SortStep, length: number): Route {
  const { keys, keysOut, valuesOut } = step;
  const whole = wholes.get(step) ?? step;
  const sparesOfSorts = sparesOfPlans.get(plan) ?? new Map<SortStep, GpuOperand[]>();
  const spares = sparesOfSorts.get(whole) ?? [];
  sparesOfPlans.set(plan, sparesOfSorts.set(whole, spares));
  const spare = (number: number, like: GpuOperand): GpuOperand => (spares[number] ??= scratchLike(plan, like));
  const sides = [
    { keys: keysOut ?? (length > 2 ? spare(0, whole.keys) : undefined), values: valuesOut },
    length > 1 ? { keys: spare(1, whole.keys), values: whole.valuesOut && spare(2, whole.valuesOut) } : {},
    { keys, values: valuesOut && step.values },
  ];
  const moves = Array.from({ length }, (_, i) => {
    const side = (length - 1 - i) % 2;
    const to = i === length - 1 ? { keys: keysOut, values: valuesOut } : sides[side];
    return { from: sides[i === 0 ? 2 : 1 - side], to, side };
  });
  return { sides, moves };
}
