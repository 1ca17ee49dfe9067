import { NONE } from "../arrays.ts";
import type { Backend, Mesh, Primitives, Tree } from "../backend.ts";
import { demand, demandInteger, demandOptions, demandType, usedCount } from "./checks.ts";
import { boxSource, toFloat } from "./geometry.ts";
import type { Point } from "./ray.ts";
import { ReferenceTree } from "./refit.ts";
import { meetingPairs, nearestHits } from "./search.ts";

/** All that a query takes from a tree: which primitives it names, and the index of one that owns it. */
function contentsOf<G extends Primitives>(tree: Tree, geometry: G): { numbers: number[]; whole: G } {
  demand(tree instanceof ReferenceTree, "a tree of this backend");
  const whole = tree.indices ? { ...geometry, indices: tree.indices } : geometry;
  // A tree that was built with a count of 0 has one leaf, which names none.
  const numbers = [...new Set(tree.primitives())].filter((number) => number !== NONE).sort((a, b) => a - b);
  demand((numbers.at(-1) ?? -1) < boxSource(whole).count, "a primitive for each leaf");
  return { numbers, whole };
}

export function triangleOf({ positions, indices, stride = 3, offset = 0 }: Mesh, number: number): Point[] {
  return [0, 1, 2].map((corner) => {
    const at = offset + stride * (indices ? indices[3 * number + corner] : 3 * number + corner);
    demand(at + 3 <= positions.length, "vertices that exist");
    return [positions[at], positions[at + 1], positions[at + 2]];
  });
}

function countRows(array: unknown, width: number, count: unknown): number {
  demandType(array, ["Float32Array"]);
  demand(array.length % width === 0, "whole rows");
  return usedCount(array.length / width, count as number | undefined);
}

export const raycast: Backend["raycast"] = async (tree, geometry, rays, options = {}) => {
  demandOptions(options, ["any", "count"]);
  demand("positions" in geometry, "triangles");
  const count = countRows(rays, 8, options.count);
  const { numbers, whole } = contentsOf(tree, geometry);
  const nearest = nearestHits(new Map(numbers.map((number) => [number, triangleOf(whole, number)])), rays, count);
  if (!options.any) return nearest;
  return { hits: Uint8Array.from(nearest.primitives, (number, i) => Number(i < count && number !== NONE)) };
};

export const overlaps: Backend["overlaps"] = async (tree, geometry, options = {}) => {
  demandOptions(options, ["boxes", "maxPairs", "count"]);
  const { boxes, maxPairs = 2 ** 29 } = options;
  demandInteger(maxPairs, 0, 2 ** 29);
  demand(boxes || options.count === undefined, "a count only with boxes");
  const queries =
    boxes &&
    Array.from({ length: countRows(boxes, 6, options.count) }, (_, i) => [...boxes.subarray(6 * i, 6 * i + 6)]);
  const { numbers, whole } = contentsOf(tree, geometry);
  const { box } = boxSource(whole);
  const pairs: number[] = [];
  for (const pair of meetingPairs(
    new Map(numbers.map((number) => [number, Array.from(box(number), toFloat)])),
    queries,
  )) {
    demand(pairs.push(...pair) <= 2 * maxPairs, "at most maxPairs pairs");
  }
  return { pairs: Uint32Array.from(pairs), count: pairs.length / 2 };
};
