import { checkGeometry } from "../bvh/geometry.ts";
import { Tree } from "../bvh/tree.ts";
import type { Boxes, Bvh, Triangles } from "../bvh/types.ts";
import { invalid, refusal } from "../checks.ts";
import { ELEMENTS } from "../elements.ts";
import { type JobArray, jobArray } from "../job.ts";
import type { Operand } from "../operand.ts";
import type { Delivered, NoOptions, Operation, Style } from "../operation.ts";
import { U32 } from "../shared-options.ts";
import { SPLIT_WORDS } from "../steps.ts";

/** @inline */
interface Refit<S extends Style> {
  /** Updates a tree's boxes in place: the leaves from `geometry` if it is given, then every inner node. */
  (bvh: Bvh, geometry?: Boxes | Triangles): Delivered<S, Bvh>;
}

export const refit: Operation<{ [S in Style]: Refit<S> }, NoOptions> = {
  arity: 2,
  options: [],
  declare(job, _, tree, givenGeometry) {
    if (!(tree instanceof Tree)) throw invalid("bvh", tree, "what loadBvh or buildBvh gave");
    const { nodes, topology, leafCount, primitiveCount, mesh } = tree.parts;
    job.residentOutputs = true;
    const geometry = givenGeometry === undefined ? undefined : checkGeometry(job, givenGeometry, mesh);
    if (geometry && geometry.primitiveCount < primitiveCount) {
      throw refusal(
        `geometry: got ${geometry.primitiveCount} primitives, expected the ${primitiveCount} that leaves name`,
      );
    }
    const leafBoxes = job.table(topology.leafBoxes, "bvh", U32);
    const leafPrimitives = job.table(topology.leafPrimitives, "bvh", U32);
    const leafSizes = topology.leafSizes && job.table(topology.leafSizes, "bvh", U32);
    const splits = job.table(topology.splits, "bvh", U32, SPLIT_WORDS);
    const count = leafCount && job.table(leafCount, "bvh", U32);
    job.checkApart(nodes, "bvh.nodes");
    // A geometry replaces every box, and so mends the faults of the last one.
    const out = job.addOutput(
      jobArray("", geometry ? "output" : "updated", ELEMENTS.u32, nodes.length, 1, false, nodes),
    );

    const inUse = ({ operand }: JobArray): Operand => ({ ...operand, count: count?.operand });
    job.steps = () => [
      {
        kind: "refit",
        nodes: out.operand,
        topology: {
          leafBoxes: inUse(leafBoxes),
          leafPrimitives: inUse(leafPrimitives),
          leafSizes: leafSizes?.operand,
          splits: inUse(splits),
        },
        geometry: geometry?.operands(),
      },
    ];
    job.finish = () => tree;
  },
};
