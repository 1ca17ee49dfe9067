// Where a ray meets a triangle: the watertight test of Woop, Benthin and Wald (2013), in f32 with each step rounded.
const f32 = Math.fround;

export type Point = readonly number[];

export interface Hit {
  readonly distance: number;
  readonly u: number;
  readonly v: number;
}

/** A lesser slope counts as parallel to the axis. */
const LEAST_SLOPE = 2 ** -40;
/** More than rounding can move a hit out of its triangle's box, as a fraction of the box's greatest depth. */
const SLACK = 2 ** -18;
const LEAST_NORMAL = 2 ** -126;

/** Twice the signed area between the ray and an edge. Its sign is exact, so neighbours agree on which side the ray is. */
function edgeWeight([fromX, fromY]: Point, [toX, toY]: Point): number {
  const [first, second] = [toX * fromY, toY * fromX];
  const weight = f32(f32(first) - f32(second));
  return weight === 0 && Math.abs(f32(first)) >= LEAST_NORMAL ? f32(first - second) : weight;
}

/** Takes eight floats, and gives the test of that ray against a triangle. */
export function rayTest(ray: Float32Array): (triangle: readonly Point[]) => Hit | undefined {
  const [origin, near, direction, far] = [ray.subarray(0, 3), ray[3], ray.subarray(4, 7), ray[7]];
  const sizes = direction.map(Math.abs);
  const z = sizes.indexOf(Math.max(...sizes));
  const [x, y] = [(z + 1) % 3, (z + 2) % 3];
  if (![...origin, ...direction, f32(1 / direction[z])].every(Number.isFinite)) return () => undefined;
  const slopes = direction
    .map((part) => part * f32(1 / direction[z]))
    .map((slope) => (Math.abs(slope) < LEAST_SLOPE ? 0 : slope));
  const inverse = direction.map((part, axis) => (slopes[axis] === 0 ? Infinity : 1 / part));

  return (triangle) => {
    const corners = triangle.map((vertex) => vertex.map((coordinate, axis) => f32(coordinate - origin[axis])));
    // Seen along the ray, the triangle must hold the point (0, 0).
    const [a, b, c] = corners.map((corner) => [x, y].map((axis) => f32(corner[axis] - f32(slopes[axis] * corner[z]))));
    const weights = [edgeWeight(b, c), edgeWeight(c, a), edgeWeight(a, b)];
    if (weights.some((weight) => weight < 0) && weights.some((weight) => weight > 0)) return undefined;
    const total = f32(f32(weights[0] + weights[1]) + weights[2]);
    const [u, v] = [Math.abs(f32(weights[1] / total)), Math.abs(f32(weights[2] / total))];
    const depths = corners.map((corner) => f32(corner[z] * inverse[z]));
    const rough = f32(f32(depths[0] + f32(u * f32(depths[1] - depths[0]))) + f32(v * f32(depths[2] - depths[0])));
    if (!Number.isFinite(total) || !Number.isFinite(rough)) return undefined;

    // The hit must also be where the ray crosses the triangle's box. Rounding keeps order, so the ray then crosses every
    // larger box there too, and no tree can hide the hit.
    let [entry, exit] = [-Infinity, Infinity];
    for (const axis of [x, y, z]) {
      const coordinates = corners.map((corner) => corner[axis]);
      const planes = [Math.min(...coordinates), Math.max(...coordinates)].map((plane) => f32(plane * inverse[axis]));
      if (inverse[axis] < 0) planes.reverse();
      // A ray that runs along a plane gives NaN, which limits nothing.
      if (planes[0] > entry) entry = planes[0];
      if (planes[1] < exit) exit = planes[1];
    }
    const distance = Math.max(entry, Math.min(rough, exit)) + 0;
    const isInBox = f32(distance - exit) <= f32(SLACK * Math.max(...depths.map(Math.abs)));
    return isInBox && distance >= near && distance <= far ? { distance, u, v } : undefined;
  };
}
