// Scans and reductions. A state holds the running total: an ExactSum for float sums, else the total's own word.
// A maximum is the minimum of keys in reversed order.
import { ExactSum, mergeSums, resetSum, roundSum, scanSum } from "./exactSum";
import { segmentStart } from "./offsets";
import { biasOf, flipOf, fromKeys, lastKey, magnitudeOf, toKeys } from "./order";
import { OP_MAX, OP_SUM, SCAN_STATE_BYTES, TYPE_FLOAT } from "./shared";
import { SCAN_TILE_ELEMENTS } from "./tuning";
import { keepWords, lastWord, prefixMinima, prefixSums, shiftIn, storeWords } from "./words";

function isFloatSum(type: u32, op: u32): bool {
  return op === OP_SUM && (type & TYPE_FLOAT) !== 0;
}

function sumWords(total: v128, values: usize, length: u32): v128 {
  const end = values + 4 * length;
  let sums = i32x4.splat(0);
  for (; values + 64 <= end; values += 64) {
    const first = i32x4.add(v128.load(values), v128.load(values + 16));
    sums = i32x4.add(sums, i32x4.add(first, i32x4.add(v128.load(values + 32), v128.load(values + 48))));
  }
  for (; values < end; values += 16) {
    sums = i32x4.add(sums, keepWords(v128.load(values), (end - values) >> 2, i32x4.splat(0)));
  }
  return i32x4.add(total, lastWord(prefixSums(sums)));
}

/** Scans four words on from `total`, and returns the new total. `own` masks out an exclusive scan's own word. */
function scanFourWords(total: v128, words: v128, own: v128, out: usize, length: u32): v128 {
  const sums = prefixSums(words);
  storeWords(out, i32x4.add(total, i32x4.sub(sums, v128.and(words, own))), length);
  return i32x4.add(total, lastWord(sums));
}

function scanWords(total: v128, values: usize, length: u32, out: usize, inclusive: bool): v128 {
  const own = i32x4.splat(inclusive ? 0 : -1);
  const end = values + 4 * length;
  for (; values + 64 <= end; values += 64, out += 64) {
    total = scanFourWords(total, v128.load(values), own, out, 4);
    total = scanFourWords(total, v128.load(values + 16), own, out + 16, 4);
    total = scanFourWords(total, v128.load(values + 32), own, out + 32, 4);
    total = scanFourWords(total, v128.load(values + 48), own, out + 48, 4);
  }
  for (; values < end; values += 16, out += 16) {
    const left = (end - values) >> 2;
    total = scanFourWords(total, keepWords(v128.load(values), left, i32x4.splat(0)), own, out, left);
  }
  return total;
}

function scanExtremes(type: u32, op: u32, total: v128, values: usize, length: u32, out: usize, inclusive: bool): v128 {
  const magnitude = magnitudeOf<u32>(type);
  const flip = flipOf<u32>(type, op === OP_MAX);
  const bias = biasOf<u32>(type);
  let least = toKeys<u32>(total, magnitude, flip, bias);
  for (let i: u32 = 0; i < length; i += 4) {
    let keys = toKeys<u32>(v128.load(values + 4 * i), magnitude, flip, bias);
    if (length - i < 4) keys = keepWords(keys, length - i, least);
    if (out !== 0) {
      const minima = prefixMinima(keys);
      const prefixes = i32x4.min_u(least, inclusive ? minima : shiftIn(least, minima));
      storeWords(out + 4 * i, fromKeys<u32>(prefixes, magnitude, flip, bias), length - i);
      keys = lastWord(minima);
    }
    least = i32x4.min_u(least, keys);
  }
  return fromKeys<u32>(lastWord(prefixMinima(least)), magnitude, flip, bias);
}

export function resetScan(type: u32, op: u32, state: usize): void {
  if (isFloatSum(type, op)) {
    resetSum(changetype<ExactSum>(state));
  } else if (op === OP_SUM) {
    store<u32>(state, 0);
  } else {
    const bias = biasOf<u32>(type);
    const identity = fromKeys<u32>(lastKey(bias), magnitudeOf<u32>(type), flipOf<u32>(type, op === OP_MAX), bias);
    v128.store32_lane(state, identity, 0);
  }
}

/** Takes values `begin` to `end` into the state, and writes their prefixes unless `out` is 0. */
export function scanRange(
  type: u32,
  op: u32,
  state: usize,
  values: usize,
  begin: u32,
  end: u32,
  out: usize,
  inclusive: bool,
): void {
  const length = end - begin;
  values += 4 * begin;
  if (out !== 0) out += 4 * begin;
  if (isFloatSum(type, op)) {
    scanSum(changetype<ExactSum>(state), values, length, out, inclusive);
    return;
  }
  let total = v128.load32_splat(state);
  if (op !== OP_SUM) total = scanExtremes(type, op, total, values, length, out, inclusive);
  else if (out === 0) total = sumWords(total, values, length);
  else total = scanWords(total, values, length, out, inclusive);
  v128.store32_lane(state, total, 0);
}

export function storeTotal(type: u32, op: u32, state: usize, total: usize): void {
  store<u32>(total, isFloatSum(type, op) ? roundSum(changetype<ExactSum>(state)) : load<u32>(state));
}

/** Scans segments `begin` to `end`, each on its own. `out` or `totals` may be 0. */
export function scanSegments(
  begin: u32,
  end: u32,
  workspace: usize,
  type: u32,
  op: u32,
  values: usize,
  count: u32,
  offsets: usize,
  out: usize,
  inclusive: bool,
  totals: usize,
): void {
  for (let segment = begin; segment < end; segment++) {
    const start = segmentStart(offsets, segment, count);
    resetScan(type, op, workspace);
    scanRange(type, op, workspace, values, start, segmentStart(offsets, segment + 1, count), out, inclusive);
    if (totals !== 0) storeTotal(type, op, workspace, totals + 4 * segment);
  }
}

function stateOfTile(states: usize, begin: u32): usize {
  return states + (begin / SCAN_TILE_ELEMENTS) * SCAN_STATE_BYTES;
}

/** The first pass of a threaded scan: each tile's own total. */
export function reduceTiles(
  begin: u32,
  end: u32,
  _workspace: usize,
  type: u32,
  op: u32,
  values: usize,
  states: usize,
): void {
  resetScan(type, op, stateOfTile(states, begin));
  scanRange(type, op, stateOfTile(states, begin), values, begin, end, 0, false);
}

/** Takes each tile's total into `state`, and replaces it with the total before the tile. */
export function chainTiles(workspace: usize, type: u32, op: u32, state: usize, states: usize, tiles: u32): void {
  for (let tile = states; tile < states + tiles * SCAN_STATE_BYTES; tile += SCAN_STATE_BYTES) {
    memory.copy(workspace, tile, SCAN_STATE_BYTES);
    memory.copy(tile, state, SCAN_STATE_BYTES);
    if (isFloatSum(type, op)) mergeSums(changetype<ExactSum>(state), changetype<ExactSum>(workspace));
    else scanRange(type, op, state, workspace, 0, 1, 0, false);
  }
}

export function scanTiles(
  begin: u32,
  end: u32,
  _workspace: usize,
  type: u32,
  op: u32,
  values: usize,
  states: usize,
  out: usize,
  inclusive: bool,
): void {
  scanRange(type, op, stateOfTile(states, begin), values, begin, end, out, inclusive);
}
