// Boxes as two vectors of keys, in which the union of boxes is the unsigned minimum of both and NaN is skipped.
// The fourth lane means nothing.
import { FAULT } from "@samebits/core";
import { biasOf, flipOf, fromKeys, lastKey, magnitudeOf, toKeys } from "./order";
import { TYPE_FLOAT } from "./shared";
import { faultAt, raise, touch, wordAt } from "./words";

/** Twin of `describeGeometry` in src/drivers/geometry.ts. */
@unmanaged
export class Geometry {
  /** Six floats for each primitive, or 0. */
  boxes: usize;
  /** The first vertex, or 0. */
  vertices: usize;
  strideBytes: u32;
  vertexCount: u32;
  indices: usize;
  /** 2, 4, or 0 without indices. */
  indexBytes: u32;
  faults: usize;
}

/** Keys of a box's least corner or, when `isMax`, of its greatest. */
export function cornerKeys(corner: v128, isMax: bool): v128 {
  return toKeys<u32>(corner, magnitudeOf<u32>(TYPE_FLOAT), flipOf<u32>(TYPE_FLOAT, isMax), biasOf<u32>(TYPE_FLOAT));
}

export function cornerOf(keys: v128, isMax: bool): v128 {
  return fromKeys<u32>(keys, magnitudeOf<u32>(TYPE_FLOAT), flipOf<u32>(TYPE_FLOAT, isMax), biasOf<u32>(TYPE_FLOAT));
}

/** Both corners' keys in a box around nothing. */
export function emptyKeys(): v128 {
  return lastKey(biasOf<u32>(TYPE_FLOAT));
}

export function storeCorners(box: usize, least: v128, greatest: v128): void {
  // The fourth lane of the first store lands on max x, which is written next.
  v128.store(box, least);
  v128.store64_lane(box + 12, greatest, 0);
  v128.store32_lane(box + 20, greatest, 2);
}

export function storeBox(box: usize, minKeys: v128, maxKeys: v128): void {
  storeCorners(box, cornerOf(minKeys, false), cornerOf(maxKeys, true));
}

/** The vertex at one of the triangles' corners. `I` is the type of an index, or `u8` where there are none. */
function vertexAt<I>(indices: usize, corner: u32): u32 {
  return sizeof<I>() === 1 ? corner : <u32>load<I>(indices + corner * sizeof<I>());
}

/** Float comparisons take −0 for +0. This gives a zero in `corner` the sign of `zero` if a vertex had that sign. */
function settleZero(corner: v128, seen: v128, zero: v128): v128 {
  return v128.bitselect(zero, corner, v128.and(f32x4.eq(corner, zero), i32x4.eq(seen, zero)));
}

/** Prefetches. These loops are so short that the processor overlaps many cache misses. */
function touchTriangles<I>(geometry: Geometry, triangles: usize, count: u32): void {
  const indices = geometry.indices;
  const vertices = geometry.vertices;
  const stride = geometry.strideBytes;
  const vertexCount = geometry.vertexCount;
  for (let i: u32 = 0; indices !== 0 && i < count; i++) touch(indices + 3 * sizeof<I>() * wordAt(triangles, i));
  for (let i: u32 = 0; i < count; i++) {
    const vertex = vertexAt<I>(indices, 3 * wordAt(triangles, i));
    if (vertex < vertexCount) touch(vertices + vertex * stride);
  }
}

function encloseAll<I>(geometry: Geometry, first: u32, count: u32, starts: usize, sizes: usize, boxes: usize): void {
  const indices = geometry.indices;
  const vertices = geometry.vertices;
  const stride = geometry.strideBytes;
  const vertexCount = geometry.vertexCount;
  if (starts !== 0 && sizes === 0) touchTriangles<I>(geometry, starts + 4 * first, count);
  for (let box = first; box < first + count; box++, boxes += 24) {
    let low = f32x4.splat(Infinity);
    let high = f32x4.splat(-Infinity);
    // As integers, −0 is the least signed one and +0 the least unsigned one.
    let leastSigned = low;
    let leastUnsigned = low;
    let corner = 3 * (starts === 0 ? box : wordAt(starts, box));
    for (const end = corner + (sizes === 0 ? 3 : 3 * wordAt(sizes, box)); corner < end; corner += 3) {
      const i = vertexAt<I>(indices, corner);
      const j = vertexAt<I>(indices, corner + 1);
      const k = vertexAt<I>(indices, corner + 2);
      if (sizeof<I>() > 1 && (i >= vertexCount || j >= vertexCount || k >= vertexCount)) {
        raise(geometry.faults, faultAt(FAULT.vertex, corner + (i >= vertexCount ? 0 : j >= vertexCount ? 1 : 2)));
        continue;
      }
      const a = v128.load(vertices + i * stride);
      const b = v128.load(vertices + j * stride);
      const c = v128.load(vertices + k * stride);
      // These keep their first operand when the second is NaN.
      low = f32x4.pmin(f32x4.pmin(f32x4.pmin(low, a), b), c);
      high = f32x4.pmax(f32x4.pmax(f32x4.pmax(high, a), b), c);
      leastSigned = i32x4.min_s(i32x4.min_s(leastSigned, a), i32x4.min_s(b, c));
      leastUnsigned = i32x4.min_u(i32x4.min_u(leastUnsigned, a), i32x4.min_u(b, c));
    }
    const least = settleZero(low, leastSigned, i32x4.splat(i32.MIN_VALUE));
    storeCorners(boxes, least, settleZero(high, leastUnsigned, i32x4.splat(0)));
  }
}

/**
 * Writes `count` boxes of six floats, from box `first` on. Box i is around `sizes[i]` triangles from `starts[i]` on; where
 * those are 0, around one triangle, and from triangle i.
 */
export function encloseTriangles(
  geometry: Geometry,
  first: u32,
  count: u32,
  starts: usize,
  sizes: usize,
  boxes: usize,
): void {
  if (geometry.indexBytes === 4) encloseAll<u32>(geometry, first, count, starts, sizes, boxes);
  else if (geometry.indexBytes === 2) encloseAll<u16>(geometry, first, count, starts, sizes, boxes);
  else encloseAll<u8>(geometry, first, count, starts, sizes, boxes);
}

export function triangleBoxes(begin: u32, end: u32, _workspace: usize, geometry: usize, boxes: usize): void {
  encloseTriangles(changetype<Geometry>(geometry), begin, end - begin, 0, 0, boxes + 24 * begin);
}
