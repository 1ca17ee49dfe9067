// Refits a forest in one sweep over its leaves. A stack holds the finished subtrees that wait for a right sibling.
// Each share of the leaves has its own; what remains on them is swept again in the same way.
import { cornerKeys, emptyKeys, encloseTriangles, Geometry, storeBox, storeCorners } from "./geometry";
import { REFIT_ENTRY_BYTES } from "./shared";
import { BOX_BLOCK, SEAM_ENTRIES } from "./tuning";
import { NONE, setWord, wordAt } from "./words";

// Offsets in a stack entry.
const MIN_KEYS: usize = 0;
const MAX_KEYS: usize = 16;
/** The subtree's own last leaf. */
const LEAF: usize = 32;
/** The parent's box and last leaf, or NONE for the latter where this sweep cannot finish the parent. */
const PARENT_BOX: usize = 36;
const PARENT_LAST: usize = 40;

/** Merges a subtree that ends at `leaf` with the siblings that wait for it, pushes the result, and returns the top. */
function pushSubtree(top: usize, nodes: usize, splits: usize, begin: u32, leaf: u32, low: v128, high: v128): usize {
  for (; load<u32>(top + PARENT_LAST) === leaf; top -= REFIT_ENTRY_BYTES) {
    low = i32x4.min_u(low, v128.load(top + MIN_KEYS));
    high = i32x4.min_u(high, v128.load(top + MAX_KEYS));
    storeBox(nodes + 4 * load<u32>(top + PARENT_BOX), low, high);
  }
  const split = splits + 12 * leaf;
  const box = wordAt(split, 0);
  top += REFIT_ENTRY_BYTES;
  v128.store(top + MIN_KEYS, low);
  v128.store(top + MAX_KEYS, high);
  store<u32>(top + LEAF, leaf);
  store<u32>(top + PARENT_BOX, box);
  store<u32>(top + PARENT_LAST, box !== NONE && wordAt(split, 1) >= begin ? wordAt(split, 2) : NONE);
  return top;
}

/** A share's stack has an entry for each leaf, above a bottom entry that stops merges and holds the top. */
function stackOf(stacks: usize, begin: u32, share: u32): usize {
  return stacks + (begin + begin / share) * REFIT_ENTRY_BYTES;
}

/** Writes the keys of the leaves' boxes, which are first copied from `boxes` unless that is 0. */
function takeBoxes(
  begin: u32,
  end: u32,
  nodes: usize,
  leafBoxes: usize,
  primitives: usize,
  boxes: usize,
  keys: usize,
): void {
  for (let leaf = begin; leaf < end; leaf++, keys += 24) {
    const box = nodes + 4 * wordAt(leafBoxes, leaf);
    const source = boxes === 0 ? box : boxes + 24 * wordAt(primitives, leaf);
    v128.store(keys, i32x4.min_u(emptyKeys(), cornerKeys(v128.load(source), false)));
    v128.store(keys + 12, i32x4.min_u(emptyKeys(), cornerKeys(v128.load(source + 12), true)));
    if (boxes !== 0) {
      v128.store(box, v128.load(source));
      store<u64>(box + 16, load<u64>(source + 16));
    }
  }
}

/** Raises the word at `largest` to the most primitives in one of these leaves. */
export function largestLeaf(begin: u32, end: u32, _workspace: usize, leafSizes: usize, largest: usize): void {
  let most = wordAt(largest, 0);
  for (let leaf = begin; leaf < end; leaf++) most = max(most, wordAt(leafSizes, leaf));
  setWord(largest, 0, most);
}

/** `leafSizes` and `geometry` may be 0. */
export function refitLeaves(
  begin: u32,
  end: u32,
  workspace: usize,
  nodes: usize,
  leafBoxes: usize,
  leafPrimitives: usize,
  leafSizes: usize,
  splits: usize,
  geometryAddress: usize,
  stacks: usize,
  share: u32,
): void {
  const geometry = changetype<Geometry>(geometryAddress);
  const hasTriangles = geometryAddress !== 0 && geometry.boxes === 0;
  const bottom = stackOf(stacks, begin, share);
  store<u32>(bottom + PARENT_LAST, NONE);
  let top = bottom;
  // The leaves of a block are done apart from the merges, whose mispredicted branches would hold up their loads.
  for (let first = begin; first < end; first += BOX_BLOCK) {
    const last = min<u32>(first + BOX_BLOCK, end);
    if (hasTriangles) {
      encloseTriangles(geometry, first, last - first, leafPrimitives, leafSizes, workspace);
    } else {
      takeBoxes(first, last, nodes, leafBoxes, leafPrimitives, geometryAddress === 0 ? 0 : geometry.boxes, workspace);
    }
    for (let leaf = first; leaf < last; leaf++) {
      // The workspace holds floats for triangles, and otherwise keys.
      const box = workspace + 24 * (leaf - first);
      let low = v128.load(box);
      let high = v128.load(box + 12);
      if (hasTriangles) {
        storeCorners(nodes + 4 * wordAt(leafBoxes, leaf), low, high);
        low = cornerKeys(low, false);
        high = cornerKeys(high, true);
      }
      top = inline.always(pushSubtree(top, nodes, splits, begin, leaf, low, high));
    }
  }
  setWord(bottom, 0, top);
}

/** Where `refitSeams` has got to. It starts as zeros. */
@unmanaged
class SeamProgress {
  /** The first leaf of the share whose stack is being read. */
  begin: u32;
  /** The next entry of that stack, and the end of its entries. */
  entry: usize;
  entriesEnd: usize;
}

/**
 * Does some more of the nodes whose leaves lie in several shares, and returns whether none is left. It pushes the other
 * shares' entries on the first share's stack, which grows over them.
 */
export function refitSeams(nodes: usize, splits: usize, leaves: u32, stacks: usize, share: u32, address: usize): bool {
  const progress = changetype<SeamProgress>(address);
  let top: usize = wordAt(stacks, 0);
  for (let done = 0; done < SEAM_ENTRIES; done++) {
    const entry = progress.entry;
    if (entry === progress.entriesEnd) {
      progress.begin += share;
      if (progress.begin >= leaves) return true;
      const bottom = stackOf(stacks, progress.begin, share);
      progress.entry = bottom + REFIT_ENTRY_BYTES;
      progress.entriesEnd = wordAt(bottom, 0) + REFIT_ENTRY_BYTES;
      continue;
    }
    const leaf = load<u32>(entry + LEAF);
    let low = v128.load(entry + MIN_KEYS);
    let high = v128.load(entry + MAX_KEYS);
    // Each merge counts, since on a chain a single leaf ends every node.
    for (; load<u32>(top + PARENT_LAST) === leaf && done < SEAM_ENTRIES; done++, top -= REFIT_ENTRY_BYTES) {
      low = i32x4.min_u(low, v128.load(top + MIN_KEYS));
      high = i32x4.min_u(high, v128.load(top + MAX_KEYS));
      storeBox(nodes + 4 * load<u32>(top + PARENT_BOX), low, high);
    }
    if (done === SEAM_ENTRIES) {
      v128.store(entry + MIN_KEYS, low);
      v128.store(entry + MAX_KEYS, high);
    } else {
      top = inline.always(pushSubtree(top, nodes, splits, 0, leaf, low, high));
      progress.entry += REFIT_ENTRY_BYTES;
    }
  }
  setWord(stacks, 0, top);
  return false;
}
