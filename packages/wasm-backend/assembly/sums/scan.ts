// Scans and reductions. A state holds the running total: a `FloatSum`, an `IntegerSum`, or for an extreme its element.
import { segmentStart, segmentsBefore } from "../offsets";
import { OP_MAX, OP_SUM, TYPE_FLOAT } from "../shared";
import { findBatchExtremes, Segments, sumFloatBatch, sumIntegerBatch } from "./batches";
import { Scan } from "./description";
import { addExtremes, describeOrder, storeElement } from "./extremes";
import { addFloats, estimateFloats } from "./floatBlocks";
import { FloatSum, mergeFloatSums, resetFloatSum, roundsSurely, storeFloatSum } from "./floatSum";
import { addIntegers, addLong, IntegerSum, storeLongSum } from "./integerSum";
import {
  BATCH_FEWEST_FLOAT_SEGMENTS,
  BATCH_FEWEST_SEGMENTS,
  BATCH_MOST_SEGMENTS,
  BATCH_TERMS,
  SCAN_DESCRIPTION_BYTES,
  SCAN_STATE_BYTES,
  SCAN_TILE_ELEMENTS,
} from "./tuning";

/** A workspace starts with a state and a `Segments`. The rest, from this byte on, is room for the functions below. */
const ROOM = 1024;

/** Fills in a step's description, and resets the state that follows it. */
export function describeScan(
  address: usize,
  op: u32,
  type: u32,
  result: u32,
  results: usize,
  resultRows: u32,
  faults: usize,
  inclusive: bool,
  isTrial: bool,
  estimates: bool,
): void {
  const scan = changetype<Scan>(address);
  scan.op = op;
  scan.type = type;
  scan.result = result;
  scan.results = results;
  scan.resultRows = resultRows;
  scan.faults = faults;
  scan.inclusive = inclusive;
  scan.isTrial = isTrial;
  scan.estimates = estimates;
  if (op !== OP_SUM) describeOrder(scan, type, op === OP_MAX);
  resetScan(address, address + SCAN_DESCRIPTION_BYTES);
}

export function resetScan(address: usize, state: usize): void {
  const scan = changetype<Scan>(address);
  // This also clears an `IntegerSum`.
  resetFloatSum(changetype<FloatSum>(state));
  if (scan.op !== OP_SUM) store<u64>(state, scan.identity);
}

/** Whether an estimate gives the f32 that the exact sum would. Infinities and NaN are not estimated. */
export function isCloseEnough(state: usize): bool {
  const sum = changetype<FloatSum>(state);
  return sum.special !== 0 || roundsSurely(sum, 4);
}

export function storeTotal(address: usize, state: usize, total: usize): void {
  const scan = changetype<Scan>(address);
  const integers = changetype<IntegerSum>(state);
  if (scan.op !== OP_SUM) storeElement(total, load<u64>(state), scan.bytes);
  else if (scan.type & TYPE_FLOAT) storeFloatSum(total, changetype<FloatSum>(state), scan.resultBytes);
  else storeLongSum(scan, total, integers.low, integers.high);
}

/** Takes values into the state, and writes their inclusive prefixes unless `out` is 0. */
function take(scan: Scan, state: usize, values: usize, length: u32, out: usize, workspace: usize): void {
  const room = workspace + ROOM;
  if (scan.op !== OP_SUM) addExtremes(scan, state, values, length, scan.type, scan.op === OP_MAX, out, room);
  else if (scan.estimates) estimateFloats(changetype<FloatSum>(state), values, length);
  else if (scan.type & TYPE_FLOAT) {
    addFloats(changetype<FloatSum>(state), values, length, scan.bytes, out, scan.resultBytes, room);
  } else addIntegers(scan, changetype<IntegerSum>(state), values, length, out);
}

/** Writes the prefixes of some values, or with `out` 0 only takes them. An exclusive scan leaves the last one untaken. */
function scanValues(scan: Scan, state: usize, values: usize, length: u32, out: usize, workspace: usize): void {
  if (length === 0) return;
  if (out !== 0 && !scan.inclusive) {
    // An exclusive scan is the total so far, and then the inclusive prefixes of all but the last value.
    storeTotal(changetype<usize>(scan), state, out);
    out += scan.resultBytes;
    length--;
  }
  inline.always(take(scan, state, values, length, out, workspace));
}

