// The radix tree over sorted keys (Karras, "Maximizing parallelism in the construction of BVHs", 2012). `HierarchyStep`
// in core defines the result.
import { emptyKeys, storeBox } from "../geometry";
import { NONE, setWord, wordAt } from "../words";

const NODE_WORDS: u32 = 8;
const LEFT: u32 = 6;
const RIGHT: u32 = 7;

/** The bits at the end of a key that hold its primitive's number. */
export function numberMask(leaves: u32): u32 {
  return NONE >> min(clz(leaves - 1), 8);
}

function keyAt(keys: usize, leaf: u32): u64 {
  return load<u64>(keys + 8 * leaf);
}

/** How far apart two leaves are in the tree: the difference of their keys, and the most where `other` is no leaf. */
function distance(keys: usize, leaves: u32, leaf: u32, other: u32): u64 {
  return other < leaves ? keyAt(keys, leaf) ^ keyAt(keys, other) : u64.MAX_VALUE;
}

function highestBit(value: u64): u64 {
  return (<u64>1) << (63 - clz(value));
}

/** The furthest leaf from `leaf` in `direction` (±1) whose distance is below `limit`. */
function furthestWithin(keys: usize, leaves: u32, leaf: u32, direction: i32, limit: u64): u32 {
  let step = direction;
  while (distance(keys, leaves, leaf, leaf + step) < limit) step *= 2;
  let found = leaf + step / 2;
  for (step /= 4; step !== 0; step /= 2) {
    found += step & -(<i32>(distance(keys, leaves, leaf, found + step) < limit));
  }
  return found;
}

/**
 * Writes the first and last leaf of the splits from `begin` to `end`. The splits just before one, whose keys differ in
 * lower bits, are in its left subtree, so their ranges end at it. Only ranges that leave this share need a search.
 */
function findRanges(begin: u32, end: u32, keys: usize, leaves: u32, splits: usize): void {
  for (let split = begin; split < end; split++) {
    const gap = keyAt(keys, split) ^ keyAt(keys, split + 1);
    let first = split;
    while (first > begin && (keyAt(keys, first - 1) ^ keyAt(keys, first)) < gap) {
      setWord(splits, 3 * (first - 1) + 2, split);
      first = wordAt(splits, 3 * (first - 1) + 1);
    }
    setWord(splits, 3 * split + 1, first > begin ? first : furthestWithin(keys, leaves, split, -1, highestBit(gap)));
  }
  for (let after = end; after > begin; after = wordAt(splits, 3 * (after - 1) + 1)) {
    const gap = keyAt(keys, after - 1) ^ keyAt(keys, after);
    setWord(splits, 3 * (after - 1) + 2, furthestWithin(keys, leaves, after, 1, highestBit(gap)));
  }
}

/** Writes leaves `begin` to `end`, and the inner node that splits after each. */
export function buildHierarchy(
  begin: u32,
  end: u32,
  _workspace: usize,
  keys: usize,
  leaves: u32,
  leafPrimitives: usize,
  leafBoxes: usize,
  splits: usize,
  nodes: usize,
): void {
  const splitsEnd = min(end, leaves - 1);
  findRanges(begin, splitsEnd, keys, leaves, splits);
  for (let split = begin; split < splitsEnd; split++) {
    const first = wordAt(splits, 3 * split + 1);
    const last = wordAt(splits, 3 * split + 2);
    // A node is numbered after the end at which it meets its sibling. Masks stand in for branches that would be mispredicted.
    const isLeftChild =
      distance(keys, leaves, last, last + 1) <= distance(keys, leaves, first, first - 1) && last + 1 < leaves;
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
    const primitive = <u32>keyAt(keys, leaf) & numberMask(leaves);
    setWord(leafPrimitives, leaf, primitive);
    setWord(leafBoxes, leaf, box);
    setWord(nodes, box + LEFT, NONE);
    setWord(nodes, box + RIGHT, primitive);
  }
}

export function writeEmptyRoot(nodes: usize): void {
  storeBox(nodes, emptyKeys(), emptyKeys());
  setWord(nodes, LEFT, NONE);
  setWord(nodes, RIGHT, NONE);
}
