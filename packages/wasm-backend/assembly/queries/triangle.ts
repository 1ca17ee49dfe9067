// A ray, and its watertight test of one triangle (Woop, Benthin and Wald 2013). The reference defines every rounding.
import { NONE } from "../words";

/** A lesser slope counts as parallel. */
const LEAST_SLOPE: f32 = 1.0 / 1099511627776.0;
/** By this fraction of a box's depth, a hit may lie past the ray's exit from it. */
export const SLACK: f32 = 1.0 / 262144.0;
const LEAST_NORMAL: f32 = 1.1754943508222875e-38;

@unmanaged
export class Ray {
  origin: v128;
  /** One over the direction, and +∞ along an axis to which it is parallel. */
  inverse: v128;
  /** All ones in the lanes in which `inverse` is negative. */
  falling: v128;
  /** A swizzle that puts the major axis third, and the slopes of the other two. */
  axes: v128;
  slopes: v128;
  /** For testing four boxes at once: the same in every lane, with the major axis as z. */
  xOrigin: v128;
  yOrigin: v128;
  zOrigin: v128;
  xInverse: v128;
  yInverse: v128;
  zInverse: v128;
  near: v128;
  /** The distance of the best hit so far, which starts as far. */
  best: v128;
  /** What `testChildren` gave. */
  keys: v128;
  /** The offsets in a wide node of the planes through which it enters. */
  xPlanes: u32;
  yPlanes: u32;
  zPlanes: u32;
  /** The address of the node that it is at. `aim` overwrites it, along with the three offsets. */
  node: usize;
  majorInverse: f32;
  /** The best hit so far. */
  primitive: u32;
  u: f32;
  v: f32;
  /** Its search. */
  number: u32;
  link: u32;
  top: usize;
  /** The addresses of the triangle that it is at. */
  vertexA: usize;
  vertexB: usize;
  vertexC: usize;
  /** How many members it has swept over, if its stack has overflowed. */
  swept: u32;
}

export function bestDistance(ray: Ray): f32 {
  return f32x4.extract_lane(ray.best, 0);
}

function isFiniteFloat(x: f32): bool {
  return abs(x) < Infinity;
}

/** Stores a vector for each of the first three lanes. */
function spread(target: usize, lanes: v128): void {
  v128.store(target, v128.shuffle<f32>(lanes, lanes, 0, 0, 0, 0));
  v128.store(target + 16, v128.shuffle<f32>(lanes, lanes, 1, 1, 1, 1));
  v128.store(target + 32, v128.shuffle<f32>(lanes, lanes, 2, 2, 2, 2));
}

/** Reads eight floats, and tells whether they can hit anything. */
export function aim(ray: Ray, floats: usize): bool {
  const origin = v128.load(floats);
  const direction = v128.load(floats + 16);
  const sizes = f32x4.abs(direction);
  const x = f32x4.extract_lane(sizes, 0);
  const y = f32x4.extract_lane(sizes, 1);
  const z = f32x4.extract_lane(sizes, 2);
  const major = select<u32>(2, <u32>(y > x), (z > x) & (z > y));
  const majorInverse = <f32>1 / load<f32>(floats + 16 + 4 * major);
  const slopes = f32x4.mul(direction, f32x4.splat(majorInverse));
  const parallel = f32x4.lt(f32x4.abs(slopes), f32x4.splat(LEAST_SLOPE));
  const inverse = v128.bitselect(f32x4.splat(Infinity), f32x4.div(f32x4.splat(1), direction), parallel);
  const next = i32x4.add(i32x4.splat(4 * major), i32x4(4, 8, 12, 12));
  const starts = i32x4.min_u(next, i32x4.sub(next, i32x4.splat(12)));
  const axes = i32x4.add(i32x4.mul(starts, i32x4.splat(0x01010101)), i32x4.splat(0x03020100));
  const near = load<f32>(floats + 12);
  const far = load<f32>(floats + 28);

  // The fourth lane meets whatever follows a vertex, which may be subnormal and slow to multiply.
  ray.origin = f32x4.replace_lane(origin, 3, NaN);
  ray.inverse = inverse;
  ray.falling = i32x4.shr_s(inverse, 31);
  ray.axes = axes;
  ray.slopes = i8x16.swizzle(v128.andnot(slopes, parallel), axes);
  ray.near = f32x4.splat(near);
  ray.best = f32x4.splat(far);
  spread(changetype<usize>(ray) + offsetof<Ray>("xOrigin"), i8x16.swizzle(origin, axes));
  const turnedInverse = i8x16.swizzle(inverse, axes);
  spread(changetype<usize>(ray) + offsetof<Ray>("xInverse"), turnedInverse);
  const planes = i32x4.add(i32x4.shl(starts, 3), i32x4.shl(i32x4.shr_u(turnedInverse, 31), 4));
  v128.store(changetype<usize>(ray) + offsetof<Ray>("xPlanes"), planes);
  ray.majorInverse = majorInverse;
  ray.primitive = NONE;
  ray.u = 0;
  ray.v = 0;
  const infinity = f32x4.splat(Infinity);
  const finite = v128.and(f32x4.lt(f32x4.abs(origin), infinity), f32x4.lt(sizes, infinity));
  return (i32x4.bitmask(finite) & 7) === 7 && isFiniteFloat(majorInverse) && near <= far;
}

