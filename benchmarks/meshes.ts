// Meshes and trees for the BVH rows.

import { NONE } from "@samebits/conformance";
import type { Mesh } from "@samebits/conformance/bench";
import bunny from "bunny";

export const NODE_WORDS = 8;
export const LEFT = 6;
export const RIGHT = 7;

/** The Stanford bunny, with enough copies of it on a square grid to make about this many triangles. */
export function bunnies(triangles: number): Mesh {
  const [vertices, corners] = [bunny.positions.flat(), bunny.cells.flat()];
  const copies = Math.max(1, Math.round(triangles / bunny.cells.length));
  const side = Math.ceil(Math.sqrt(copies));
  const spacing = 12;
  const mesh = {
    positions: new Float32Array(copies * vertices.length),
    indices: new Uint32Array(copies * corners.length),
  };
  for (let copy = 0; copy < copies; copy++) {
    const shift = [spacing * (copy % side), 0, spacing * Math.floor(copy / side)];
    const firstVertex = copy * bunny.positions.length;
    for (let i = 0; i < vertices.length; i++) mesh.positions[3 * firstVertex + i] = vertices[i] + shift[i % 3];
    for (let i = 0; i < corners.length; i++) mesh.indices[copy * corners.length + i] = firstVertex + corners[i];
  }
  return mesh;
}

/** The box of each triangle. */
export function boxesOf({ positions, indices }: Mesh): Float32Array {
  const boxes = new Float32Array(2 * indices.length);
  for (let corner = 0; corner < indices.length; corner += 3) {
    for (let axis = 0; axis < 3; axis++) {
      const a = positions[3 * indices[corner] + axis];
      const b = positions[3 * indices[corner + 1] + axis];
      const c = positions[3 * indices[corner + 2] + axis];
      boxes[2 * corner + axis] = Math.min(a, b, c);
      boxes[2 * corner + 3 + axis] = Math.max(a, b, c);
    }
  }
  return boxes;
}

/** A tree in heap order: the children of node i are 2i + 1 and 2i + 2, and the leaves come last. */
export function completeTree(leaves: number): Uint32Array {
  const nodes = new Uint32Array(NODE_WORDS * (2 * leaves - 1));
  for (let node = 0; node < 2 * leaves - 1; node++) {
    const primitive = node - (leaves - 1);
    nodes[NODE_WORDS * node + LEFT] = primitive < 0 ? 2 * node + 1 : NONE;
    nodes[NODE_WORDS * node + RIGHT] = primitive < 0 ? 2 * node + 2 : primitive;
  }
  return nodes;
}
