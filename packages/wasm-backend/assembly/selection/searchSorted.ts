// Searches go down a tree whose nodes are cache lines, and compare with a whole node at once. Level 0 is `sorted` itself,
// and each level above has the last element of each whole node below it. All the searches of a share take one level
// together, so that their waits for memory overlap.
import { FAULT } from "@samebits/core";
import { TYPE_BYTES, TYPE_FLOAT } from "../shared";
import { faultAt, raise, setWord, unrolled, wordAt } from "../words";
import { biasOf, flipOf, keyAt, keysAt, magnitudeOf, spareBits, splatTop } from "./keys";

/** Whether any of `pairs` elements comes after the next. */
function falls<T>(source: usize, pairs: u32, type: u32): bool {
  const lanes: u32 = 16 / sizeof<T>();
  const magnitude = splatTop<T>(magnitudeOf(type));
  const flip = splatTop<T>(flipOf(type, false));
  const bias = splatTop<T>(biasOf(type, false));
  let earlierFalls = i32x4.splat(0);
  let lastFalls = earlierFalls;
  for (let i: u32 = 0; i < pairs; i += lanes, source += 16) {
    earlierFalls = v128.or(earlierFalls, lastFalls);
    const next = keysAt<T>(source + sizeof<T>(), magnitude, flip, bias);
    lastFalls = v128.gt<T>(keysAt<T>(source, magnitude, flip, bias), next);
  }
  const lastLanes = (2 << ((pairs - 1) % lanes)) - 1;
  return v128.any_true(earlierFalls) || (v128.bitmask<T>(lastFalls) & lastLanes) !== 0;
}

function anyFalls(sorted: usize, first: u32, pairs: u32, type: u32): bool {
  const source = sorted + first * (type & TYPE_BYTES);
  if (type & 1) return falls<i8>(source, pairs, type);
  if (type & 2) return falls<i16>(source, pairs, type);
  return type & 4 ? falls<i32>(source, pairs, type) : falls<i64>(source, pairs, type);
}

/** The loop is over pairs of neighbours. */
export function checkSorted(begin: u32, end: u32, _workspace: usize, type: u32, sorted: usize, faults: usize): void {
  if (!anyFalls(sorted, begin, end - begin, type)) return;
  while (!anyFalls(sorted, begin, 1, type)) begin++;
  raise(faults, faultAt(FAULT.unsorted, begin + 1));
}

/** A node has 2 to this power of elements, which fill a cache line. */
function nodeBits(size: u32): u32 {
  return 6 - ctz(size);
}

/** Each level above the first starts at a power of two that is no less than its size, so levels never overlap. */
function levelAt(level: u32, size: u32, sorted: usize, length: u32, tree: usize): usize {
  return level === 0 ? sorted : tree + (size << (32 - clz(length >> (level * nodeBits(size)))));
}

/** Fills the upper levels. The loop is over the whole nodes of `sorted`. */
export function buildSearchTree(
  begin: u32,
  end: u32,
  _workspace: usize,
  size: u32,
  sorted: usize,
  length: u32,
  tree: usize,
): void {
  const bits = nodeBits(size);
  for (let level: u32 = 1; begin < end; level++, begin >>= bits, end >>= bits) {
    const below = levelAt(level - 1, size, sorted, length, tree);
    const target = levelAt(level, size, sorted, length, tree);
    // Bytes past the element are overwritten by the next one, or lie in the gap after the level.
    for (let i = begin; i < end; i++) store<u64>(target + i * size, load<u64>(below + 64 * i + 64 - size));
  }
}

/** Takes each search one level down. `places` counts the level's elements up to each search's key. */
function descend<T>(level: usize, length: u32, type: u32, keys: usize, places: usize, searches: u32): void {
  const lanes: u32 = 16 / sizeof<T>();
  const magnitude = splatTop<T>(magnitudeOf(type));
  const flip = splatTop<T>(flipOf(type, false));
  const bias = splatTop<T>(biasOf(type, false));
  const areFloats = sizeof<T>() > 1 && (type & TYPE_FLOAT) !== 0;
  for (let search: u32 = 0; search < searches; search++) {
    const first = wordAt(places, search) * 4 * lanes;
    const node = level + first * sizeof<T>();
    const key = v128.load_splat<T>(keys + 8 * search + 8 - sizeof<T>());
    let later: u64 = 0;
    for (let i: u32 = 0; unrolled(i < 4); i++) {
      const at = node + 16 * i;
      const nodeKeys = areFloats ? keysAt<T>(at, magnitude, flip, bias) : v128.xor(v128.load(at), flip);
      later |= (<u64>v128.bitmask<T>(v128.gt<T>(nodeKeys, key))) << (i * lanes);
    }
    setWord(places, search, min(first + <u32>ctz(later), length));
  }
}

export function searchSorted(
  begin: u32,
  end: u32,
  workspace: usize,
  type: u32,
  right: bool,
  sorted: usize,
  length: u32,
  tree: usize,
  queries: usize,
  out: usize,
): void {
  const size = type & TYPE_BYTES;
  const magnitude = magnitudeOf(type);
  const flip = flipOf(type, false);
  const bias = biasOf(type, false);
  const searches = end - begin;
  const places = out + 4 * begin;
  // A search counts the elements up to its key, which on the left is the key before the query's.
  for (let i: u32 = 0; i < searches; i++) {
    const key = keyAt(queries + (begin + i) * size, spareBits(type), magnitude, flip, bias);
    store<i64>(workspace + 8 * i, key - <i64>!right);
    setWord(places, i, 0);
  }
  // The top level is the first that fits in one node.
  for (let level: i32 = (31 - clz(max<u32>(length, 2) - 1)) / nodeBits(size); level >= 0; level--) {
    const elements = levelAt(level, size, sorted, length, tree);
    const levelLength = length >> (level * nodeBits(size));
    if (size === 1) descend<i8>(elements, levelLength, type, workspace, places, searches);
    else if (size === 2) descend<i16>(elements, levelLength, type, workspace, places, searches);
    else if (size === 4) descend<i32>(elements, levelLength, type, workspace, places, searches);
    else descend<i64>(elements, levelLength, type, workspace, places, searches);
  }
  // The least key has none before it, so subtracting one from it wrapped.
  for (let i: u32 = 0; i < searches && !right; i++) {
    if (load<i64>(workspace + 8 * i) === i64.MAX_VALUE) setWord(places, i, 0);
  }
}
