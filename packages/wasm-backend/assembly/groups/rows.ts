// Adds rows to a table of totals. A block of keys becomes the addresses of slots, and then each kind of total has a
// loop of its own over those. Loops work in fours, and the rows past the end go to the spare slots.
import { TYPE_BYTES, TYPE_FLOAT, TYPE_SIGNED } from "../shared";
import { touch, unrolled } from "../words";
import { addWide, splitterFor } from "./digits";
import { SLOT_DIGITS, SLOT_GREATEST, SLOT_LEAST, SLOT_SIZE } from "./layout";
import { atLeastWords, loadDoubles } from "./numbers";
import { findSlots, keyWords, lastKey, slotsFor, Table } from "./table";
import { BLOCK_ROWS, CACHED_TABLE_BYTES } from "./tuning";

/** Writes the addresses of slots that follow each other. */
function listSlots(table: Table, slots: usize, first: u32, length: u32, addresses: usize): void {
  for (let i: u32 = 0; i < length + 3; i++) {
    store<usize>(addresses + 4 * i, slots + (i < length ? first + i : table.groups) * table.slotBytes);
  }
}

/** This loop is so short that many of its cache misses are under way at once. */
function fetchSlots(addresses: usize, end: usize): void {
  for (; addresses < end; addresses += 4) touch(load<usize>(addresses) + SLOT_DIGITS);
}

function countRows(addresses: usize, end: usize): void {
  for (; addresses < end; addresses += 16) {
    for (let i: u32 = 0; unrolled(i < 4); i++) {
      const slot = load<usize>(addresses + 4 * i);
      store<u32>(slot + SLOT_SIZE, load<u32>(slot + SLOT_SIZE) + 1);
    }
  }
}

/** After its first few rows a group seldom gets a new extreme, so these branches are well predicted. */
function keepExtremes<K>(addresses: usize, end: usize, keys: usize, last: i64): void {
  for (; addresses < end; addresses += 16, keys += 4 * sizeof<K>()) {
    for (let i: u32 = 0; unrolled(i < 4); i++) {
      const slot = load<usize>(addresses + 4 * i);
      const key = load<K>(keys + i * sizeof<K>());
      const least = load<K>(slot + SLOT_LEAST);
      const greatest = load<K>(slot + SLOT_GREATEST);
      // The key of a NaN lies beyond that of an infinity.
      if (key < least) store<i64>(slot + SLOT_LEAST, key < <K>~last ? least : key);
      if (key > greatest) store<i64>(slot + SLOT_GREATEST, key > <K>last ? greatest : key);
    }
  }
}

/** `values` have been widened to words. An unsigned one loses half the range of its own type. */
function findExtremes(type: u32, addresses: usize, end: usize, values: usize, keys: usize): void {
  const last = lastKey(type);
  if (type & TYPE_SIGNED) {
    keys = values;
  } else {
    const signs = type & 8 ? i64x2.splat(i64.MIN_VALUE) : i32x4.splat(i32.MIN_VALUE);
    const magnitudes = type & TYPE_FLOAT ? v128.not(signs) : i32x4.splat(0);
    const half = type & TYPE_FLOAT ? i32x4.splat(0) : type & 8 ? signs : i32x4.splat(<u32>last + 1);
    for (let at: usize = 0; at < (end - addresses) * (type & 8 ? 2 : 1); at += 16) {
      const numbers = v128.load(values + at);
      const negative = type & 8 ? i64x2.lt_s(numbers, i64x2.splat(0)) : i32x4.shr_s(numbers, 31);
      v128.store(keys + at, i32x4.sub(v128.xor(numbers, v128.and(negative, magnitudes)), half));
    }
  }
  if (type & 8) keepExtremes<i64>(addresses, end, keys, last);
  else keepExtremes<i32>(addresses, end, keys, last);
}

/** Whether these signed integers of 64 bits all fit in 32. */
function fitWords(values: usize, length: u32): bool {
  const half = i64x2.splat(0x80000000);
  let bits = i64x2.splat(0);
  const end = values + 8 * length;
  do {
    bits = v128.or(bits, v128.or(i64x2.add(v128.load(values), half), i64x2.add(v128.load(values + 16), half)));
    values += 32;
  } while (values < end);
  return !v128.any_true(i64x2.shr_u(bits, 32));
}

/** Every total of such integers in one loop, which takes two thirds of the time of a loop for each. */
function tallyIntegers<T>(addresses: usize, end: usize, values: usize): void {
  const ones = i64x2.splat(1);
  for (; addresses < end; addresses += 16, values += 4 * sizeof<T>()) {
    for (let i: u32 = 0; unrolled(i < 4); i++) {
      const slot = load<usize>(addresses + 4 * i);
      const value = <i64>load<T>(values + i * sizeof<T>());
      // The size and the first digit are neighbours.
      v128.store(slot + SLOT_SIZE, i64x2.add(v128.load(slot + SLOT_SIZE), i64x2.replace_lane(ones, 1, value)));
      if (value < load<i64>(slot + SLOT_LEAST)) store<i64>(slot + SLOT_LEAST, value);
      if (value > load<i64>(slot + SLOT_GREATEST)) store<i64>(slot + SLOT_GREATEST, value);
    }
  }
}

