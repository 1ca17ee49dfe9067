// Composed: the primitives' boxes, a key for each, a sort, the radix tree over the keys, and a refit.
import { checkGeometry } from "../bvh/geometry.ts";
import { Tree } from "../bvh/tree.ts";
import type { Boxes, Bvh, Triangles } from "../bvh/types.ts";
import { BOX_WORDS, DEFAULT_NODE_WORDS } from "../bvh/word-layout.ts";
import { checkOptions, refusal } from "../checks.ts";
import { ELEMENTS } from "../elements.ts";
import type { Operand } from "../operand.ts";
import type { Delivered, Operation, Style } from "../operation.ts";
import type { Placement } from "../placement.ts";
import type { ResidentArray } from "../resident/array.ts";
import { type Geometry, LINK_WORDS, SPLIT_WORDS, type Step, type StepOf, TREE_KEY_LOW_BIT } from "../steps.ts";
import type { CountOption, DeviceArray } from "../types.ts";

/** The options of `buildBvh`. */
export interface BuildBvhOptions extends CountOption {
  /** Where the nodes go: 8 · (2n − 1) words for a geometry of n primitives. */
  out?: { nodes?: DeviceArray<Uint32Array> | undefined } | undefined;
}

/** @inline */
interface BuildBvh<S extends Style> {
  /** Builds a tree of 2n − 1 nodes in the default layout, at most 64 deep and the same on every backend. */
  (geometry: Boxes | Triangles, options?: BuildBvhOptions): Delivered<S, Bvh>;
}

type Outputs = Record<"nodes" | "leafBoxes" | "leafPrimitives" | "splits" | "links" | "leafCount", ResidentArray> & {
  index?: ResidentArray;
};

const counted = (operand: Operand): Operand => ({ ...operand, count: "run" });

/** A GPU merges up to this many keys at once, in a few dispatches. */
const MOST_MERGED = 1 << 16;

/**
 * The keys' top bits are uneven, and a GPU's sort would spend long on splitting by them. Three short sorts from the low
 * end take about half the time. They use `keys` as scratch memory.
 */
function sortsOf(keys: Operand, sorted: Operand, serial: boolean): Step[] {
  const bits = serial || keys.rows <= MOST_MERGED ? [TREE_KEY_LOW_BIT, 64] : [TREE_KEY_LOW_BIT, 32, 48, 64];
  return bits.slice(1).map((highBit, i) => {
    const [from, to] = i % 2 === 0 ? [keys, sorted] : [sorted, keys];
    return { kind: "radixSort", descending: false, lowBit: bits[i], highBit, keys: from, keysOut: to };
  });
}

function stepsOf(
  geometry: Geometry<Operand>,
  tree: Omit<StepOf<"hierarchy">, "kind" | "keys">,
  placement: Placement,
): Step[] {
  const { nodes, topology } = tree;
  const { rows } = topology.leafBoxes;
  const boxes =
    geometry.kind === "boxes" ? counted(geometry.boxes) : placement.scratch(ELEMENTS.f32, rows, BOX_WORDS, "run");
  const keys = placement.scratch(ELEMENTS.u64, rows, 1, "run");
  const sorted = placement.scratch(ELEMENTS.u64, rows, 1, "run");
  const steps: Step[] = [
    { kind: "treeKeys", boxes, keys },
    ...sortsOf(keys, sorted, placement.engine.serial),
    { kind: "hierarchy", keys: sorted, ...tree },
    { kind: "refit", nodes, topology, geometry: { kind: "boxes", boxes } },
  ];
  return geometry.kind === "boxes" ? steps : [{ kind: "triangleBoxes", geometry, boxes }, ...steps];
}

export const buildBvh: Operation<{ [S in Style]: BuildBvh<S> }, BuildBvhOptions> = {
  arity: 1,
  options: ["out", "count"],
  declare(job, options, givenGeometry) {
    job.residentOutputs = true;
    const { primitiveCount, mesh, operands } = checkGeometry(job, givenGeometry);
    if (primitiveCount === 0) throw refusal("geometry: got no primitives, expected at least one");
    job.setCapacity(primitiveCount);
    // The other outputs stay inside the tree.
    checkOptions(options.out, "out", ["nodes"]);
    const nodes = job.output("nodes", ELEMENTS.u32, DEFAULT_NODE_WORDS * (2 * primitiveCount - 1));
    nodes.sparse = true;
    const leafBoxes = job.output("leafBoxes", ELEMENTS.u32, primitiveCount);
    const leafPrimitives = job.output("leafPrimitives", ELEMENTS.u32, primitiveCount);
    const splits = job.output("splits", ELEMENTS.u32, primitiveCount, SPLIT_WORDS);
    const links = job.output("links", ELEMENTS.u32, primitiveCount, LINK_WORDS);
    const leafCount = job.output("leafCount", ELEMENTS.u32, 1);
    // `serialize` needs the indices as they are now.
    const indices = mesh?.indices;
    const index = indices && job.output("index", indices.element, indices.rows);

    job.steps = (placement) => {
      const topology = {
        leafBoxes: counted(leafBoxes.operand),
        leafPrimitives: counted(leafPrimitives.operand),
        splits: counted(splits.operand),
      };
      const steps = stepsOf(operands(), { nodes: nodes.operand, topology, leafCount: leafCount.operand }, placement);
      steps.push({ kind: "link", topology, links: links.operand });
      if (index) steps.push({ kind: "copy", source: indices.operand, target: index.operand });
      return steps;
    };
    job.finish = ({ nodes, links, leafCount, index, ...topology }: Outputs) =>
      new Tree({
        nodes,
        roots: [nodes.view(0, DEFAULT_NODE_WORDS)],
        topology,
        leafCount,
        search: { links, members: topology.leafPrimitives },
        primitiveCount,
        origin: mesh && {
          kind: "built",
          nodes,
          splits: topology.splits,
          leafCount,
          order: topology.leafPrimitives,
          index,
          corners: 3 * primitiveCount,
        },
        owned: job.madeArrays(),
      });
  },
};
