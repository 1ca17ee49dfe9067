import type { StepOf } from "@samebits/core";
import { atomic, type GpuOperand, inQuads, read, write } from "../runtime/accessors.ts";
import type { Plan } from "../runtime/plan.ts";
import { planEach } from "../shared/each.ts";
import { geometryReader } from "./geometry.ts";
import hierarchy from "./hierarchy.wgsl";
import keysSource from "./keys.wgsl";
import listSamples from "./list-samples.wgsl";
import sampleTreeSource from "./sample-tree.wgsl";
import samples from "./samples.wgsl";
import scale from "./scale.wgsl";
import triangleBoxes from "./triangle-boxes.wgsl";

// These are part of the keys' definition, so they are not tuning.
const MAX_GROUPS = 2048;
const MIN_SAMPLES = 16;
const LEVELS = 12;
const SAMPLE_NODE_WORDS = 6;
const SAMPLE_WORDS = 8;

/** Members of a group for each invocation that looks for the most prominent. */
const MEMBERS = 4;

export function planTriangleBoxes(plan: Plan, { geometry, boxes }: StepOf<"triangleBoxes", GpuOperand>): void {
  const reader = geometryReader(geometry);
  planEach(plan, { ...reader, shader: triangleBoxes, arrays: { ...reader.arrays, out: write(boxes) }, extent: boxes });
}

export function planTreeKeys(plan: Plan, step: StepOf<"treeKeys", GpuOperand>): void {
  const { threads } = plan.tuning;
  const constants = { THREADS: threads, MAX_GROUPS, MIN_SAMPLES, LEVELS };
  const [boxes, extent] = [read(step.boxes), step.keys];
  const survey = plan.scratch(1 + MAX_GROUPS);
  const sampleList = plan.scratch(2 * MAX_GROUPS * SAMPLE_WORDS);
  const sampleTree = plan.scratch(SAMPLE_NODE_WORDS << LEVELS);
  plan.add({ shader: scale, constants, arrays: { boxes, survey: write(survey) }, extent, groups: () => 1 });
  plan.add({
    shader: samples,
    constants: { ...constants, ITEMS: MEMBERS },
    arrays: { boxes, survey: atomic(survey) },
    extent,
    groups: (rows) => Math.ceil((rows / MEMBERS + MAX_GROUPS) / threads),
  });
  plan.add({
    shader: listSamples,
    constants,
    arrays: { boxes, survey: read(survey), samples: inQuads(write(sampleList)) },
    extent,
    groups: () => (2 * MAX_GROUPS) / threads,
  });
  const { threads: splitters, workgroups } = plan.tuning.sampleTree;
  const lists = plan.scratch(workgroups * 4 * Math.min(extent.rows, MAX_GROUPS));
  plan.add({
    shader: sampleTreeSource,
    constants: { ...constants, THREADS: splitters },
    params: { workgroups },
    arrays: { samples: inQuads(read(sampleList)), lists: write(lists), sample_tree: write(sampleTree) },
    extent,
    groups: () => workgroups,
  });
  planEach(plan, {
    shader: keysSource,
    constants,
    arrays: { boxes, survey: read(survey), sample_tree: read(sampleTree), keys: write(step.keys) },
    extent,
  });
}

export function planHierarchy(plan: Plan, { keys, topology, leafCount, nodes }: StepOf<"hierarchy", GpuOperand>): void {
  const { threads } = plan.tuning;
  plan.add({
    shader: hierarchy,
    constants: { THREADS: threads },
    arrays: {
      keys: read(keys),
      leaf_primitives: write(topology.leafPrimitives),
      leaf_boxes: write(topology.leafBoxes),
      splits: write(topology.splits),
      leaf_count: write(leafCount),
      nodes: inQuads(write(nodes)),
    },
    extent: keys,
    // Even a tree without leaves gets a root.
    groups: (rows) => Math.max(1, Math.ceil(rows / threads)),
  });
}