/** Adds terms to the first digit. */
function addTerms<T>(addresses: usize, end: usize, terms: usize): void {
  for (; addresses < end; addresses += 16, terms += 4 * sizeof<T>()) {
    for (let i: u32 = 0; unrolled(i < 4); i++) {
      const slot = load<usize>(addresses + 4 * i);
      store<i64>(slot + SLOT_DIGITS, load<i64>(slot + SLOT_DIGITS) + <i64>load<T>(terms + i * sizeof<T>()));
    }
  }
}

function addPair(slot: usize, digits: v128): void {
  v128.store(slot + SLOT_DIGITS, i64x2.add(v128.load(slot + SLOT_DIGITS), digits));
}

function addIntegers(type: u32, addresses: usize, end: usize, values: usize): void {
  if (!(type & 8)) {
    if (type & TYPE_SIGNED) addTerms<i32>(addresses, end, values);
    else addTerms<u32>(addresses, end, values);
    return;
  }
  const kept = i64x2(0xffffffff, type & TYPE_SIGNED ? -1 : 0xffffffff);
  for (; addresses < end; addresses += 4, values += 8) {
    addPair(load<usize>(addresses), v128.and(v128.load32x2_s(values), kept));
  }
}

/** Splits each float into two digits, and adds those. */
function addSplit<F>(addresses: usize, end: usize, values: usize, low: v128, high: v128): void {
  for (; addresses < end; addresses += 16, values += 4 * sizeof<F>()) {
    for (let i: u32 = 0; unrolled(i < 2); i++) {
      const pair = loadDoubles<F>(values + 2 * i * sizeof<F>());
      const rounded = f64x2.add(pair, high);
      const highs = i64x2.sub(rounded, high);
      const lows = i64x2.sub(f64x2.add(f64x2.sub(pair, f64x2.sub(rounded, high)), low), low);
      addPair(load<usize>(addresses + 8 * i), v128.shuffle<u64>(lows, highs, 0, 2));
      addPair(load<usize>(addresses + 8 * i + 4), v128.shuffle<u64>(lows, highs, 1, 3));
    }
  }
}

function addFloats(table: Table, type: u32, addresses: usize, end: usize, values: usize, terms: usize): void {
  const low = splitterFor(table.unit);
  if (table.digitBits === 0) {
    for (; addresses < end; addresses += 4, values += type & TYPE_BYTES) {
      addWide(load<usize>(addresses) + SLOT_DIGITS, type & 4 ? load<f32>(values) : load<f64>(values), table.unit);
    }
  } else if (table.digits === 2) {
    const high = splitterFor(table.unit + table.digitBits);
    if (type & 4) addSplit<f32>(addresses, end, values, low, high);
    else addSplit<f64>(addresses, end, values, low, high);
  } else if (type & 4) {
    // Doubles need more than one digit unless they are all zero.
    for (let term = terms; term < terms + 2 * (end - addresses); term += 32, values += 16) {
      v128.store(term, i64x2.sub(f64x2.add(loadDoubles<f32>(values), low), low));
      v128.store(term + 16, i64x2.sub(f64x2.add(loadDoubles<f32>(values + 8), low), low));
    }
    addTerms<i64>(addresses, end, terms);
  }
}

/** Takes in rows `begin` to `end`. Without `keys`, they only add to the sums of the table's groups, one to each. */
export function addRows(
  begin: u32,
  end: u32,
  workspace: usize,
  address: usize,
  type: u32,
  values: usize,
  keys: usize,
): void {
  const table = changetype<Table>(address);
  const slots = slotsFor(table, workspace);
  const words = workspace + 4 * BLOCK_ROWS;
  const staged = workspace + 8 * BLOCK_ROWS;
  const counts = keys !== 0 && (table.size | table.untouched) !== 0;
  const fetches = table.stride > <usize>CACHED_TABLE_BYTES && table.slotBytes > 16;
  const hasExtremes = (table.min | table.max) !== 0;
  for (let first = begin; first < end; first += BLOCK_ROWS) {
    const length = min(end - first, BLOCK_ROWS);
    const stop = workspace + 4 * length;
    const start = values + first * (type & TYPE_BYTES);
    if (keys === 0) listSlots(table, slots, first, length, workspace);
    else findSlots(table, slots, table.slotBytes, keyWords(table, keys, first, length, workspace), length, workspace);
    if (fetches) fetchSlots(workspace, stop);
    const block = hasExtremes || table.sum !== 0 ? atLeastWords(start, type, length, words) : start;

    // Rows of one slot wait for each other, three times as long where it is added to as a vector.
    const isRun = i32x4.all_true(i32x4.eq(v128.load(workspace), v128.load32_splat(workspace)));
    const sumsSigned = (hasExtremes || isRun) && table.sum !== 0 && (type & TYPE_SIGNED) !== 0;
    const sumsWords = sumsSigned && (!(type & 8) || fitWords(block, length));
    if (sumsWords && !isRun) {
      if (type & 8) tallyIntegers<i64>(workspace, stop, block);
      else tallyIntegers<i32>(workspace, stop, block);
      continue;
    }
    if (counts) countRows(workspace, stop);
    if (hasExtremes) findExtremes(type, workspace, stop, block, staged);
    if (table.sum === 0) continue;
    if (type & TYPE_FLOAT) addFloats(table, type, workspace, stop, block, staged);
    else if (sumsWords && type & 8) addTerms<i64>(workspace, stop, block);
    else addIntegers(type, workspace, stop, block);
  }
}