/** The distances to the planes through which the ray enters a box, whose corners are measured from its origin. */
function entries(ray: Ray, low: v128, high: v128): v128 {
  return f32x4.mul(v128.xor(low, v128.and(v128.xor(low, high), ray.falling)), ray.inverse);
}

function exits(ray: Ray, low: v128, high: v128): v128 {
  return entries(ray, high, low);
}

/** The greatest of the first three lanes that is not NaN. */
function greatest(lanes: v128): f32 {
  let most = f32x4.pmax(f32x4.splat(-Infinity), lanes);
  most = f32x4.pmax(
    f32x4.pmax(most, v128.shuffle<f32>(most, most, 1, 1, 1, 1)),
    v128.shuffle<f32>(most, most, 2, 2, 2, 2),
  );
  return f32x4.extract_lane(most, 0);
}

/** The first two lanes become the vertex as seen along the ray. */
function shear(ray: Ray, vertex: v128): v128 {
  return f32x4.sub(vertex, f32x4.mul(ray.slopes, v128.shuffle<f32>(vertex, vertex, 2, 2, 2, 2)));
}

/** For an edge whose two products have rounded to the same number: their exact difference. */
function settleEdge(weight: f32, start: v128, end: v128): f32 {
  const products = f64x2.mul(
    f64x2.promote_low_f32x4(end),
    f64x2.promote_low_f32x4(v128.shuffle<f32>(start, start, 1, 0, 1, 0)),
  );
  const first = f64x2.extract_lane(products, 0);
  return weight === 0 && abs(<f32>first) >= LEAST_NORMAL ? <f32>(first - f64x2.extract_lane(products, 1)) : weight;
}

function haveBothSigns(weights: v128): bool {
  const zero = f32x4.splat(0);
  return (i32x4.bitmask(f32x4.lt(weights, zero)) !== 0) & (i32x4.bitmask(f32x4.gt(weights, zero)) !== 0);
}

/** Takes a triangle as the best hit if it is, and tells whether it did. Vertices are measured from the ray's origin. */
export function testTriangle(ray: Ray, a: v128, b: v128, c: v128, primitive: u32): bool {
  const turnedA = i8x16.swizzle(a, ray.axes);
  const turnedB = i8x16.swizzle(b, ray.axes);
  const turnedC = i8x16.swizzle(c, ray.axes);
  const seenA = shear(ray, turnedA);
  const seenB = shear(ray, turnedB);
  const seenC = shear(ray, turnedC);
  const bc = v128.shuffle<f32>(seenB, seenC, 0, 4, 1, 5);
  // Lane k has the edge opposite vertex k. The fourth repeats the third.
  const fromX = v128.shuffle<f32>(bc, seenA, 0, 1, 4, 4);
  const fromY = v128.shuffle<f32>(bc, seenA, 2, 3, 5, 5);
  const toX = v128.shuffle<f32>(fromX, fromX, 1, 2, 0, 0);
  const toY = v128.shuffle<f32>(fromY, fromY, 1, 2, 0, 0);
  const weights = f32x4.sub(f32x4.mul(toX, fromY), f32x4.mul(toY, fromX));
  if (haveBothSigns(weights)) return false;

  let weightA = f32x4.extract_lane(weights, 0);
  let weightB = f32x4.extract_lane(weights, 1);
  let weightC = f32x4.extract_lane(weights, 2);
  if (v128.any_true(f32x4.eq(weights, f32x4.splat(0)))) {
    weightA = settleEdge(weightA, seenB, seenC);
    weightB = settleEdge(weightB, seenC, seenA);
    weightC = settleEdge(weightC, seenA, seenB);
    if (haveBothSigns(f32x4(weightA, weightB, weightC, 0))) return false;
  }
  const total = weightA + weightB + weightC;
  const u = weightB / total;
  const v = weightC / total;
  const depthA = f32x4.extract_lane(turnedA, 2) * ray.majorInverse;
  const depthB = f32x4.extract_lane(turnedB, 2) * ray.majorInverse;
  const depthC = f32x4.extract_lane(turnedC, 2) * ray.majorInverse;
  const rough = depthA + u * (depthB - depthA) + v * (depthC - depthA);
  if (!isFiniteFloat(total) || !isFiniteFloat(rough)) return false;

  const low = f32x4.pmin(f32x4.pmin(a, b), c);
  const high = f32x4.pmax(f32x4.pmax(a, b), c);
  const entry = greatest(entries(ray, low, high));
  const exit = -greatest(f32x4.neg(exits(ray, low, high)));
  const distance = max(entry, min(rough, exit));
  const near = f32x4.extract_lane(ray.near, 0);
  const best = bestDistance(ray);
  const isInBox = distance - exit <= SLACK * greatest(f32x4.abs(f32x4(depthA, depthB, depthC, 0)));
  if (!isInBox || distance < near || distance > best || (distance === best && primitive >= ray.primitive)) return false;
  ray.best = f32x4.splat(distance);
  ray.primitive = primitive;
  ray.u = u;
  ray.v = v;
  return true;
}
