// Boxes as two vectors of keys, in which the union of boxes is the unsigned minimum of both and NaN is skipped.
// The fourth lane means nothing.
import { biasOf, flipOf, fromKeys, lastKey, magnitudeOf, toKeys } from "./order";
import { FAULT_VERTEX, TYPE_FLOAT } from "./shared";
import { raise, touch, wordAt } from "./words";

export const BOX_BYTES: u32 = 32;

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

/** The vertex at one of the triangles' corners. `I` is the type of an index, or `u8` where there are none. */
function vertexAt<I>(indices: usize, corner: u32): u32 {
  return sizeof<I>() === 1 ? corner : <u32>load<I>(indices + corner * sizeof<I>());
}

/** Takes a triangle into the keys of one corner of a box. */
function enclose(keys: v128, a: v128, b: v128, c: v128, isMax: bool): v128 {
  const first = i32x4.min_u(cornerKeys(a, isMax), cornerKeys(b, isMax));
  return i32x4.min_u(keys, i32x4.min_u(first, cornerKeys(c, isMax)));
}

/** In loops this short, many loads can miss the cache at once. */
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
  for (let box = first; box < first + count; box++, boxes += BOX_BYTES) {
    let low = emptyKeys();
    let high = low;
    let corner = 3 * (starts === 0 ? box : wordAt(starts, box));
    for (const end = corner + (sizes === 0 ? 3 : 3 * wordAt(sizes, box)); corner < end; corner += 3) {
      const i = vertexAt<I>(indices, corner);
      const j = vertexAt<I>(indices, corner + 1);
      const k = vertexAt<I>(indices, corner + 2);
      if (sizeof<I>() > 1 && (i >= vertexCount || j >= vertexCount || k >= vertexCount)) {
        raise(geometry.faults, FAULT_VERTEX);
        continue;
      }
      const a = v128.load(vertices + i * stride);
      const b = v128.load(vertices + j * stride);
      const c = v128.load(vertices + k * stride);
      low = enclose(low, a, b, c, false);
      high = enclose(high, a, b, c, true);
    }
    v128.store(boxes, low);
    v128.store(boxes + 16, high);
  }
}

/**
 * Writes the keys of `count` boxes from `first` on. Box i is around `sizes[i]` triangles from `starts[i]` on; where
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
