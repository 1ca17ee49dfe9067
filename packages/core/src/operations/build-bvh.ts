// Composed: Morton codes, sort, hierarchy, refit.
import { checkGeometry } from "../bvh/geometry.ts";
import { Tree, type TreeParts } from "../bvh/tree.ts";
import type { Boxes, Bvh, Triangles } from "../bvh/types.ts";
import { DEFAULT_NODE_WORDS } from "../bvh/word-layout.ts";
import { checkOptions, refusal } from "../checks.ts";
import { ELEMENTS } from "../elements.ts";
import type { Delivered, Operation, Style } from "../operation.ts";
import type { ResidentArray } from "../resident/array.ts";
import { SPLIT_WORDS } from "../steps.ts";
import type { DeviceArray } from "../types.ts";

export interface BuildBvhOptions {
  out?: { nodes?: DeviceArray<Uint32Array> | undefined } | undefined;
}

interface BuildBvh<S extends Style> {
  /** Builds a tree of 2n − 1 nodes in the default layout, the same on every backend. */
  (geometry: Boxes | Triangles, options?: BuildBvhOptions): Delivered<S, Bvh>;
}

const CODE_BITS = 30;

export const buildBvh: Operation<{ [S in Style]: BuildBvh<S> }, BuildBvhOptions> = {
  arity: 1,
  options: ["out"],
  declare(job, options, givenGeometry) {
    job.residentOutputs = true;
    const { primitiveCount, operands } = checkGeometry(job, givenGeometry);
    if (primitiveCount === 0) throw refusal("geometry: got no primitives, expected at least one");
    // The other outputs stay inside the tree.
    checkOptions(options.out, "out", ["nodes"]);
    const nodes = job.output("nodes", ELEMENTS.u32, DEFAULT_NODE_WORDS * (2 * primitiveCount - 1));
    const leafBoxes = job.output("leafBoxes", ELEMENTS.u32, primitiveCount);
    const leafPrimitives = job.output("leafPrimitives", ELEMENTS.u32, primitiveCount);
    const splits = job.output("splits", ELEMENTS.u32, primitiveCount, SPLIT_WORDS);

    job.steps = (placement) => {
      const geometry = operands();
      const codes = placement.scratch(ELEMENTS.u32, primitiveCount);
      const sorted = placement.scratch(ELEMENTS.u32, primitiveCount);
      const order = leafPrimitives.operand;
      const topology = { leafBoxes: leafBoxes.operand, leafPrimitives: order, splits: splits.operand };
      return [
        { kind: "morton", geometry, codes },
        {
          kind: "radixSort",
          descending: false,
          lowBit: 0,
          highBit: CODE_BITS,
          keys: codes,
          keysOut: sorted,
          valuesOut: order,
        },
        { kind: "hierarchy", codes: sorted, topology, nodes: nodes.operand },
        { kind: "refit", nodes: nodes.operand, topology, geometry },
      ];
    };
    job.finish = ({ nodes, ...topology }: TreeParts["topology"] & { nodes: ResidentArray }) =>
      new Tree({
        nodes,
        roots: [nodes.view(0, DEFAULT_NODE_WORDS)],
        topology,
        primitiveCount,
        owned: job.madeArrays(),
      });
  },
};
