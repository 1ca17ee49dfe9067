// The queries as loops over all primitives, which are given by their numbers in rising order.
import { NONE } from "../arrays.ts";
import { type Point, rayTest } from "./ray.ts";

export interface NearestHits {
  primitives: Uint32Array;
  distances: Float32Array;
  uv: Float32Array;
}

/** Rays from `count` on get zeros. */
export function nearestHits(
  triangles: ReadonlyMap<number, Point[]>,
  rays: Float32Array,
  count = rays.length / 8,
): NearestHits {
  const primitives = new Uint32Array(rays.length / 8).fill(NONE, 0, count);
  const distances = new Float32Array(rays.length / 8).fill(Infinity, 0, count);
  const uv = new Float32Array(rays.length / 4);
  for (let i = 0; i < count; i++) {
    const test = rayTest(rays.subarray(8 * i, 8 * i + 8));
    for (const [number, triangle] of triangles) {
      const hit = test(triangle);
      if (!hit || hit.distance >= distances[i]) continue;
      primitives[i] = number;
      distances[i] = hit.distance;
      uv.set([hit.u, hit.v], 2 * i);
    }
  }
  return { primitives, distances, uv };
}

/** Whether two closed boxes have a point in common. */
function meet(a: Point, b: Point): boolean {
  return [0, 1, 2].every((axis) => Math.max(a[axis], b[axis]) <= Math.min(a[axis + 3], b[axis + 3]));
}

export function* meetingPairs(
  boxes: ReadonlyMap<number, Point>,
  queries?: readonly Point[],
): Iterable<[number, number]> {
  for (const [first, query] of (queries ?? boxes).entries()) {
    for (const [second, box] of boxes) {
      if ((queries || first < second) && meet(query, box)) yield [first, second];
    }
  }
}
