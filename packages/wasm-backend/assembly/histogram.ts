import { FAULT } from "@samebits/core";
import { biasOf, flipOf, lastKey, magnitudeOf, toKeys } from "./order";
import { TYPE_BYTES, TYPE_FLOAT, TYPE_SIGNED, WORKSPACE_BYTES } from "./shared";
import { loadWidened } from "./transfer";
import { HISTOGRAM_STRIPED_BINS, HISTOGRAM_VALUES_PER_BIN } from "./tuning";
import { addWords, raise, setWord, storeWords, wordAt } from "./words";

/** Values that become bin numbers at a time, at the start of the workspace. */
const BLOCK: u32 = 1024;
const STRIPES: u32 = 4;

/** Keys in which −0 equals +0. */
function edgeKeys(numbers: v128, type: u32): v128 {
  const negativeZero = i32x4.eq(numbers, i32x4.splat(0x80000000));
  const plain = type & TYPE_FLOAT ? v128.andnot(numbers, negativeZero) : numbers;
  return toKeys<u32>(plain, magnitudeOf<u32>(type), flipOf<u32>(type, false), biasOf<u32>(type));
}

/** Turns the edges of bins `begin` to `end` into keys. It raises a fault unless they rise strictly and hold no NaN. */
export function prepareEdges(
  begin: u32,
  end: u32,
  _workspace: usize,
  type: u32,
  edges: usize,
  keys: usize,
  faults: usize,
): void {
  for (let i = begin; i <= end; i += 4) {
    storeWords(keys + 4 * i, edgeKeys(loadWidened(edges + i * (type & TYPE_BYTES), type), type), end + 1 - i);
  }
  let valid = wordAt(keys, end) <= <u32>i32x4.extract_lane(lastKey(biasOf<u32>(type)), 0);
  for (let i = begin; i < end; i++) {
    if (wordAt(keys, i) >= wordAt(keys, i + 1)) valid = false;
  }
  if (!valid) raise(faults, FAULT.edges);
}

/** One step of a binary search, as arithmetic, since a branch here is mispredicted half the time. */
function narrow(edge: usize, step: usize, key: u32): usize {
  return edge + (step & -(<usize>(load<u32>(edge + step) <= key)));
}

/** Four searches at once hide each other's loads. A value outside the edges gets a number past the last bin. */
function searchEdges(keys: v128, edges: usize, bins: u32): v128 {
  let a = edges;
  let b = edges;
  let c = edges;
  let d = edges;
  const keyA = i32x4.extract_lane(keys, 0);
  const keyB = i32x4.extract_lane(keys, 1);
  const keyC = i32x4.extract_lane(keys, 2);
  const keyD = i32x4.extract_lane(keys, 3);
  for (let left = bins; left > 1; left -= left >> 1) {
    const step = (left >> 1) << 2;
    a = narrow(a, step, keyA);
    b = narrow(b, step, keyB);
    c = narrow(c, step, keyC);
    d = narrow(d, step, keyD);
  }
  const found = i32x4.shr_u(i32x4.sub(i32x4(a, b, c, d), i32x4.splat(edges)), 2);
  const below = i32x4.lt_u(keys, v128.load32_splat(edges));
  return v128.or(found, v128.or(below, i32x4.gt_u(keys, v128.load32_splat(edges + 4 * bins))));
}

/** The address of each bin's counter in its lane's table, or `outside`. */
function countersOf(numbers: v128, bins: v128, tables: v128, outside: v128): v128 {
  const isOutside = i32x4.eq(i32x4.min_u(numbers, bins), bins);
  return v128.bitselect(outside, i32x4.add(i32x4.shl(numbers, 2), tables), isOutside);
}

function increment(counter: usize): void {
  store<u32>(counter, load<u32>(counter) + 1);
}

function incrementFour(counters: usize): void {
  const first = load<u64>(counters);
  const second = load<u64>(counters + 8);
  increment(<usize>first);
  increment(<usize>(first >> 32));
  increment(<usize>second);
  increment(<usize>(second >> 32));
}

export function incrementAll(counters: usize, length: u32): void {
  const end = counters + 4 * length;
  for (; counters + 32 <= end; counters += 32) {
    incrementFour(counters);
    incrementFour(counters + 16);
  }
  for (; counters < end; counters += 4) increment(load<usize>(counters));
}

/** Adds bins `begin` to `end` of `tables` tables to `counts`. The first share also adds what follows their last bin to `outside`. */
export function mergeBins(
  begin: u32,
  end: u32,
  _workspace: usize,
  source: usize,
  tables: u32,
  stride: usize,
  bins: u32,
  counts: usize,
  outside: usize,
): void {
  for (let table = source; table < source + tables * stride; table += stride) {
    addWords(counts + 4 * begin, table + 4 * begin, end - begin);
    if (begin === 0) setWord(outside, 0, wordAt(outside, 0) + wordAt(table, bins));
  }
}

/**
 * Adds values to `counts` and `outside`. With a `tableStride`, each thread has its own, that much after those of the
 * thread before. `edges` is 0, or the keys from `prepareEdges`.
 */
export function countBins(
  begin: u32,
  end: u32,
  workspace: usize,
  type: u32,
  values: usize,
  edges: usize,
  bins: u32,
  firstWorkspace: usize,
  tableStride: usize,
  counts: usize,
  outside: usize,
): void {
  const thread = (workspace - firstWorkspace) / WORKSPACE_BYTES;
  counts += thread * tableStride;
  outside += thread * tableStride;
  const striped = bins <= <u32>HISTOGRAM_STRIPED_BINS && end - begin >= STRIPES * HISTOGRAM_VALUES_PER_BIN * bins;
  const stripes = workspace + 4 * BLOCK;
  const stripeBytes = 4 * bins + 16;
  const limit = i32x4.splat(bins);
  let tables = i32x4.splat(counts);
  let rest = i32x4.splat(outside);
  if (striped) {
    memory.fill(stripes, 0, STRIPES * stripeBytes);
    tables = i32x4.add(i32x4.splat(stripes), i32x4.mul(i32x4(0, 1, 2, 3), i32x4.splat(stripeBytes)));
    rest = i32x4.add(tables, i32x4.splat(4 * bins));
  }

  const valueBytes = type & TYPE_BYTES;
  for (let first = begin; first < end; first += BLOCK) {
    const length = min(end - first, BLOCK);
    const stop = workspace + 4 * length;
    let source = values + first * valueBytes;
    if (edges !== 0) {
      for (let target = workspace; target < stop; target += 16, source += 4 * valueBytes) {
        const numbers = searchEdges(edgeKeys(loadWidened(source, type), type), edges, bins);
        v128.store(target, countersOf(numbers, limit, tables, rest));
      }
    } else if ((type & ~TYPE_SIGNED) === 4) {
      for (let target = workspace; target < stop; target += 32, source += 32) {
        v128.store(target, countersOf(v128.load(source), limit, tables, rest));
        v128.store(target + 16, countersOf(v128.load(source + 16), limit, tables, rest));
      }
    } else {
      for (let target = workspace; target < stop; target += 16, source += 4 * valueBytes) {
        v128.store(target, countersOf(loadWidened(source, type), limit, tables, rest));
      }
    }
    incrementAll(workspace, length);
  }
  if (striped) mergeBins(0, bins, workspace, stripes, STRIPES, stripeBytes, bins, counts, outside);
}
