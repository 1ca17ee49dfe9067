// Composed: Morton codes, sort, hierarchy, refit.
import { checkGeometry } from "../bvh/geometry.ts";
import { Tree, type TreeParts } from "../bvh/tree.ts";
import { DEFAULT_NODE_WORDS } from "../bvh/word-layout.ts";
import { checkOptions, refusal } from "../checks.ts";
import { ELEMENTS } from "../elements.ts";
import { type Job, output, withOut } from "../job.ts";
import type { ResidentArray } from "../resident/array.ts";

const OPTIONS = ["out"] as const;
const OUT_FIELDS = ["nodes"] as const;
const CODE_BITS = 30;

export function buildBvh(givenGeometry: unknown, given: unknown): Job {
  const geometry = checkGeometry(givenGeometry);
  const { out } = checkOptions(given, "options", OPTIONS);
  const { primitiveCount } = geometry;
  if (primitiveCount === 0) throw refusal("geometry: got no primitives, expected at least one");
  const nodes = output("nodes", ELEMENTS.u32, DEFAULT_NODE_WORDS * (2 * primitiveCount - 1));
  const leafBoxes = output("leafBoxes", ELEMENTS.u32, primitiveCount);
  const leafPrimitives = output("leafPrimitives", ELEMENTS.u32, primitiveCount);
  const splits = output("splits", ELEMENTS.u32, 3 * primitiveCount);

  const job: Job = {
    operation: "buildBvh",
    resident: true,
    typedData: !geometry.resident,
    inputs: geometry.inputs,
    outputs: [nodes, leafBoxes, leafPrimitives, splits],
    steps(place) {
      const tree = place.output(nodes);
      const placed = geometry.place(place);
      const codes = place.scratch(4 * primitiveCount);
      const sortedCodes = place.scratch(4 * primitiveCount);
      const topology = {
        leafBoxes: place.output(leafBoxes),
        leafPrimitives: place.output(leafPrimitives),
        splits: place.output(splits),
      };
      return [
        { kind: "morton", geometry: placed, codes },
        {
          kind: "radixSort",
          counted: false,
          type: "u32",
          descending: false,
          lowBit: 0,
          highBit: CODE_BITS,
          keys: codes,
          keysOut: sortedCodes,
          indicesOut: topology.leafPrimitives,
        },
        { kind: "hierarchy", codes: sortedCodes, topology, nodes: tree },
        { kind: "refit", nodes: tree, topology, geometry: placed },
      ];
    },
    finish: ({ nodes, ...topology }: TreeParts["topology"] & { nodes: ResidentArray }, owned) =>
      new Tree({ nodes, roots: [nodes.subarray(0, DEFAULT_NODE_WORDS)], topology, primitiveCount, owned }),
  };
  return withOut(job, checkOptions(out, "out", OUT_FIELDS));
}