/** Takes values `begin` to `end` into the state, and writes their prefixes unless `out` is 0. */
export function scanRange(
  begin: u32,
  end: u32,
  workspace: usize,
  address: usize,
  state: usize,
  values: usize,
  out: usize,
): void {
  const scan = changetype<Scan>(address);
  scanValues(scan, state, values + begin * scan.bytes, end - begin, out && out + begin * scan.resultBytes, workspace);
  if (out !== 0 && !scan.inclusive && begin < end) take(scan, state, values + (end - 1) * scan.bytes, 1, 0, workspace);
}

function isShort(segments: Segments, first: u32, last: u32): bool {
  const start = segmentStart(segments.offsets, first, segments.count);
  return segmentStart(segments.offsets, last, segments.count) - start <= <u32>BATCH_TERMS;
}

function tryBatch(scan: Scan, segments: Segments, first: u32, last: u32, room: usize): bool {
  if (scan.op !== OP_SUM) return findBatchExtremes(scan, segments, first, last);
  if (scan.type & TYPE_FLOAT) return sumFloatBatch(scan, segments, first, last, room);
  return sumIntegerBatch(scan, segments, first, last, room);
}

/**
 * Scans each segment that starts in one tile of work. It leaves any that passes the `longest` length, and then sets the
 * word at `hasLonger`. `out` or `totals` is 0.
 */
export function scanSegments(
  tile: u32,
  _end: u32,
  workspace: usize,
  address: usize,
  values: usize,
  count: u32,
  offsets: usize,
  ranges: u32,
  weight: u32,
  longest: u32,
  hasLonger: usize,
  out: usize,
  totals: usize,
): void {
  const scan = changetype<Scan>(address);
  const segments = changetype<Segments>(workspace + SCAN_STATE_BYTES);
  segments.values = values;
  segments.count = count;
  segments.offsets = offsets;
  segments.out = out;
  segments.totals = totals;
  segments.wasNarrow = true;
  const begin = segmentsBefore(<u64>tile * SCAN_TILE_ELEMENTS, offsets, ranges, count, weight);
  const end = segmentsBefore(<u64>(tile + 1) * SCAN_TILE_ELEMENTS, offsets, ranges, count, weight);
  const fewest: u32 =
    scan.op === OP_SUM && scan.type & TYPE_FLOAT ? BATCH_FEWEST_FLOAT_SEGMENTS : BATCH_FEWEST_SEGMENTS;
  let most: u32 = BATCH_MOST_SEGMENTS;
  for (let first = begin, last = begin; first < end; first = last) {
    let size = most;
    while (size > fewest && !isShort(segments, first, min(first + size, end))) size >>= 2;
    last = min(first + size, end);
    if (isShort(segments, first, last)) {
      if (tryBatch(scan, segments, first, last, workspace + ROOM)) continue;
      // Fewer terms are likelier to add up exactly.
      most = max(size >> 2, fewest);
    }
    for (let segment = first; segment < last; segment++) {
      const start = segmentStart(offsets, segment, count);
      const length = segmentStart(offsets, segment + 1, count) - start;
      if (length > longest) {
        store<u32>(hasLonger, 1);
        continue;
      }
      resetScan(address, workspace);
      scanValues(
        scan,
        workspace,
        values + start * scan.bytes,
        length,
        out && out + start * scan.resultBytes,
        workspace,
      );
      if (totals !== 0) storeTotal(address, workspace, totals + segment * scan.resultBytes);
    }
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
  const integers = changetype<IntegerSum>(workspace);
  for (let i = begin; i < end; i++) {
    const tile = states + i * SCAN_STATE_BYTES;
    memory.copy(workspace, tile, SCAN_STATE_BYTES);
    memory.copy(tile, state, SCAN_STATE_BYTES);
    if (scan.op !== OP_SUM) take(scan, state, workspace, 1, 0, workspace);
    else if (scan.type & TYPE_FLOAT) mergeFloatSums(changetype<FloatSum>(state), changetype<FloatSum>(workspace));
    else addLong(changetype<IntegerSum>(state), integers.low, integers.high);
  }
}
