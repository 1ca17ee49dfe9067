import { bytesIn, MEMBER_LINK, rowsOf, type SearchedTree, type StepOf } from "@samebits/core";
import { geometryReader } from "../bvh/geometry.ts";
import { planClear, planCopy } from "../fill/plan.ts";
import { ARITHMETIC } from "../map/arithmetic/library.ts";
import { atomic, type GpuOperand, inQuads, read, write } from "../runtime/accessors.ts";
import type { Dispatch, Extent, Plan } from "../runtime/plan.ts";
import type { Shader } from "../runtime/shader.ts";
import { planEach } from "../shared/each.ts";
import hitBytes from "./hit-bytes.wgsl";
import integerFloats from "./integer-floats.wgsl";
import link from "./link.wgsl";
import nativeFloats from "./native-floats.wgsl";
import pack from "./pack.wgsl";
import pairForm from "./pair-form.wgsl";
import pairs from "./pairs.wgsl";
import rayForm from "./ray-form.wgsl";
import rays from "./rays.wgsl";
import { TUNING } from "./tuning.ts";
import walker from "./walk.wgsl";

const ROW_WORDS = 16;
const UNFINISHED_WORDS = 3;

const withArithmetic = (shader: Shader): Shader => ({ ...shader, imports: [...shader.imports, ...ARITHMETIC] });

export function planLink(plan: Plan, { topology, links }: StepOf<"link", GpuOperand>): void {
  const { threads } = plan.tuning;
  plan.add({
    shader: link,
    constants: { THREADS: threads, MEMBER_LINK },
    arrays: { leaf_boxes: read(topology.leafBoxes), splits: read(topology.splits), tree_links: write(links) },
    extent: topology.leafBoxes,
    groups: () => Math.ceil(links.rows / threads),
  });
}

/** What a dispatch of walk.wgsl needs, but for its size. */
type Walk = Omit<Dispatch, "groups">;

/** Gives the part of a `Walk` that is the same for all queries. */
function planPack(
  plan: Plan,
  tree: SearchedTree<GpuOperand>,
  form: Shader,
  itemWords: number,
): Omit<Walk, "shader" | "extent"> {
  // An empty tree still has the row that holds its root.
  const rowCount = Math.max(1, tree.members.rows);
  const [rows, items] = [plan.scratch(ROW_WORDS * rowCount), plan.scratch(itemWords * rowCount)];
  const { constants, params, arrays } = geometryReader(tree.geometry);
  planEach(plan, {
    shader: withArithmetic(pack),
    plugs: { form },
    constants,
    params,
    arrays: {
      ...arrays,
      nodes: read(tree.nodes),
      links: read(tree.links),
      members: read(tree.members),
      numbers: read(tree.numbers),
      rows: inQuads(write(rows)),
      items: inQuads(write(items)),
    },
    extent: { rows: rowCount },
  });
  return {
    constants: { THREADS: TUNING.threads, STACK: TUNING.stack, MEMBER_LINK },
    params: { rows: rowCount, phase: 0, sweepers: 0 },
    arrays: { rows: inQuads(read(rows)), items: inQuads(read(items)) },
  };
}

function planFirstPhase(plan: Plan, walk: Walk): void {
  plan.add({ ...walk, groups: (queries) => Math.ceil(queries / walk.constants.THREADS) });
}

/** A walk for each query, and then sweeps for those that did not finish. `counter` is another word to clear first. */
function planWalks(plan: Plan, walk: Walk, sweeps: number, counter?: GpuOperand): void {
  const unfinished = plan.scratch(1 + UNFINISHED_WORDS * walk.extent.rows);
  const arrays = { ...walk.arrays, unfinished: atomic(unfinished) };
  const sweepers = Math.min(walk.extent.rows, TUNING.sweepers);
  planClear(plan, rowsOf(unfinished, 0, 1));
  if (counter) planClear(plan, counter);
  planFirstPhase(plan, { ...walk, arrays });
  for (let phase = 1; phase <= sweeps; phase++) {
    plan.add({ ...walk, arrays, params: { ...walk.params, phase, sweepers, redoes: 0 }, groups: () => sweepers });
  }
}

export function planRaycast(plan: Plan, step: StepOf<"raycast", GpuOperand>): void {
  if (step.rays.rows === 0) return;
  const packed = planPack(plan, step.tree, rayForm, 12);
  const primitives = step.primitives ?? plan.scratch(step.rays);
  const isNative = plan.tuning.map.nativeFloats;
  const outputs = { primitives: write(primitives), distances: write(step.distances), uv: write(step.uv) };
  const walk: Walk = {
    shader: withArithmetic(walker),
    plugs: { query: rays, floats: integerFloats },
    constants: packed.constants,
    params: { ...packed.params, redoes: Number(isNative) },
    arrays: { ...packed.arrays, rays: read(step.rays), ...outputs },
    extent: step.rays,
  };
  if (isNative) {
    planFirstPhase(plan, {
      ...walk,
      plugs: { query: rays, floats: nativeFloats },
      constants: { ...walk.constants, STACK: TUNING.nativeStack },
      params: { ...walk.params, zero: 0, other_zero: 0 },
      arrays: { ...walk.arrays, rays: inQuads(read(step.rays)), unfinished: atomic(undefined) },
    });
  }
  planWalks(plan, walk, 3);
  if (!step.hits) return;
  const words = plan.scratch(Math.ceil(step.hits.rows / 4));
  planEach(plan, { shader: hitBytes, arrays: { primitives: read(primitives), out: write(words) }, extent: words });
  planCopy(plan, bytesIn(words), step.hits);
}

export function planFindPairs(plan: Plan, step: StepOf<"findPairs", GpuOperand>): void {
  const { tree, boxes, limit, fault, found, firsts, seconds } = step;
  const { constants, params, arrays } = planPack(plan, tree, pairForm, 8);
  const extent: Extent = boxes ?? tree.members;
  const outputs = { found: atomic(found), firsts: write(firsts), seconds: write(seconds) };
  const walk: Walk = {
    shader: walker,
    plugs: { query: pairs },
    constants,
    params: { ...params, limit, fault, room: firsts.rows, redoes: 0 },
    arrays: { ...arrays, boxes: read(boxes), ...outputs },
    extent,
  };
  planWalks(plan, walk, 1, found);
}
