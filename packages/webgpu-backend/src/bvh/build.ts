import { type StepOf, wordsIn } from "@samebits/core";
import { planClear } from "../fill/plan.ts";
import { atomic, read, write } from "../runtime/bindings.ts";
import type { GpuRegion } from "../runtime/memory.ts";
import type { Plan } from "../runtime/plan.ts";
import { planEach } from "../shared/each.ts";
import { groupsOver } from "../tuning.ts";
import boundsSource from "./bounds.wgsl";
import { geometryReader } from "./geometry.ts";
import hierarchy from "./hierarchy.wgsl";
import morton from "./morton.wgsl";

export function planMorton(plan: Plan, { geometry, codes }: StepOf<"morton", GpuRegion>): void {
  const { threads, boundsGroups } = plan.tuning;
  const { sources, constants, params, arrays } = geometryReader(geometry);
  const extent = { capacity: wordsIn(codes) };
  const groups = groupsOver(Math.ceil(extent.capacity / threads), boundsGroups);
  const bounds = plan.scratch(6);
  planClear(plan, bounds);
  plan.add({
    label: "bounds",
    sources: [...sources, boundsSource],
    constants: { ...constants, THREADS: threads },
    params: { ...params, groups },
    arrays: { ...arrays, bounds: atomic(bounds) },
    extent,
    groups: () => groups,
  });
  planEach(plan, {
    label: "morton",
    sources: [...sources, morton],
    constants,
    params,
    arrays: { ...arrays, bounds: read(bounds), codes: write(codes) },
    extent,
  });
}

export function planHierarchy(plan: Plan, { codes, topology, nodes }: StepOf<"hierarchy", GpuRegion>): void {
  planEach(plan, {
    label: "hierarchy",
    sources: [hierarchy],
    arrays: {
      codes: read(codes),
      leaf_primitives: read(topology.leafPrimitives),
      leaf_boxes: write(topology.leafBoxes),
      splits: write(topology.splits),
      nodes: write(nodes),
    },
    extent: { capacity: wordsIn(codes) },
  });
}
