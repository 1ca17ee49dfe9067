// A quick way into the wide sums of a few groups, which needs no first pass over the floats.
//
// Most floats of a column lie within a window of exponents. Each of those is split into a high and a low part, and
// added to its group's pair of doubles. Both parts have so few bits that a whole share of them adds up with no rounding.
// The pairs, and the floats outside the window, go to the wide sums.
import { TYPE_BYTES } from "../shared";
import { unrolled, wordAt } from "../words";
import { addWide, splitterFor } from "./digits";
import { HIGH_PART_BITS, PAIR_BITS, SLOT_DIGITS, SPARE_SLOTS } from "./layout";
import { loadDoubles } from "./numbers";
import { checkKey, findSlots, keyWords, slotsFor, Table } from "./table";
import { BLOCK_ROWS, WINDOW_MOVES, WINDOW_SAMPLES } from "./tuning";

/** Windows stay this far within the doubles, so that their parts and splitters are ordinary numbers. */
const MAX_TOP = 900;
/** Rows take turns among four pairs, so that neighbours with one key do not wait for each other. */
const GROUP_BYTES = 64;

/** The pairs of each slot follow this. */
@unmanaged
class Pairs {
  // V8 would work these out again in each turn of a loop that has two exits, but it does not move loads.
  splitter: v128;
  /** The window. A float's size is twice its bits, and only the top word of that is compared. */
  least: v128;
  most: v128;
  /** The last group or, once some row has been left out, the last spare slot. */
  lastPlace: v128;

  table: Table;
  slots: usize;
  movesLeft: u32;
  hasSkipped: bool;
}

function pairsOf(pairs: Pairs, place: u32): usize {
  return changetype<usize>(pairs) + 128 + GROUP_BYTES * place;
}

function addToWideSum(pairs: Pairs, group: u32, term: f64): void {
  addWide(pairs.slots + group * pairs.table.slotBytes + SLOT_DIGITS, term, pairs.table.unit);
}

/** Starts from empty pairs, and a window around the mean exponent of the first floats that are finite and not zero. */
function openWindow(pairs: Pairs, values: usize, length: u32): void {
  const bytes = pairs.table.type & TYPE_BYTES;
  const bias = bytes === 4 ? 127 : 1023;
  let total = 0;
  let terms = 0;
  for (let i: u32 = 1; i <= length && terms < WINDOW_SAMPLES; i++) {
    const field = <i32>((load<u32>(values + i * bytes - 4) << 1) >> (bytes === 4 ? 24 : 21));
    if (field === 0 || field > 2 * bias) continue;
    total += field - bias;
    terms++;
  }
  const width = PAIR_BITS - (bytes === 4 ? 23 : 52);
  const top = max(min(total / max(terms, 1) + width / 2 + 1, min(bias + 1, MAX_TOP)), max(width - bias, -MAX_TOP));
  const step = bytes === 4 ? i32x4.splat(1 << 24) : i32x4(0, 1 << 21, 0, 1 << 21);
  pairs.splitter = splitterFor(top - HIGH_PART_BITS);
  pairs.least = i32x4.mul(step, i32x4.splat(top - width + bias));
  pairs.most = i32x4.sub(i32x4.mul(step, i32x4.splat(top + bias)), i32x4.splat(1));
  memory.fill(pairsOf(pairs, 0), 0, GROUP_BYTES * (pairs.table.groups + SPARE_SLOTS));
}

/** Adds the pairs to the wide sums. */
function finishPairs(pairs: Pairs): void {
  for (let group: u32 = 0; group < pairs.table.groups; group++) {
    for (let part = pairsOf(pairs, group); part < pairsOf(pairs, group) + 16; part += 8) {
      addToWideSum(pairs, group, load<f64>(part) + load<f64>(part + 16) + load<f64>(part + 32) + load<f64>(part + 48));
    }
  }
}

/** Gives bits that are set if any of eight floats lies outside the window. K is an integer of their size. */
function findOutliers<K>(values: usize, least: v128, most: v128): v128 {
  let above = most;
  let below = least;
  for (let i: u32 = 0; unrolled(i < 4); i++) {
    if (2 * i < sizeof<K>()) {
      const floats = v128.load(values + 16 * i);
      const sizes = v128.add<K>(floats, floats);
      above = i32x4.max_u(above, sizes);
      // Taking one away lets zeros pass.
      below = i32x4.min_u(below, v128.add<K>(sizes, i32x4.splat(-1)));
    }
  }
  return v128.or(v128.xor(above, most), v128.xor(below, least));
}

