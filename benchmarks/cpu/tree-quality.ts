import { floatsOf, NONE } from "@samebits/conformance";
import type { Mesh } from "@samebits/conformance/bench";
import { formatNumber } from "@samebits/conformance/bench";
import { LEFT, NODE_WORDS } from "../meshes.ts";
import { meshBvhNodes, trianglesInLeaf } from "../peers/three-mesh-bvh.ts";

/** The surface area heuristic: the boxes and triangles that a random ray through the root is tested against. */
function sahCost(nodes: Uint32Array, trianglesIn: (nodes: Uint32Array, node: number) => number): number {
  const floats = floatsOf(nodes);
  const area = (node: number): number => {
    const [x, y, z] = [0, 1, 2].map((axis) => floats[NODE_WORDS * node + 3 + axis] - floats[NODE_WORDS * node + axis]);
    return x * y + y * z + z * x;
  };
  let cost = 0;
  for (let node = 0; node < nodes.length / NODE_WORDS; node++) cost += area(node) * (trianglesIn(nodes, node) || 1);
  return cost / area(0);
}

/** How good the tree from `buildBvh` is beside the peer's. Lower is better. */
export function compareQuality(mesh: Mesh, built: Uint32Array): string {
  const ours = sahCost(built, (nodes, node) => (nodes[NODE_WORDS * node + LEFT] === NONE ? 1 : 0));
  return `SAH cost ${formatNumber(ours)}; the peer's ${formatNumber(sahCost(meshBvhNodes(mesh), trianglesInLeaf))}`;
}
