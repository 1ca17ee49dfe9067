import { BOX_WORDS, type StepOf } from "@samebits/core";
import { atomic, type GpuOperand, read, write } from "../runtime/accessors.ts";
import type { Plan } from "../runtime/plan.ts";
import { geometryReader } from "./geometry.ts";
import localTree from "./local-tree.wgsl";
import crossing from "./refit-crossing.wgsl";
import levels from "./refit-levels.wgsl";
import tiles from "./refit-tiles.wgsl";
import tileTree from "./tile-tree.wgsl";

export function planRefit(plan: Plan, { nodes, topology, geometry }: StepOf<"refit", GpuOperand>): void {
  const { threads } = plan.tuning;
  const { maxTopWidth, sharers } = plan.tuning.refit;
  const leaves = topology.leafBoxes.rows;
  const tileCount = Math.ceil(leaves / threads);
  const treeWidth = 2 ** Math.ceil(Math.log2(tileCount || 1));
  const params = { tree_width: treeWidth, marks_at: 2 * BOX_WORDS * (treeWidth + leaves) };
  const markWords = (tileCount * threads) / 32;
  const summaries = write(plan.scratch(params.marks_at + markWords));
  const reader = geometryReader(geometry);
  plan.add({
    shader: tiles,
    plugs: { tree: localTree },
    constants: { ...reader.constants, THREADS: threads },
    params: { ...reader.params, ...params, zero: 0 },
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
    extent: topology.leafBoxes,
    muted: reader.muted || topology.leafSizes !== undefined,
    groups: (rows) => Math.ceil(rows / threads),
  });
  // A miniature of a tree that needs more levels builds them all the way up.
  const topWidth = plan.choose(treeWidth > maxTopWidth) && treeWidth <= maxTopWidth ? 1 : maxTopWidth;
  let width = treeWidth;
  for (; width > topWidth; width = Math.max(1, width / threads)) {
    plan.add({
      shader: levels,
      constants: { THREADS: threads },
      params,
      arrays: { summaries },
      extent: { rows: width },
      groups: (rows) => Math.ceil(rows / threads),
    });
  }
  plan.add({
    shader: crossing,
    plugs: { tree: tileTree },
    constants: { THREADS: threads, SHARERS: sharers },
    params: { ...params, top_width: width },
    arrays: { nodes: write(nodes), summaries, splits: read(topology.splits) },
    extent: topology.leafBoxes,
    groups: (rows) => (rows > threads ? Math.ceil((Math.ceil(rows / 32) * sharers) / threads) : 0),
  });
}
