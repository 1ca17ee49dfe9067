// Other libraries' rays and overlaps on the CPU. Their trees are built before the timing.
import rapier from "@dimforge/rapier3d-simd-compat";
import type { Trial } from "@samebits/conformance/bench";
import boxIntersect from "box-intersect";
import { DoubleSide, Ray } from "three";
import { MeshBVH, SAH } from "three-mesh-bvh";
import { overlappingBoxes, type PairArguments, type RayArguments, raysAtDragon } from "../query-workloads.ts";
import type { CpuPeer } from "./cpu-peer.ts";
import { geometryOf } from "./three-mesh-bvh.ts";

const SHORT_RAYS = raysAtDragon(64, "scattered", 4);

/** Other libraries round otherwise, so only the share of hits and their mean distance are compared, to three digits. */
export function summaryOf({ distances }: { distances: Float32Array }): string {
  const hits = distances.filter((distance) => distance < 1e30);
  const mean = hits.reduce((sum, distance) => sum + distance, 0) / hits.length;
  return `${(hits.length / distances.length).toFixed(3)} of the rays hit, at ${mean.toPrecision(3)}`;
}

function trialOfRays(rays: Float32Array, distanceOf: (at: number) => number): Trial {
  const distances = new Float32Array(rays.length / 8);
  return {
    run() {
      for (let i = 0; i < distances.length; i++) distances[i] = distanceOf(8 * i);
    },
    output: () => summaryOf({ distances }),
  };
}

export const MESH_BVH_RAYS: CpuPeer = {
  name: "three-mesh-bvh",
  warmUp: SHORT_RAYS,
  setUp([, mesh, rays]: RayArguments) {
    const tree = new MeshBVH(geometryOf(mesh), { strategy: SAH });
    const ray = new Ray();
    return trialOfRays(rays, (at) => {
      ray.origin.fromArray(rays, at);
      ray.direction.fromArray(rays, at + 4);
      return tree.raycastFirst(ray, DoubleSide)?.distance ?? Infinity;
    });
  },
  expects: summaryOf,
};

/** Its raw interface with two reused vectors, which is quicker than `Collider.castRay`. It gives only the distance. */
export const RAPIER_RAYS: CpuPeer = {
  name: "Rapier",
  warmUp: SHORT_RAYS,
  async setUp([, mesh, rays]: RayArguments) {
    await rapier.init();
    const zero = { x: 0, y: 0, z: 0 };
    const world = new rapier.World(zero);
    const { handle } = world.createCollider(rapier.ColliderDesc.trimesh(mesh.positions, mesh.indices as Uint32Array));
    const [origin, direction] = [rapier.VectorOps.intoRaw(zero), rapier.VectorOps.intoRaw(zero)];
    return trialOfRays(rays, (at) => {
      origin.x = rays[at];
      origin.y = rays[at + 1];
      origin.z = rays[at + 2];
      direction.x = rays[at + 4];
      direction.y = rays[at + 5];
      direction.z = rays[at + 6];
      const distance = world.colliders.raw.coCastRay(handle, origin, direction, 1e30, true);
      return distance < 0 ? Infinity : distance;
    });
  },
  expects: summaryOf,
};

/** Its pairs come in no order, and are sorted after the timing. */
export const BOX_INTERSECT: CpuPeer = {
  name: "box-intersect",
  warmUp: overlappingBoxes(256, "even"),
  setUp([, { boxes }, { maxPairs }]: PairArguments) {
    const lists = Array.from({ length: boxes.length / 6 }, (_, i) => Array.from(boxes.subarray(6 * i, 6 * i + 6)));
    const found = new Uint32Array(2 * maxPairs);
    let count = 0;
    const keep = (i: number, j: number): void => {
      found[2 * count] = Math.max(i, j);
      found[2 * count++ + 1] = Math.min(i, j);
    };
    return {
      run() {
        count = 0;
        boxIntersect(lists, keep);
      },
      output() {
        const sorted = new Uint32Array(new BigUint64Array(found.buffer, 0, count).toSorted().buffer);
        return { pairs: sorted.map((_, i) => sorted[i ^ 1]), count };
      },
    };
  },
};
