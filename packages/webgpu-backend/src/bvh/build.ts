import type { StepOf } from "@samebits/core";
import { planClear } from "../fill/plan.ts";
import { atomic, type GpuOperand, read, write } from "../runtime/accessors.ts";
import type { Plan } from "../runtime/plan.ts";
import { planEach } from "../shared/each.ts";
import { groupsOver } from "../tuning.ts";
import boundsSource from "./bounds.wgsl";
import { geometryReader } from "./geometry.ts";
import hierarchy from "./hierarchy.wgsl";
import morton from "./morton.wgsl";

export function planMorton(plan: Plan, { geometry, codes }: StepOf<"morton", GpuOperand>): void {
  const { threads, boundsGroups } = plan.tuning;
  const { constants, params, arrays, muted } = geometryReader(geometry);
  const groups = groupsOver(Math.ceil(codes.rows / threads), boundsGroups);
  const bounds = plan.scratch(6);
  planClear(plan, bounds);
  plan.add({
    shader: boundsSource,
    constants: { ...constants, THREADS: threads },
    params: { ...params, groups },
    arrays: { ...arrays, bounds: atomic(bounds) },
    extent: codes,
    muted,
    groups: () => groups,
  });
  planEach(plan, {
    shader: morton,
    constants,
    params,
    arrays: { ...arrays, bounds: read(bounds), codes: write(codes) },
    extent: codes,
    muted,
  });
}

export function planHierarchy(plan: Plan, { codes, topology, nodes }: StepOf<"hierarchy", GpuOperand>): void {
  planEach(plan, {
    shader: hierarchy,
    arrays: {
      codes: read(codes),
      leaf_primitives: read(topology.leafPrimitives),
      leaf_boxes: write(topology.leafBoxes),
      splits: write(topology.splits),
      nodes: write(nodes),
    },
    extent: codes,
  });
}
