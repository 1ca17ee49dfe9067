// Morton codes and the radix tree over them (Karras, "Maximizing parallelism in the construction of BVHs", 2012).
// `MortonStep` and `HierarchyStep` in core define the results.
import { cornerOf, emptyKeys, enclose, Geometry, vertexAt } from "./geometry";
import { greatestWord, keepWords, NONE, setWord, wordAt } from "./words";

const NODE_WORDS: u32 = 8;
const LEFT: u32 = 6;
const RIGHT: u32 = 7;

/** Writes a primitive's least and greatest corner as two vectors. */
function findBox(geometry: Geometry, primitive: u32, corners: usize): void {
  if (geometry.boxes !== 0) {
    v128.store(corners, v128.load(geometry.boxes + 24 * primitive));
    v128.store(corners + 16, v128.load(geometry.boxes + 24 * primitive + 12));
    return;
  }
  const a = vertexAt(geometry, 3 * primitive);
  const b = vertexAt(geometry, 3 * primitive + 1);
  const c = vertexAt(geometry, 3 * primitive + 2);
  v128.store(corners, cornerOf(enclose(emptyKeys(), a, b, c, false), false));
  v128.store(corners + 16, cornerOf(enclose(emptyKeys(), a, b, c, true), true));
}

function exponentsOf(numbers: v128): v128 {
  return v128.and(numbers, i32x4.splat(0x7f800000));
}

function finiteOr(numbers: v128, otherwise: v128): v128 {
  return v128.bitselect(otherwise, numbers, i32x4.eq(exponentsOf(numbers), i32x4.splat(0x7f800000)));
}

/** Writes the keys of the least and greatest finite numbers of each share of `share` primitives, in 32 bytes. */
export function mortonBounds(begin: u32, end: u32, workspace: usize, geometry: usize, share: u32, bounds: usize): void {
  const nan = i32x4.splat(0x7fc00000);
  let low = emptyKeys();
  let high = low;
  for (let primitive = begin; primitive < end; primitive++) {
    inline.always(findBox(changetype<Geometry>(geometry), primitive, workspace));
    const least = finiteOr(v128.load(workspace), nan);
    const greatest = finiteOr(v128.load(workspace + 16), nan);
    low = enclose(low, least, greatest, greatest, false);
    high = enclose(high, least, greatest, greatest, true);
  }
  v128.store(bounds + 32 * (begin / share), low);
  v128.store(bounds + 32 * (begin / share) + 16, high);
}

function sceneCorner(bounds: usize, shares: u32, isMax: bool): v128 {
  let keys = emptyKeys();
  for (let share: u32 = 0; share < shares; share++) {
    keys = i32x4.min_u(keys, v128.load(bounds + 32 * share + (isMax ? 16 : 0)));
  }
  return keepWords(finiteOr(cornerOf(keys, isMax), i32x4.splat(0)), 3, i32x4.splat(0));
}

/** Replaces the first share's bounds with the scene's two corners. */
export function mergeBounds(bounds: usize, shares: u32): void {
  v128.store(bounds, sceneCorner(bounds, shares, false));
  v128.store(bounds + 16, sceneCorner(bounds, shares, true));
}

/** The scale comes as two factors, since it may be too large for one float. */
function toFixed(numbers: v128, scaleA: v128, scaleB: v128): v128 {
  return i32x4.trunc_sat_f32x4_s(f32x4.mul(f32x4.mul(numbers, scaleA), scaleB));
}

function spreadBy(cells: v128, shift: i32, mask: u32): v128 {
  return v128.and(v128.or(cells, i32x4.shl(cells, shift)), i32x4.splat(mask));
}

