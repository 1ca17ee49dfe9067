// A path tracer builds a tree over a mesh once, and refits its boxes whenever the vertices move.
import type { Compute, SerializedMeshBvh } from "samebits";

/** A vertex is a texture coordinate, a position and a normal. */
export const VERTEX_LAYOUT = { stride: 8, offset: 2 };

/** Builds the tree for the first pose, and gives its nodes in each pose. A renderer would bind `bvh.nodes.gpu`. */
export async function* animate(
  compute: Compute,
  triangles: Uint16Array | Uint32Array,
  poses: readonly Float32Array[],
): AsyncIterable<Uint32Array> {
  using positions = await compute.upload(poses[0]);
  using indices = await compute.upload(triangles);
  const mesh = { positions, indices, ...VERTEX_LAYOUT };
  using bvh = await compute.buildBvh(mesh);
  using refit = await compute.prepare.refit(bvh, mesh);

  const device = compute.info.backend === "webgpu" ? compute.device : undefined;
  for (const pose of poses) {
    await positions.write(pose);
    if (device) {
      const frame = device.createCommandEncoder();
      refit.record(frame);
      device.queue.submit([frame.finish()]);
    } else {
      await refit.run();
    }
    yield await bvh.nodes.read();
  }
}

/** Refits what `MeshBVH.serialize` of three-mesh-bvh gave. The result is ready for `MeshBVH.deserialize`. */
export async function refitSerialized(
  compute: Compute,
  tree: SerializedMeshBvh,
  pose: Float32Array,
): Promise<SerializedMeshBvh> {
  using bvh = await compute.loadBvh(tree, "three-mesh-bvh");
  await compute.refit(bvh, { positions: pose, ...VERTEX_LAYOUT });
  const roots = await Promise.all(bvh.roots.map((root) => root.read()));
  return { ...tree, roots: roots.map((root) => root.buffer) };
}
