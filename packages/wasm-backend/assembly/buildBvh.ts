// Morton codes and the radix tree over them (Karras, "Maximizing parallelism in the construction of BVHs", 2012).
// `MortonStep` and `HierarchyStep` in core define the results.
import { BOX_BYTES, cornerKeys, cornerOf, emptyKeys, encloseTriangles, Geometry } from "./geometry";
import { BOX_BLOCK } from "./tuning";
import { greatestWord, keepWords, NONE, setWord, storeTransposed, storeWords, wordAt } from "./words";

const NODE_WORDS: u32 = 8;
const LEFT: u32 = 6;
const RIGHT: u32 = 7;

/** Writes each primitive's least and greatest corner as two vectors. */
function findBoxes(geometry: Geometry, first: u32, count: u32, boxes: usize): void {
  const end = boxes + count * BOX_BYTES;
  if (geometry.boxes !== 0) {
    for (let source = geometry.boxes + 24 * first; boxes < end; boxes += BOX_BYTES, source += 24) {
      v128.store(boxes, v128.load(source));
      v128.store(boxes + 16, v128.load(source + 12));
    }
    return;
  }
  encloseTriangles(geometry, first, count, 0, 0, boxes);
  for (; boxes < end; boxes += BOX_BYTES) {
    v128.store(boxes, cornerOf(v128.load(boxes), false));
    v128.store(boxes + 16, cornerOf(v128.load(boxes + 16), true));
  }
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
  for (let first = begin; first < end; first += BOX_BLOCK) {
    const count = min<u32>(end - first, BOX_BLOCK);
    findBoxes(changetype<Geometry>(geometry), first, count, workspace);
    for (let box = workspace; box < workspace + count * BOX_BYTES; box += BOX_BYTES) {
      const least = finiteOr(v128.load(box), nan);
      const greatest = finiteOr(v128.load(box + 16), nan);
      low = i32x4.min_u(low, i32x4.min_u(cornerKeys(least, false), cornerKeys(greatest, false)));
      high = i32x4.min_u(high, i32x4.min_u(cornerKeys(least, true), cornerKeys(greatest, true)));
    }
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

/** One axis of four codes. The rounded quotient is the cell or the one after, which the remainder's sign tells. */
function axisBits(places: v128, cellSize: v128, reciprocal: v128): v128 {
  const rounder = f32x4.splat(<f32>(1 << 23));
  const nearest = i32x4.sub(f32x4.add(f32x4.mul(f32x4.convert_i32x4_u(places), reciprocal), rounder), rounder);
  const cells = i32x4.add(nearest, i32x4.shr_s(i32x4.sub(places, i32x4.mul(nearest, cellSize)), 31));
  return spreadBy(spreadBy(spreadBy(spreadBy(cells, 16, 0x030000ff), 8, 0x0300f00f), 4, 0x030c30c3), 2, 0x09249249);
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
  const extent = greatestWord(i32x4.sub(i32x4.shl(toFixed(high, scaleA, scaleB), 1), origin));
  const cellSize = i32x4.splat((extent >> 10) + 1);
  const reciprocal = f32x4.div(f32x4.splat(1), f32x4.convert_i32x4_s(cellSize));

  for (let first = begin; first < end; first += BOX_BLOCK) {
    const count = min<u32>(end - first, BOX_BLOCK);
    findBoxes(changetype<Geometry>(geometry), first, count, workspace);
    for (let box = workspace; box < workspace + count * BOX_BYTES; box += BOX_BYTES) {
      const least = toFixed(finiteOr(v128.load(box), low), scaleA, scaleB);
      const greatest = toFixed(finiteOr(v128.load(box + 16), low), scaleA, scaleB);
      v128.store(box, i32x4.sub(i32x4.add(least, greatest), origin));
    }
    for (let i: u32 = 0; i < count; i += 4) {
      const at = workspace + i * BOX_BYTES;
      storeTransposed(at, 16, v128.load(at), v128.load(at + 32), v128.load(at + 64), v128.load(at + 96));
      const x = i32x4.shl(axisBits(v128.load(at), cellSize, reciprocal), 2);
      const y = i32x4.shl(axisBits(v128.load(at + 16), cellSize, reciprocal), 1);
      const z = axisBits(v128.load(at + 32), cellSize, reciprocal);
      storeWords(codes + 4 * (first + i), v128.or(v128.or(x, y), z), count - i);
    }
  }
}

function keyAt(codes: usize, leaf: u32): u64 {
  return ((<u64>wordAt(codes, leaf)) << 32) | leaf;
}

/** How far apart two leaves are in the tree: the difference of their keys, and the most where `other` is no leaf. */
function distance(codes: usize, leaves: u32, leaf: u32, other: u32): u64 {
  return other < leaves ? keyAt(codes, leaf) ^ keyAt(codes, other) : u64.MAX_VALUE;
}

function highestBit(value: u64): u64 {
  return (<u64>1) << (63 - clz(value));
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

/**
 * Writes the first and last leaf of the splits from `begin` to `end`. The splits just before one, whose keys differ in
 * lower bits, are in its left subtree, so their ranges end at it. Only ranges that leave this share need a search.
 */
function findRanges(begin: u32, end: u32, codes: usize, leaves: u32, splits: usize): void {
  for (let split = begin; split < end; split++) {
    const gap = keyAt(codes, split) ^ keyAt(codes, split + 1);
    let first = split;
    while (first > begin && (keyAt(codes, first - 1) ^ keyAt(codes, first)) < gap) {
      setWord(splits, 3 * (first - 1) + 2, split);
      first = wordAt(splits, 3 * (first - 1) + 1);
    }
    setWord(splits, 3 * split + 1, first > begin ? first : furthestWithin(codes, leaves, split, -1, highestBit(gap)));
  }
  for (let after = end; after > begin; after = wordAt(splits, 3 * (after - 1) + 1)) {
    const gap = keyAt(codes, after - 1) ^ keyAt(codes, after);
    setWord(splits, 3 * (after - 1) + 2, furthestWithin(codes, leaves, after, 1, highestBit(gap)));
  }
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
  const splitsEnd = min(end, leaves - 1);
  findRanges(begin, splitsEnd, codes, leaves, splits);
  for (let split = begin; split < splitsEnd; split++) {
    const first = wordAt(splits, 3 * split + 1);
    const last = wordAt(splits, 3 * split + 2);
    // A node is numbered after the end at which it meets its sibling. Masks stand in for branches that would be mispredicted.
    const isLeftChild = distance(codes, leaves, last, last + 1) < distance(codes, leaves, first, first - 1);
    const box = (first + ((last - first) & -(<u32>isLeftChild))) * NODE_WORDS;
    setWord(splits, 3 * split, box);
    setWord(nodes, box + LEFT, split + ((leaves - 1) & -(<u32>(first === split))));
    setWord(nodes, box + RIGHT, split + 1 + ((leaves - 1) & -(<u32>(last === split + 1))));
  }
  if (end === leaves) {
    setWord(splits, 3 * splitsEnd, NONE);
    store<u64>(splits + 12 * splitsEnd + 4, 0);
  }
  for (let leaf = begin; leaf < end; leaf++) {
    const box = (leaves - 1 + leaf) * NODE_WORDS;
    setWord(leafBoxes, leaf, box);
    setWord(nodes, box + LEFT, NONE);
    setWord(nodes, box + RIGHT, wordAt(leafPrimitives, leaf));
  }
}
