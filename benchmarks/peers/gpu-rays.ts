import { Mesh } from "three";
import { MeshBVH, SAH } from "three-mesh-bvh";
import { readWords } from "../gpu/commands.ts";
import type { OpenDevice } from "../gpu/device.ts";
import type { Peer } from "../harness/lab.ts";
import type { RayArguments } from "../query-workloads.ts";
import { summaryOf } from "./queries.ts";
import { rendererOn } from "./three.ts";
import { geometryOf } from "./three-mesh-bvh.ts";

type ShaderFunction = (parameters: object) => { compute(count: number, workgroupSize: number[]): unknown };

/** Building takes seconds, so the rows on one mesh share a tree. */
const meshes = new WeakMap<Float32Array, Mesh>();

function withTree(mesh: RayArguments[1]): Mesh {
  const known = meshes.get(mesh.positions);
  if (known) return known;
  const geometry = geometryOf(mesh);
  const made = new Mesh(Object.assign(geometry, { boundsTree: new MeshBVH(geometry, { strategy: SAH }) }));
  meshes.set(mesh.positions, made);
  return made;
}

/** Its own surface-area tree and traversal, in native floats. Like `raycast`, it writes four words for each ray. */
export function meshBvhOnGpu({ device }: OpenDevice): Peer {
  return {
    name: "three-mesh-bvh",
    async setUp([, mesh, rays]: RayArguments) {
      const { StorageBufferAttribute } = await import("three/webgpu");
      const { instanceIndex, storage } = await import("three/tsl");
      const { BVHComputeData, rayIntersectionResultStruct, rayStruct, wgslTagFn } = await import(
        "three-mesh-bvh/webgpu"
      );
      const renderer = await rendererOn(device);
      const tree = new BVHComputeData(withTree(mesh) as never);
      await tree.update();

      const count = rays.length / 8;
      const results = new StorageBufferAttribute(new Float32Array(4 * count), 4);
      const input = storage(new StorageBufferAttribute(rays, 4), "vec4").toReadOnly();
      const trace = wgslTagFn`
        fn trace(i: u32) -> void {
          var ray: ${rayStruct};
          ray.origin = ${input}[2u * i].xyz;
          ray.direction = ${input}[2u * i + 1u].xyz;
          var hit: ${rayIntersectionResultStruct};
          ${tree.fns.raycastFirstHit}(ray, &hit);
          ${storage(results, "vec4")}[i] = vec4f(select(1e30, hit.dist, hit.didHit), f32(hit.indices.w), hit.barycoord.yz);
        }` as ShaderFunction;
      const kernel = trace({ i: instanceIndex }).compute(count, [128]);
      return {
        run: () => renderer.compute(kernel),
        async output() {
          const words = await readWords(device, renderer.backend.get(results).buffer, 4 * count);
          return summaryOf({ distances: new Float32Array(words.buffer).filter((_, i) => i % 4 === 0) });
        },
        dispose: () => tree.dispose(),
      };
    },
    expects: summaryOf,
  };
}
