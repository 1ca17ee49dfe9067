// Seeded trees and meshes.
import type { BvhLayout, SerializedMeshBvh } from "@samebits/core";
import { iota, NONE } from "../arrays.ts";
import type { Mesh } from "../backend.ts";
import type { Random } from "../random.ts";
import { floats, noise, wordsBelow } from "./data.ts";

/** How many of a node's leaves go to its left. */
export type Shape = (leaves: number, random: Random) => number;

export const SHAPES = {
  random: (leaves, random) => 1 + random.below(leaves - 1),
  balanced: (leaves) => leaves >> 1,
  "left chain": (leaves) => leaves - 1,
  "right chain": () => 1,
  zigzag: (leaves) => (leaves % 2 === 0 ? 1 : leaves - 1),
} satisfies Record<string, Shape>;

/** For each node in depth-first order, how far its right child is; 0 for a leaf. The left child is the next node. */
function rightDistances(random: Random, leaves: number, shape: Shape): number[] {
  const distances: number[] = [];
  const pending = [leaves];
  for (let size = pending.pop(); size !== undefined; size = pending.pop()) {
    const left = size === 1 ? 0 : shape(size, random);
    distances.push(2 * left);
    if (left > 0) pending.push(size - left, left);
  }
  return distances;
}

export interface ForestOptions {
  shape?: Shape;
  layout?: BvhLayout;
  /** Numbers the nodes at random, among this many more that no root reaches. */
  strays?: number;
}

/** A tree for each number of leaves, over shuffled primitives. Every word that is not a link is noise. */
export function forest(
  random: Random,
  sizes: readonly number[],
  options: ForestOptions = {},
): [Uint32Array, BvhLayout] {
  const { shape = SHAPES.random, layout = {}, strays } = options;
  const { stride = 8, left = 6, right = 7, offset = 0 } = layout;
  const leaves = sizes.reduce((sum, size) => sum + size, 0);
  const numbers = iota(2 * leaves - sizes.length + (strays ?? 0));
  if (strays !== undefined) random.shuffle(numbers);
  const primitives = random.shuffle(iota(leaves));
  const nodes = noise(random, Uint32Array, offset + stride * numbers.length);
  const roots: number[] = [];
  let node = 0;
  let leaf = 0;
  for (const size of sizes) {
    roots.push(numbers[node]);
    for (const distance of rightDistances(random, size, shape)) {
      const at = offset + stride * numbers[node];
      nodes[at + left] = distance === 0 ? NONE : numbers[node + 1];
      nodes[at + right] = distance === 0 ? primitives[leaf++] : numbers[node + distance];
      node++;
    }
  }
  return [nodes, roots.length === 1 && roots[0] === 0 ? layout : { ...layout, roots }];
}

/** Trees as three-mesh-bvh serializes them, with up to `leafSize` triangles in a leaf; and their number of triangles. */
export function meshBvhRoots(
  random: Random,
  sizes: readonly number[],
  leafSize: number,
): [roots: SerializedMeshBvh["roots"], triangles: number] {
  let triangles = 0;
  const roots = sizes.map((size) => {
    const distances = rightDistances(random, size, SHAPES.random);
    const nodes = noise(random, Uint32Array, 8 * distances.length);
    for (const [node, distance] of distances.entries()) {
      const count = distance === 0 ? 1 + random.below(leafSize) : 0;
      nodes.set(distance === 0 ? [triangles, 0xffff0000 + count] : [distance, random.below(3)], 8 * node + 6);
      triangles += count;
    }
    return nodes.buffer;
  });
  return [roots, triangles];
}

export function coordinates(random: Random, length: number, centre = 0, size = 100): Float32Array {
  return floats(length, () => centre + size * (random.fraction() - 0.5));
}

/** Small boxes spread through a cube. */
export function someBoxes(random: Random, count: number, centre = 0, size = 100): { boxes: Float32Array } {
  const boxes = coordinates(random, 6 * count, centre, size);
  for (let i = 0; i < boxes.length; i++) if (i % 6 >= 3) boxes[i] = boxes[i - 3] + (size / 50) * random.fraction();
  return { boxes };
}

/** Scenes of `someBoxes` around the origin, one of each size, and each inside the larger ones. */
export function nestedBoxes(random: Random, count: number, sizes: readonly number[]): { boxes: Float32Array } {
  return { boxes: someBoxes(random, count, 0, 1).boxes.map((x, i) => x * sizes[Math.floor(i / 6) % sizes.length]) };
}

/** Footprints on a map in degrees, which reach from `floor` to half of `ceiling` or more. */
export function columns(random: Random, count: number, floor: number, ceiling: number): { boxes: Float32Array } {
  const { boxes } = someBoxes(random, count, 50, 0.2);
  for (let at = 0; at < boxes.length; at += 6) {
    boxes[at + 2] = floor;
    boxes[at + 5] = ceiling * (1 - random.fraction() / 2);
  }
  return { boxes };
}

/** Boxes that are points, most at the origin and the rest at powers of two along each axis. They make a deep tree. */
export function crowdingPoints(count: number): Float32Array {
  return floats(6 * count, (i) => {
    const point = Math.floor(i / 6);
    return point % 3 === i % 3 ? 2 ** -Math.floor(point / 3) : 0;
  });
}

/** Indexed triangles whose last vertex has only its three floats. */
export function someMesh(
  random: Random,
  triangles: number,
  type: Uint16ArrayConstructor | Uint32ArrayConstructor,
  { stride = 3, offset = 0 } = {},
): Required<Mesh> {
  const vertices = 3 + (triangles >> 1);
  const indices = new type(wordsBelow(random, 3 * triangles, vertices));
  indices[0] = vertices - 1;
  return { positions: coordinates(random, offset + (vertices - 1) * stride + 3), indices, stride, offset };
}
