// The radix tree over sorted keys (Karras, "Maximizing parallelism in the construction of BVHs", 2012). `HierarchyStep`
// in core defines the result.
import { emptyKeys, storeBox } from "../geometry";
import { NONE, setWord, unrolled } from "../words";

const NODE_WORDS: u32 = 8;
const LEFT: u32 = 6;
const RIGHT: u32 = 7;
/** Splits that `marksBelow` looks through. */
const NEAR: u32 = 64;

/** The bits at the end of a key that hold its primitive's number. */
export function numberMask(leaves: u32): u32 {
  return NONE >> min(clz(leaves - 1), 8);
}

function keyAt(keys: usize, leaf: u32): u64 {
  return load<u64>(keys + 8 * leaf);
}

/** One more than the leading bits that the keys of two leaves share, or 0 if the other is no leaf. */
function sharedBits(keys: usize, leaves: u32, leaf: u32, other: u32): u32 {
  return other < leaves ? 1 + <u32>clz(keyAt(keys, leaf) ^ keyAt(keys, other)) : 0;
}

/** The furthest leaf from `leaf` in `direction` (±1) that shares at least `bits` with it. */
function furthestSharing(keys: usize, leaves: u32, leaf: u32, direction: i32, bits: u32): u32 {
  let step = direction;
  while (sharedBits(keys, leaves, leaf, leaf + step) >= bits) step *= 2;
  let found = leaf + step / 2;
  for (step /= 4; step !== 0; step /= 2) {
    found += step & -(<i32>(sharedBits(keys, leaves, leaf, found + step) >= bits));
  }
  return found;
}

/** A bit for each of NEAR bytes that is below `bits`. */
function marksBelow(bytes: usize, bits: u32): u64 {
  const limit = i8x16.splat(<i8>bits);
  let marks: u64 = 0;
  for (let i: u32 = 0; unrolled(i < 4); i++) {
    marks |= (<u64>i8x16.bitmask(i8x16.lt_s(v128.load(bytes + 16 * i), limit))) << (16 * i);
  }
  return marks;
}

/**
 * Writes leaves `begin` to `end`, and the inner node that splits after each. A node reaches on both sides up to the
 * next split whose leaves share fewer bits. That is mostly near, where it is found without a branch.
 */
export function buildHierarchy(
  begin: u32,
  end: u32,
  workspace: usize,
  keys: usize,
  leaves: u32,
  leafPrimitives: usize,
  leafBoxes: usize,
  splits: usize,
  nodes: usize,
): void {
  // A byte for each split, by its number.
  const bitsAt = workspace + 2 * NEAR - begin;
  for (let split = begin - NEAR; split !== end + NEAR; split++) {
    store<u8>(bitsAt + split, split < leaves ? sharedBits(keys, leaves, split, split + 1) : 0);
  }

  const splitsEnd = min(end, leaves - 1);
  for (let split = begin; split < splitsEnd; split++) {
    const bits: u32 = load<u8>(bitsAt + split);
    const before = marksBelow(bitsAt + split - NEAR, bits);
    const after = marksBelow(bitsAt + split + 1, bits);
    let first = split - <u32>clz(before);
    let last = split + 1 + <u32>ctz(after);
    let isLeftChild = load<u8>(bitsAt + last) > load<u8>(bitsAt + first - 1);
    if (before === 0 || after === 0) {
      first = furthestSharing(keys, leaves, first, -1, bits);
      last = furthestSharing(keys, leaves, last, 1, bits);
      isLeftChild = sharedBits(keys, leaves, last, last + 1) > sharedBits(keys, leaves, first, first - 1);
    }
    // A node is numbered after the end at which it meets its sibling. Masks stand in for branches that would be mispredicted.
    const box = (first + ((last - first) & -(<u32>isLeftChild))) * NODE_WORDS;
    setWord(splits, 3 * split, box);
    setWord(splits, 3 * split + 1, first);
    setWord(splits, 3 * split + 2, last);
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