export function mortonCodes(
  begin: u32,
  end: u32,
  workspace: usize,
  geometry: usize,
  bounds: usize,
  codes: usize,
): void {
  const low = v128.load(bounds);
  const high = v128.load(bounds + 16);
  const shift = 156 - max<i32>(greatestWord(i32x4.max_u(exponentsOf(low), exponentsOf(high))) >> 23, 1);
  const scaleA = i32x4.splat((127 + (shift >> 1)) << 23);
  const scaleB = i32x4.splat((127 + shift - (shift >> 1)) << 23);
  const origin = i32x4.shl(toFixed(low, scaleA, scaleB), 1);
  const cellSize = (greatestWord(i32x4.sub(i32x4.shl(toFixed(high, scaleA, scaleB), 1), origin)) >> 10) + 1;

  for (let primitive = begin; primitive < end; primitive++) {
    inline.always(findBox(changetype<Geometry>(geometry), primitive, workspace));
    const least = toFixed(finiteOr(v128.load(workspace), low), scaleA, scaleB);
    const greatest = toFixed(finiteOr(v128.load(workspace + 16), low), scaleA, scaleB);
    const place = i32x4.sub(i32x4.add(least, greatest), origin);
    const x = <u32>i32x4.extract_lane(place, 0) / cellSize;
    const y = <u32>i32x4.extract_lane(place, 1) / cellSize;
    const z = <u32>i32x4.extract_lane(place, 2) / cellSize;
    let bits = spreadBy(spreadBy(i32x4(x, y, z, 0), 16, 0x030000ff), 8, 0x0300f00f);
    bits = spreadBy(spreadBy(bits, 4, 0x030c30c3), 2, 0x09249249);
    const code = (i32x4.extract_lane(bits, 0) << 2) | (i32x4.extract_lane(bits, 1) << 1) | i32x4.extract_lane(bits, 2);
    setWord(codes, primitive, code);
  }
}

function keyAt(codes: usize, leaf: u32): u64 {
  return ((<u64>wordAt(codes, leaf)) << 32) | leaf;
}

/** How far apart two leaves are in the tree: the difference of their keys, and the most where `other` is no leaf. */
function distance(codes: usize, leaves: u32, leaf: u32, other: u32): u64 {
  return other < leaves ? keyAt(codes, leaf) ^ keyAt(codes, other) : u64.MAX_VALUE;
}

/** The furthest leaf from `leaf` in `direction` (±1) whose distance is below `limit`. */
function furthestWithin(codes: usize, leaves: u32, leaf: u32, direction: i32, limit: u64): u32 {
  let step = direction;
  while (distance(codes, leaves, leaf, leaf + step) < limit) step *= 2;
  let found = leaf + step / 2;
  for (step /= 4; step !== 0; step /= 2) {
    found += step & -(<i32>(distance(codes, leaves, leaf, found + step) < limit));
  }
  return found;
}

/** Writes leaves `begin` to `end`, and the inner node that splits after each. */
export function buildHierarchy(
  begin: u32,
  end: u32,
  _workspace: usize,
  codes: usize,
  leaves: u32,
  leafPrimitives: usize,
  leafBoxes: usize,
  splits: usize,
  nodes: usize,
): void {
  for (let leaf = begin; leaf < end; leaf++) {
    const leafNode = leaves - 1 + leaf;
    setWord(leafBoxes, leaf, leafNode * NODE_WORDS);
    setWord(nodes, leafNode * NODE_WORDS + LEFT, NONE);
    setWord(nodes, leafNode * NODE_WORDS + RIGHT, wordAt(leafPrimitives, leaf));

    let box = NONE;
    let first: u32 = 0;
    let last: u32 = 0;
    if (leaf < leaves - 1) {
      const splitBit = (<u64>1) << (63 - clz(distance(codes, leaves, leaf, leaf + 1)));
      first = inline.always(furthestWithin(codes, leaves, leaf, -1, splitBit));
      last = inline.always(furthestWithin(codes, leaves, leaf + 1, 1, splitBit));
      // A node is numbered after the end at which it meets its sibling.
      const isLeftChild = distance(codes, leaves, last, last + 1) < distance(codes, leaves, first, first - 1);
      box = (isLeftChild ? last : first) * NODE_WORDS;
      setWord(nodes, box + LEFT, first === leaf ? leafNode : leaf);
      setWord(nodes, box + RIGHT, last === leaf + 1 ? leafNode + 1 : leaf + 1);
    }
    setWord(splits, 3 * leaf, box);
    setWord(splits, 3 * leaf + 1, first);
    setWord(splits, 3 * leaf + 2, last);
  }
}
