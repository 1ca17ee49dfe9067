import { readWords } from "../gpu/commands.ts";
import type { OpenDevice } from "../gpu/device.ts";
import type { Peer } from "../harness/lab.ts";
import type { RayArguments } from "../query-workloads.ts";
import { geometryOf, summaryOf } from "./queries.ts";

/** Its own surface-area tree and traversal, in native floats. Like `raycast`, it writes four words for each ray. */
export function meshBvhOnGpu({ device }: OpenDevice): Peer {
  return {
    name: "three-mesh-bvh",
    async setUp([, mesh, rays]: RayArguments) {
      const { Mesh, StorageBufferAttribute, WebGPURenderer } = await import("three/webgpu");
      const { instanceIndex, storage } = await import("three/tsl");
      const { BVHComputeData, rayIntersectionResultStruct, rayStruct, wgslTagFn } = await import(
        "three-mesh-bvh/webgpu"
      );
      // The renderer starts an animation loop and sets up a canvas, even to compute.
      Object.assign(globalThis, { self: { requestAnimationFrame() {}, cancelAnimationFrame() {} } });
      const canvas = { width: 1, height: 1, style: {}, getContext: () => ({ configure() {} }) };
      const renderer = await new WebGPURenderer({ canvas, device }).init();
      const tree = new BVHComputeData(new Mesh(geometryOf(mesh)) as never);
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
        }`;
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
