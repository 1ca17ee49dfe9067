// Searches go down a tree whose nodes are cache lines, and compare with a whole node at once. Level 0 is `sorted` itself,
// and each level above has the last element of each whole node below it. All the searches of a share take one level
// together, so that their waits for memory overlap.
import { FAULT } from "@samebits/core";
import { TYPE_BYTES, TYPE_FLOAT } from "../shared";
import { faultAt, raise, setWord } from "../words";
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

function isLater<T>(areFloats: bool, at: usize, key: v128, magnitude: v128, flip: v128, bias: v128): v128 {
  return v128.gt<T>(areFloats ? keysAt<T>(at, magnitude, flip, bias) : v128.xor(v128.load(at), flip), key);
}

/** Of the lanes of four masks, or at least their number if none is set. Narrowing the masks first saves reading each one out. */
function firstSetLane<T>(a: v128, b: v128, c: v128, d: v128): u32 {
  if (sizeof<T>() >= 4) {
    const words = i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(a, b), i16x8.narrow_i32x4_s(c, d)));
    return <u32>ctz(words) / (sizeof<T>() / 4);
  }
  const lanes: u32 = 16 / sizeof<T>();
  const front = <u64>(<u32>(v128.bitmask<T>(a) | (v128.bitmask<T>(b) << lanes)));
  const back = <u64>(<u32>(v128.bitmask<T>(c) | (v128.bitmask<T>(d) << lanes)));
  return <u32>ctz(front | (back << (2 * lanes)));
}

/** Takes each search one level down. `places` counts the level's elements up to each search's key. */
function descend<T>(
  areFloats: bool,
  level: usize,
  length: u32,
  type: u32,
  keys: usize,
  places: usize,
  end: usize,
): void {
  const lanes: u32 = 16 / sizeof<T>();
  const magnitude = splatTop<T>(magnitudeOf(type));
  const flip = splatTop<T>(flipOf(type, false));
  const bias = splatTop<T>(biasOf(type, false));
  do {
    const first = load<u32>(places) * 4 * lanes;
    const node = level + first * sizeof<T>();
    const key = v128.load_splat<T>(keys + 8 - sizeof<T>());
    const a = isLater<T>(areFloats, node, key, magnitude, flip, bias);
    const b = isLater<T>(areFloats, node + 16, key, magnitude, flip, bias);
    const c = isLater<T>(areFloats, node + 32, key, magnitude, flip, bias);
    const d = isLater<T>(areFloats, node + 48, key, magnitude, flip, bias);
    store<u32>(places, min(first + firstSetLane<T>(a, b, c, d), length));
    keys += 8;
    places += 4;
  } while (places < end);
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
    if (size === 1) descend<i8>(false, elements, levelLength, type, workspace, places, places + 4 * searches);
    else if (size === 2)
      descend<i16>((type & TYPE_FLOAT) !== 0, elements, levelLength, type, workspace, places, places + 4 * searches);
    else if (size === 4)
      descend<i32>((type & TYPE_FLOAT) !== 0, elements, levelLength, type, workspace, places, places + 4 * searches);
    else descend<i64>((type & TYPE_FLOAT) !== 0, elements, levelLength, type, workspace, places, places + 4 * searches);
  }
  // The least key has none before it, so subtracting one from it wrapped.
  for (let i: u32 = 0; i < searches && !right; i++) {
    if (load<i64>(workspace + 8 * i) === i64.MAX_VALUE) setWord(places, i, 0);
  }
}
