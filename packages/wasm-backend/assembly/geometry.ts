// Boxes as two vectors of keys, in which the union of boxes is the unsigned minimum of both and NaN is skipped.
// The fourth lane means nothing.
import { biasOf, flipOf, fromKeys, lastKey, magnitudeOf, toKeys } from "./order";
import { FAULT_VERTEX, TYPE_FLOAT } from "./shared";
import { raise } from "./words";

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

export function storeBox(box: usize, minKeys: v128, maxKeys: v128): void {
  const greatest = cornerOf(maxKeys, true);
  // The fourth lane of the first store lands on max x, which is written next.
  v128.store(box, cornerOf(minKeys, false));
  v128.store64_lane(box + 12, greatest, 0);
  v128.store32_lane(box + 20, greatest, 2);
}

/** The position of one of the triangles' corners, of which each has three. */
export function vertexAt(geometry: Geometry, corner: u32): v128 {
  let vertex = corner;
  if (geometry.indexBytes === 4) vertex = load<u32>(geometry.indices + 4 * corner);
  else if (geometry.indexBytes === 2) vertex = load<u16>(geometry.indices + 2 * corner);
  if (vertex < geometry.vertexCount) return v128.load(geometry.vertices + vertex * geometry.strideBytes);
  raise(geometry.faults, FAULT_VERTEX);
  return i32x4.splat(0);
}

/** Takes a triangle into the keys of one corner of a box. */
export function enclose(keys: v128, a: v128, b: v128, c: v128, isMax: bool): v128 {
  const first = i32x4.min_u(cornerKeys(a, isMax), cornerKeys(b, isMax));
  return i32x4.min_u(keys, i32x4.min_u(first, cornerKeys(c, isMax)));
}
