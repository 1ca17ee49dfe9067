import { checkGeometry } from "../bvh/geometry.ts";
import { Tree } from "../bvh/tree.ts";
import { invalid, refusal } from "../checks.ts";
import { ELEMENTS } from "../elements.ts";
import { checkApart, type Job, type Output, output } from "../job.ts";

export function refit(tree: unknown, givenGeometry: unknown): Job {
  if (!(tree instanceof Tree)) throw invalid("bvh", tree, "what loadBvh or buildBvh gave");
  const { nodes, topology, primitiveCount, mesh } = tree.parts;
  const geometry = givenGeometry === undefined ? undefined : checkGeometry(givenGeometry, mesh);
  if (geometry && geometry.primitiveCount < primitiveCount) {
    throw refusal(
      `geometry: got ${geometry.primitiveCount} primitives, expected the ${primitiveCount} that leaves name`,
    );
  }
  // A geometry replaces every box, and with them any doubt about the last one.
  const out: Output = { ...output("", ELEMENTS.u32, nodes.length, geometry ? "whole" : "updated"), array: nodes };
  const { leafBoxes, leafPrimitives, leafSizes, splits } = topology;
  const job: Job = {
    operation: "refit",
    resident: true,
    typedData: geometry?.resident === false,
    inputs: [leafBoxes, leafPrimitives, leafSizes, splits, ...(geometry?.inputs ?? [])],
    outputs: [out],
    steps: (place) => [
      {
        kind: "refit",
        nodes: place.output(out),
        topology: {
          leafBoxes: leafBoxes.region,
          leafPrimitives: leafPrimitives.region,
          leafSizes: leafSizes?.region,
          splits: splits.region,
        },
        geometry: geometry?.place(place),
      },
    ],
    finish: () => tree,
  };
  checkApart(job, out, "bvh.nodes");
  return job;
}
