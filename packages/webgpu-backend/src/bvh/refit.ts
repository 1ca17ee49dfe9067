import { BOX_WORDS, type StepOf, wordsIn } from "@samebits/core";
import { atomic, read, write } from "../runtime/bindings.ts";
import type { GpuRegion } from "../runtime/memory.ts";
import type { Plan } from "../runtime/plan.ts";
import { planEach } from "../shared/each.ts";
import order from "../shared/order.wgsl";
import box from "./box.wgsl";
import { geometryReader } from "./geometry.ts";
import localTree from "./local-tree.wgsl";
import range from "./range.wgsl";
import crossing from "./refit-crossing.wgsl";
import levels from "./refit-levels.wgsl";
import tiles from "./refit-tiles.wgsl";
import summariesSource from "./summaries.wgsl";

export function planRefit(plan: Plan, { nodes, topology, geometry }: StepOf<"refit", GpuRegion>): void {
  const { threads } = plan.tuning;
  const { topWidth, sharers } = plan.tuning.refit;
  const leaves = wordsIn(topology.leafBoxes);
  const tileCount = Math.ceil(leaves / threads);
  const treeWidth = 2 ** Math.ceil(Math.log2(tileCount || 1));
  const params = { tree_width: treeWidth, marks_at: 2 * BOX_WORDS * (treeWidth + leaves) };
  const markWords = (tileCount * threads) / 32;
  const summaries = write(plan.scratch(params.marks_at + markWords));
  const reader = geometryReader(geometry);
  plan.add({
    label: "refit tiles",
    sources: [...reader.sources, localTree, range, summariesSource, tiles],
    constants: { ...reader.constants, THREADS: threads },
    params: { ...reader.params, ...params },
    arrays: {
      ...reader.arrays,
      // With sized leaves there is no binding left for faults, and no need of one.
      ...(topology.leafSizes && { faults: atomic(undefined) }),
      nodes: write(nodes),
      summaries,
      leaf_boxes: read(topology.leafBoxes),
      leaf_primitives: read(geometry && topology.leafPrimitives),
      leaf_sizes: read(geometry && topology.leafSizes),
      splits: read(topology.splits),
    },
    extent: { capacity: leaves },
    groups: () => tileCount,
  });
  let width = treeWidth;
  for (; width > topWidth; width = Math.max(1, width / threads)) {
    plan.add({
      label: "refit levels",
      sources: [order, box, localTree, summariesSource, levels],
      constants: { THREADS: threads },
      params,
      arrays: { summaries },
      extent: { capacity: width },
      groups: (elements) => Math.ceil(elements / threads),
    });
  }
  planEach(plan, {
    label: "refit crossing",
    sources: [order, box, range, summariesSource, crossing],
    constants: { TILE: threads, SHARERS: sharers },
    params: { ...params, top_width: width },
    arrays: { nodes: write(nodes), summaries, splits: read(topology.splits) },
    extent: { capacity: tileCount > 1 ? markWords * sharers : 0 },
  });
}
