// Scans and reductions. A state holds the running total: an ExactSum for float sums, 64 bits for integer sums, else the
// total's own word. A maximum is the minimum of keys in reversed order.
import { ExactSum, mergeSums, resetSum, scanSum, storeSum } from "./exactSum";
import { scanIntegers, storeIntegerSum } from "./integerSum";
import { segmentStart, segmentsBefore } from "./offsets";
import { biasOf, flipOf, fromKeys, lastKey, magnitudeOf, toKeys } from "./order";
import { OP_MAX, OP_SUM, SCAN_STATE_BYTES, TYPE_BYTES, TYPE_FLOAT } from "./shared";
import { SCAN_TILE_ELEMENTS } from "./tuning";
import { keepWords, lastWord, prefixMinima, shiftIn, storeWords } from "./words";

/** Twin of `describeScan` in src/drivers/scan.ts. */
@unmanaged
class Scan {
  op: u32;
  type: u32;
  /** The outputs' type. */
  result: u32;
  faults: usize;
  inclusive: bool;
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

export function resetScan(address: usize, state: usize): void {
  const scan = changetype<Scan>(address);
  const type = scan.type;
  if (scan.op !== OP_SUM) {
    const bias = biasOf<u32>(type);
    const flip = flipOf<u32>(type, scan.op === OP_MAX);
    v128.store32_lane(state, fromKeys<u32>(lastKey(bias), magnitudeOf<u32>(type), flip, bias), 0);
  } else if (type & TYPE_FLOAT) {
    resetSum(changetype<ExactSum>(state));
  } else {
    store<i64>(state, 0);
  }
}

/** Takes values `begin` to `end` into the state, and writes their prefixes unless `out` is 0. */
export function scanRange(
  begin: u32,
  end: u32,
  _workspace: usize,
  address: usize,
  state: usize,
  values: usize,
  out: usize,
): void {
  const scan = changetype<Scan>(address);
  const type = scan.type;
  const result = scan.result;
  const inclusive = scan.inclusive;
  const length = end - begin;
  values += 4 * begin;
  if (out !== 0) out += begin * (result & TYPE_BYTES);
  if (scan.op !== OP_SUM) {
    const total = scanExtremes(type, scan.op, v128.load32_splat(state), values, length, out, inclusive);
    v128.store32_lane(state, total, 0);
  } else if (type & TYPE_FLOAT) {
    scanSum(changetype<ExactSum>(state), values, length, out, inclusive, result & TYPE_BYTES);
  } else {
    store<i64>(state, scanIntegers(load<i64>(state), values, length, out, inclusive, type, result, scan.faults));
  }
}

export function storeTotal(address: usize, state: usize, total: usize): void {
  const scan = changetype<Scan>(address);
  if (scan.op !== OP_SUM) store<u32>(total, load<u32>(state));
  else if (scan.type & TYPE_FLOAT) storeSum(total, changetype<ExactSum>(state), scan.result & TYPE_BYTES);
  else storeIntegerSum(total, load<i64>(state), scan.type, scan.result, scan.faults);
}

/** Scans each segment that starts in one tile of work, up to the `longest` length. `out` or `totals` may be 0. */
export function scanSegments(
  tile: u32,
  _end: u32,
  workspace: usize,
  address: usize,
  values: usize,
  count: u32,
  offsets: usize,
  segments: u32,
  weight: u32,
  longest: u32,
  out: usize,
  totals: usize,
): void {
  const resultBytes = changetype<Scan>(address).result & TYPE_BYTES;
  const first = segmentsBefore(<u64>tile * SCAN_TILE_ELEMENTS, offsets, segments, count, weight);
  const last = segmentsBefore(<u64>(tile + 1) * SCAN_TILE_ELEMENTS, offsets, segments, count, weight);
  for (let segment = first; segment < last; segment++) {
    const start = segmentStart(offsets, segment, count);
    const end = segmentStart(offsets, segment + 1, count);
    if (end - start > longest) continue;
    resetScan(address, workspace);
    inline.always(scanRange(start, end, workspace, address, workspace, values, out));
    if (totals !== 0) storeTotal(address, workspace, totals + segment * resultBytes);
  }
}

/** Gives each tile of a threaded scan a state of its own. Without `out` that starts empty, to get the tile's total. */
export function scanTile(
  begin: u32,
  end: u32,
  workspace: usize,
  address: usize,
  states: usize,
  values: usize,
  out: usize,
): void {
  const state = states + (begin / SCAN_TILE_ELEMENTS) * SCAN_STATE_BYTES;
  if (out === 0) resetScan(address, state);
  scanRange(begin, end, workspace, address, state, values, out);
}

/** Takes each tile's total into `state`, and replaces it with the total before the tile. */
export function chainTiles(begin: u32, end: u32, workspace: usize, address: usize, state: usize, states: usize): void {
  const scan = changetype<Scan>(address);
  for (let i = begin; i < end; i++) {
    const tile = states + i * SCAN_STATE_BYTES;
    memory.copy(workspace, tile, SCAN_STATE_BYTES);
    memory.copy(tile, state, SCAN_STATE_BYTES);
    if (scan.op !== OP_SUM) scanRange(0, 1, 0, address, state, workspace, 0);
    else if (scan.type & TYPE_FLOAT) mergeSums(changetype<ExactSum>(state), changetype<ExactSum>(workspace));
    else store<i64>(state, load<i64>(state) + load<i64>(workspace));
  }
}
