import { type Binding, bindArrays, type Span } from "./bindings.ts";
import type { Context } from "./context.ts";
import type { Kernel } from "./pipelines.ts";
import { type PlannedDispatch, shapeOf } from "./plan.ts";

/** A dispatch whose kernel and bindings have been chosen. Nothing has been compiled or created for it yet. */
export interface Launch {
  readonly dispatch: PlannedDispatch;
  readonly kernel: Kernel;
  readonly bindings: readonly Binding[];
  readonly paramWords: readonly number[];
}

export function launchOf(context: Context, dispatch: PlannedDispatch, neighbours: readonly Span[]): Launch {
  const bound = bindArrays(dispatch.arrays, neighbours, context);
  const { shape, paramWords } = shapeOf(dispatch, bound);
  return { dispatch, kernel: context.pipelines.shaped(shape), bindings: bound.bindings, paramWords };
}
