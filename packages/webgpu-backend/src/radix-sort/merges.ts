// A short sort is all waiting between dispatches, and merging needs three where radix passes need eight.
import { read, write } from "../runtime/bindings.ts";
import type { Extent, Plan } from "../runtime/plan.ts";
import { planEach } from "../shared/each.ts";
import order from "../shared/order.wgsl";
import keysSource from "./keys.wgsl";
import mergeOrder from "./merge-order.wgsl";
import mergeRuns from "./merge-runs.wgsl";
import mergeTiles from "./merge-tiles.wgsl";
import { keyParams, type Stage, type WordOrder } from "./stage.ts";

export function mergeStages(plan: Plan, extent: Extent, word: WordOrder): Stage[] {
  const { threads, items, ways } = plan.tuning.sort.merge;
  const tile = threads * items;
  const widths = [1];
  for (let width = tile; width < extent.capacity; width *= ways) widths.push(width);

  return widths.map((width, i) => ({ keys, values, keysOut, valuesOut }) => {
    const sources = [order, keysSource, mergeOrder];
    const dispatch = {
      params: { ...keyParams(word, i, widths.length), width, compared: 2 ** word.highBit - 2 ** word.lowBit },
      arrays: { keys: read(keys), values: read(values), keys_out: write(keysOut), values_out: write(valuesOut) },
      extent,
    };
    if (i > 0) {
      planEach(plan, { ...dispatch, label: "merge runs", sources: [...sources, mergeRuns], constants: { WAYS: ways } });
      return;
    }
    plan.add({
      ...dispatch,
      label: "merge tiles",
      sources: [...sources, mergeTiles],
      constants: { THREADS: threads, ITEMS: items, LEVELS: Math.log2(tile) },
      groups: (elements) => Math.ceil(elements / tile),
    });
  });
}
