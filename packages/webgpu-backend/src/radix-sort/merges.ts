// Sorts short inputs by merging. Their time goes on the waits between dispatches, and merging needs three dispatches
// where radix passes need eight.
import { read, write } from "../runtime/accessors.ts";
import type { Extent, Plan } from "../runtime/plan.ts";
import { planEach } from "../shared/each.ts";
import mergeRuns from "./merge-runs.wgsl";
import mergeTiles from "./merge-tiles.wgsl";
import { keyParams, type Stage, type WordOrder } from "./stage.ts";

export function mergeStages(plan: Plan, extent: Extent, word: WordOrder): Stage[] {
  const { threads, items, ways } = plan.tuning.sort.merge;
  const tile = threads * items;
  // The length of the sorted runs that each stage starts from.
  const widths = [1];
  const rows = Math.max(extent.rows, plan.choose(extent.rows > tile) ? tile + 1 : 0);
  for (let width = tile; width < rows; width *= ways) widths.push(width);

  return widths.map((width, i) => ({ keys, values, keysOut, valuesOut }) => {
    const dispatch = {
      params: { ...keyParams(word, i, widths.length), width, compared: 2 ** word.highBit - 2 ** word.lowBit },
      // Keys are written even when nobody wants them, which at this size costs less than another pipeline.
      arrays: {
        keys: read(keys),
        values: read(values),
        keys_out: write(keysOut ?? plan.scratch(extent)),
        values_out: write(valuesOut),
      },
      extent,
    };
    if (i > 0) {
      planEach(plan, { ...dispatch, shader: mergeRuns, constants: { WAYS: ways } });
      return;
    }
    plan.add({
      ...dispatch,
      shader: mergeTiles,
      constants: { THREADS: threads, ITEMS: items, LEVELS: Math.log2(tile) },
      groups: (count) => Math.ceil(count / tile),
    });
  });
}
