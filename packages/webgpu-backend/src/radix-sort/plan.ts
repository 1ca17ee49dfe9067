// A long sort splits its keys by their top digits until the buckets fit workgroup memory, and finishes them there. Segments
// are buckets from the start. The host plans passes for all the digits, and the device leaves out those it does not need.
import type { Plan } from "../runtime/plan.ts";
import { MAX_FIXED_BITS } from "../tuning.ts";
import { planFinish } from "./finish.ts";
import { planMerges } from "./merges.ts";
import { kindOf, type SortStep } from "./order.ts";
import { Passes } from "./passes.ts";
import { routeOf } from "./sides.ts";
import { chooseSize } from "./sizes.ts";

export function planRadixSort(plan: Plan, step: SortStep): void {
  const { keys, segments, lowBit, highBit } = step;
  const size = chooseSize(plan, step);
  if (size === "merged") {
    planMerges(plan, step);
    return;
  }
  const isShort = keys.rows <= plan.tuning.sort.fixedUpTo[kindOf(step)];
  if (!segments && (highBit - lowBit <= MAX_FIXED_BITS || plan.choose(isShort))) {
    const passes = new Passes(plan, step, size, Number.POSITIVE_INFINITY);
    passes.addFromBelow(routeOf(plan, step, passes.length).moves);
    return;
  }

  const shape = segments ? plan.tuning.sort.segmentWindow : plan.tuning.sort.windows[kindOf(step)];
  const window = shape.threads * shape.items;
  const passes = new Passes(plan, step, size, window);
  const needsPasses = plan.choose(!segments || keys.rows > window);
  const { sides, moves } = routeOf(plan, step, needsPasses ? passes.length : 0);
  planFinish(plan, step, shape, sides, passes.addFromAgenda(moves));
}
