import bunny from "bunny";
import { BufferAttribute, BufferGeometry, InterleavedBuffer, InterleavedBufferAttribute } from "three";

/** A vertex is a texture coordinate, a position and a normal. */
export const VERTEX_LAYOUT = { stride: 8, offset: 2 };
export const BUNNY_TRIANGLES = Uint16Array.from(bunny.cells.flat());

/** The bunny's interleaved vertices, bent more as `time` grows. What is not a position is far outside any box. */
export function bunnyPose(time: number): Float32Array {
  const { stride, offset } = VERTEX_LAYOUT;
  const vertices = new Float32Array(stride * bunny.positions.length).fill(1e9);
  for (const [i, [x, y, z]] of bunny.positions.entries()) {
    vertices.set([x + time * Math.sin(y), y, z * (1 + time)], offset + stride * i);
  }
  return vertices;
}

/** The bunny for three.js, over `vertices`. three-mesh-bvh gives each group a root. */
export function bunnyGeometry(vertices: Float32Array, groups: number): BufferGeometry {
  const geometry = new BufferGeometry();
  const interleaved = new InterleavedBuffer(vertices, VERTEX_LAYOUT.stride);
  geometry.setAttribute("position", new InterleavedBufferAttribute(interleaved, 3, VERTEX_LAYOUT.offset));
  geometry.setIndex(new BufferAttribute(BUNNY_TRIANGLES.slice(), 1));
  const cut = (group: number) => 3 * Math.floor((group * bunny.cells.length) / groups);
  for (let group = 0; group < groups; group++) geometry.addGroup(cut(group), cut(group + 1) - cut(group), group);
  return geometry;
}