function addToPair(pair: usize, parts: v128): void {
  v128.store(pair, f64x2.add(v128.load(pair), parts));
}

/** Adds eight rows at a time, until those have an outlier or a place with no pairs. Returns how many rows are left. */
function addWithinWindow<F, K>(pairs: Pairs, places: usize, values: usize, left: u32): u32 {
  const splitter = pairs.splitter;
  const least = pairs.least;
  const most = pairs.most;
  const last = pairs.lastPlace;
  for (; left >= 8; left -= 8, places += 32, values += 8 * sizeof<F>()) {
    const strays = v128.xor(i32x4.max_u(i32x4.max_u(v128.load(places), v128.load(places + 16)), last), last);
    if (v128.any_true(v128.or(strays, findOutliers<K>(values, least, most)))) break;
    for (let i: u32 = 0; unrolled(i < 4); i++) {
      const two = loadDoubles<F>(values + 2 * i * sizeof<F>());
      const highs = f64x2.sub(f64x2.add(two, splitter), splitter);
      const lows = f64x2.sub(two, highs);
      addToPair(pairsOf(pairs, wordAt(places, 2 * i)) + 32 * (i & 1), v128.shuffle<u64>(lows, highs, 0, 2));
      addToPair(pairsOf(pairs, wordAt(places, 2 * i + 1)) + 32 * (i & 1) + 16, v128.shuffle<u64>(lows, highs, 1, 3));
    }
  }
  return left;
}

/** Takes a block of rows, whose keys are words. Those serve as places until one is not a group's; then it uses `room`. */
function addBlock(pairs: Pairs, keys: usize, values: usize, length: u32, room: usize): void {
  const table = pairs.table;
  const bytes = table.type & TYPE_BYTES;
  const places = pairs.hasSkipped ? room : keys;
  if (pairs.hasSkipped) {
    findSlots(table, 0, 1, keys, length, room);
    pairs.lastPlace = i32x4.splat(table.groups + SPARE_SLOTS - 1);
  }
  let missed: u32 = 0;
  for (let row: u32 = 0; row < length; ) {
    const next = values + row * bytes;
    if (bytes === 4) row = length - addWithinWindow<f32, u32>(pairs, places + 4 * row, next, length - row);
    else row = length - addWithinWindow<f64, u64>(pairs, places + 4 * row, next, length - row);
    for (const end = min(row + 8, length); row < end; row++, missed++) {
      const key = wordAt(keys, row);
      if (key < table.groups) {
        addToWideSum(pairs, key, bytes === 4 ? load<f32>(values + 4 * row) : load<f64>(values + 8 * row));
      } else {
        checkKey(table, key);
        pairs.hasSkipped = true;
      }
    }
  }
  if (missed <= length / 8 || pairs.movesLeft === 0) return;
  pairs.movesLeft--;
  finishPairs(pairs);
  openWindow(pairs, values, length);
}

/** Like `addRows`, for a table that has only wide sums. */
export function addThroughPairs(
  begin: u32,
  end: u32,
  workspace: usize,
  address: usize,
  type: u32,
  values: usize,
  keys: usize,
): void {
  const table = changetype<Table>(address);
  const bytes = type & TYPE_BYTES;
  const pairs = changetype<Pairs>(workspace + 12 * BLOCK_ROWS);
  pairs.lastPlace = i32x4.splat(table.groups - 1);
  pairs.table = table;
  pairs.slots = slotsFor(table, workspace);
  pairs.movesLeft = WINDOW_MOVES;
  pairs.hasSkipped = false;
  openWindow(pairs, values + begin * bytes, min(end - begin, BLOCK_ROWS));
  for (let first = begin; first < end; first += BLOCK_ROWS) {
    const length = min(end - first, BLOCK_ROWS);
    const words = keyWords(table, keys, first, length, workspace);
    addBlock(pairs, words, values + first * bytes, length, workspace + 4 * BLOCK_ROWS);
  }
  finishPairs(pairs);
}
