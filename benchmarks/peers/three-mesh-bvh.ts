import type { Random } from "@samebits/conformance";
import type { Trial, Workload } from "@samebits/conformance/bench";
import { type Mesh, swayed, terrain } from "@samebits/conformance/bench";
import type { Compute, SerializedMeshBvh } from "samebits";
import { BufferAttribute, BufferGeometry } from "three";
import { MeshBVH, SAH } from "three-mesh-bvh";
import { LEFT, NODE_WORDS, RIGHT } from "../meshes.ts";
import { buildTerrain } from "../workloads.ts";
import type { CpuPeer } from "./cpu-peer.ts";

const name = "three-mesh-bvh";
const SHORT = 256;

export function geometryOf({ positions, indices }: Mesh): BufferGeometry {
  const geometry = new BufferGeometry();
  geometry.setAttribute("position", new BufferAttribute(positions, 3));
  // Building reorders the index.
  geometry.setIndex(new BufferAttribute(indices.slice(), 1));
  return geometry;
}

const nodesOf = (tree: MeshBVH): Uint32Array => new Uint32Array(MeshBVH.serialize(tree).roots[0]);

/** Its best tree of a mesh, and the triangles in the order of that tree's leaves. */
export function surfaceAreaTree(mesh: Mesh): { nodes: Uint32Array; indices: Uint32Array } {
  const { roots, index } = MeshBVH.serialize(new MeshBVH(geometryOf(mesh), { strategy: SAH }));
  return { nodes: new Uint32Array(roots[0]), indices: index as Uint32Array };
}

/** The triangles in a leaf of its trees, or 0 for an inner node. */
export function trianglesInLeaf(nodes: Uint32Array, node: number): number {
  const word = nodes[NODE_WORDS * node + RIGHT];
  return word >>> 16 === 0xffff ? word & 0xffff : 0;
}

/** Both libraries refit the very same tree: the one that three-mesh-bvh builds. */
export const refitMeshBvh = (size: string, makeMesh: (random: Random) => Mesh): Workload => ({
  operation: "refit",
  name: `refit ${size}, ${name}'s tree`,
  args(random) {
    const mesh = makeMesh(random);
    return [MeshBVH.serialize(new MeshBVH(geometryOf(mesh))), name, { positions: swayed(mesh).positions }];
  },
});

export const MESH_BVH_REFIT: CpuPeer = {
  name,
  warmUp: refitMeshBvh("a small mesh", (random) => terrain(random, SHORT)),
  setUp([serialized, , { positions }]: [SerializedMeshBvh, string, Mesh]) {
    const geometry = geometryOf({ positions, indices: serialized.index as Uint32Array });
    const tree = MeshBVH.deserialize(structuredClone(serialized) as never, geometry);
    return { run: () => tree.refit(), output: () => ({ "roots[0]": nodesOf(tree) }) };
  },
};

/** Its tree is a different one, so only the root's box can be compared. */
const rootBox = ({ nodes }: { nodes: Uint32Array }): Uint32Array => nodes.slice(0, LEFT);

/** A trial that ends with a tree of that library. */
function trialOfTree(make: () => MeshBVH | Promise<MeshBVH>): Trial {
  let tree: MeshBVH;
  return {
    async run() {
      tree = await make();
    },
    output() {
      // Its builder pads the boxes a little. Refitting makes them tight, from the triangles that the leaves name.
      tree.refit();
      return rootBox({ nodes: nodesOf(tree) });
    },
    expects: rootBox,
  };
}

export const MESH_BVH_BUILD: CpuPeer = {
  name,
  warmUp: buildTerrain(SHORT),
  setUp: ([mesh]: [Mesh]) => trialOfTree(() => new MeshBVH(geometryOf(mesh))),
  expects: rootBox,
};

/** The same job by way of this library. */
export function buildForMeshBvh(compute: Compute, [mesh]: [Mesh]): Trial {
  return trialOfTree(async () => {
    const bvh = await compute.buildBvh(mesh);
    const serialized = await bvh.serialize(name);
    bvh.dispose();
    return MeshBVH.deserialize(serialized, geometryOf(mesh));
  });
}
