// Sorts short inputs by merging. Their time goes on the waits between dispatches, and merging needs three dispatches
// where radix passes need eight.
import { read, write } from "../runtime/accessors.ts";
import type { Plan } from "../runtime/plan.ts";
import { planEach } from "../shared/each.ts";
import mergeRuns from "./merge-runs.wgsl";
import mergeTiles from "./merge-tiles.wgsl";
import { keyParams, type SortStep } from "./order.ts";
import { routeOf, scratchLike } from "./sides.ts";

export function planMerges(plan: Plan, step: SortStep): void {
  const extent = step.keys;
  const { threads, items, ways } = plan.tuning.sort.merge;
  const KEY_WORDS = extent.element.bytes / 4;
  const tile = threads * items;
  // The length of the sorted runs that each stage starts from.
  const widths = [1];
  const rows = Math.max(extent.rows, plan.choose(extent.rows > tile) ? tile + 1 : 0);
  for (let width = tile; width < rows; width *= ways) widths.push(width);

  for (const [i, { from, to }] of routeOf(plan, step, widths.length).moves.entries()) {
    const dispatch = {
      params: { ...keyParams(step, i === 0, i === widths.length - 1), width: widths[i] },
      // Keys are written even when nobody wants them, which at this size costs less than another pipeline.
      arrays: {
        keys: read(from.keys),
        values: read(from.values),
        keys_out: write(to.keys ?? scratchLike(plan, extent)),
        values_out: write(to.values),
      },
      extent,
    };
    if (i > 0) {
      planEach(plan, { ...dispatch, shader: mergeRuns, constants: { KEY_WORDS, WAYS: ways } });
      continue;
    }
    plan.add({
      ...dispatch,
      shader: mergeTiles,
      constants: { KEY_WORDS, THREADS: threads, ITEMS: items, LEVELS: Math.log2(tile) },
      groups: (count) => Math.ceil(count / tile),
    });
  }
}
