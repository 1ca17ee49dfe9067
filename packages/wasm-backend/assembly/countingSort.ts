// A pass of a counting sort over 32-bit keys: count each tile's digits, turn the counts into cursors, and move.
//
// Each loop does one thing to a block of keys, so that many cache misses are under way at once.
import { FAULT } from "@samebits/core";
import { incrementAll } from "./groups/histogram";
import { flipOf, magnitudeOf, toKeys } from "./order";
import { PAGE_BYTES, TYPE_FLOAT } from "./shared";
import { SortPlan, sortBias } from "./sortPlan";
import { loadFourKeys } from "./sortRecords";
import { COUNTING_ROUND_SIZE, PARTITION_BLOCK_RECORDS, SORT_SLICE_RECORDS } from "./tuning";
import { greatestWord, keepWords, lastWord, prefixSums, raise, storeInterleaved, storeWords, unrolled } from "./words";

const LINE_BYTES = 64;
/** Offsets in the workspace, which starts with an address for each key of a block. */
const POSITIONS: usize = 4 * PARTITION_BLOCK_RECORDS + 64;
const RECORDS: usize = 2 * POSITIONS;

/** A record is a key as it was given, then its payload. */
@unmanaged
class Pass {
  plan: SortPlan;
  /** Records, or 0 for the plan's keys and payloads. */
  source: usize;
  target: usize;
  /** 4 if the target takes payloads, and 8 if it takes records. */
  itemBytes: u32;
  /** How many of the target's first bytes are staggered. */
  staggeredBytes: u32;
  /** A key's digit is the `bits` from `shift` up, but at most `lastDigit`. */
  shift: u32;
  bits: u32;
  lastDigit: u32;
  tileRecords: u32;
  /** A word for each digit, for each tile. */
  tables: usize;
  tableBytes: u32;
}

export function describePass(
  address: usize,
  plan: usize,
  source: usize,
  target: usize,
  itemBytes: u32,
  shift: u32,
  bits: u32,
  lastDigit: u32,
  tileRecords: u32,
  tables: usize,
  tableBytes: u32,
): void {
  const pass = changetype<Pass>(address);
  pass.plan = changetype<SortPlan>(plan);
  pass.source = source;
  pass.target = target;
  pass.itemBytes = itemBytes;
  pass.shift = pass.plan.lowestBit + shift;
  pass.bits = bits;
  pass.lastDigit = lastDigit;
  pass.tileRecords = tileRecords;
  pass.tables = tables;
  pass.tableBytes = tableBytes;
}

/** Writes the address of each key's word in `table`. */
function findCounters<R>(pass: Pass, isFloat: bool, keys: usize, length: u32, table: usize, counters: usize): void {
  const plan = pass.plan;
  const magnitude = isFloat ? magnitudeOf<u32>(TYPE_FLOAT) : i32x4.splat(0);
  const flip = flipOf<u32>(plan.type, plan.descending);
  const bias = i32x4.add(sortBias<u32>(plan), i32x4.splat(<u32>plan.base));
  const shift = pass.shift;
  const mask = i32x4.splat(<u32>(((<u64>1) << pass.bits) - 1));
  const lastDigit = i32x4.splat(pass.lastDigit);
  const tables = i32x4.splat(table);
  for (const end = counters + 4 * length; counters < end; counters += 64, keys += 16 * sizeof<R>()) {
    for (let i: u32 = 0; unrolled(i < 4); i++) {
      const ordered = toKeys<u32>(loadFourKeys<R>(keys + 4 * i * sizeof<R>()), magnitude, flip, bias);
      const digits = i32x4.min_u(v128.and(i32x4.shr_u(ordered, shift), mask), lastDigit);
      v128.store(counters + 16 * i, i32x4.add(tables, i32x4.shl(digits, 2)));
    }
  }
}

/** Replaces the address of a cursor by the place that it points to, and advances it. */
function claimPlace<T>(slot: usize): void {
  const cursor = load<usize>(slot);
  const place = load<usize>(cursor);
  store<usize>(cursor, place + sizeof<T>());
  store<usize>(slot, place);
}

/**
 * Groups of one round size start in the same cache sets, which makes moving five times slower. So each page's lines are
 * swapped in a way of its own while the items move, and swapped back afterwards. This gives each offset's partner.
 */
function stagger(offsets: v128): v128 {
  const mixed = v128.xor(i32x4.shr_u(offsets, 6), i32x4.shr_u(offsets, 12));
  return v128.xor(offsets, v128.and(mixed, i32x4.splat(PAGE_BYTES - LINE_BYTES)));
}

function staggerPlaces(pass: Pass, places: usize, end: usize): void {
  const target = i32x4.splat(pass.target);
  const limit = i32x4.splat(pass.staggeredBytes);
  for (; places < end; places += 16) {
    const offsets = i32x4.sub(v128.load(places), target);
    v128.store(places, i32x4.add(target, v128.bitselect(stagger(offsets), offsets, i32x4.lt_u(offsets, limit))));
  }
}

/** Puts the lines of pages `begin` to `end` back. */
export function unstagger(begin: u32, end: u32, workspace: usize, target: usize): void {
  for (let page = begin * PAGE_BYTES; page < end * PAGE_BYTES; page += PAGE_BYTES) {
    const swap = <u32>i32x4.extract_lane(stagger(i32x4.splat(page)), 0) - page;
    memory.copy(workspace, target + page, PAGE_BYTES);
    for (let at: u32 = 0; at < <u32>PAGE_BYTES; at += 16)
      v128.store(target + page + at, v128.load(workspace + (at ^ swap)));
  }
}

/** Appends an item to each of the cursors, whose addresses it uses up. The items are an `S` apart. */
function appendAll<T, S>(pass: Pass, cursors: usize, items: usize, length: u32): void {
  const end = cursors + 4 * length;
  let slot = cursors;
  for (; slot + 32 <= end; slot += 32) {
    for (let i: u32 = 0; unrolled(i < 8); i++) claimPlace<T>(slot + 4 * i);
  }
  for (; slot < end; slot += 4) claimPlace<T>(slot);
  if (pass.staggeredBytes !== 0) staggerPlaces(pass, cursors, end);

  for (slot = cursors; slot + 32 <= end; slot += 32, items += 8 * sizeof<S>()) {
    for (let i: u32 = 0; unrolled(i < 8); i++) store<T>(load<usize>(slot + 4 * i), load<T>(items + i * sizeof<S>()));
  }
  for (; slot < end; slot += 4, items += sizeof<S>()) store<T>(load<usize>(slot), load<T>(items));
}

/** Where the payloads from `first` on are. Positions are written to `spare`. */
function payloadsAt(plan: SortPlan, first: u32, length: u32, spare: usize): usize {
  if (plan.payloads !== 0) return plan.payloads + 4 * first;
  let positions = i32x4.add(i32x4.splat(first), i32x4(0, 1, 2, 3));
  for (let i: u32 = 0; i < length; i += 4) {
    v128.store(spare + 4 * i, positions);
    positions = i32x4.add(positions, i32x4.splat(4));
  }
  return spare;
}

function moveBlock(pass: Pass, first: u32, length: u32, workspace: usize): void {
  if (pass.source !== 0) {
    appendAll<u32, u64>(pass, workspace, pass.source + 8 * first + 4, length);
    return;
  }
  const payloads = payloadsAt(pass.plan, first, length, workspace + POSITIONS);
  if (pass.itemBytes === 4) {
    appendAll<u32, u32>(pass, workspace, payloads, length);
    return;
  }
  const keys = pass.plan.keys + 4 * first;
  for (let i: u32 = 0; i < length; i += 4) {
    storeInterleaved(workspace + RECORDS + 8 * i, v128.load(keys + 4 * i), v128.load(payloads + 4 * i));
  }
  appendAll<u64, u64>(pass, workspace, workspace + RECORDS, length);
}

/** Counts or moves one slice of each tile from `begin` to `end`. */
export function sweepPass(begin: u32, end: u32, workspace: usize, address: usize, moves: bool, slice: u32): void {
  const pass = changetype<Pass>(address);
  const plan = pass.plan;
  for (let tile = begin; tile < end; tile++) {
    const table = pass.tables + tile * pass.tableBytes;
    if (slice === 0 && !moves) memory.fill(table, 0, pass.tableBytes);
    const start = tile * pass.tileRecords + slice * SORT_SLICE_RECORDS;
    const stop = min(min<u32>(start + SORT_SLICE_RECORDS, (tile + 1) * pass.tileRecords), plan.count);
    for (let first = start; first < stop; first += PARTITION_BLOCK_RECORDS) {
      const length = min<u32>(stop - first, PARTITION_BLOCK_RECORDS);
      const keys = plan.keys + 4 * first;
      const isFloat = (plan.type & TYPE_FLOAT) !== 0;
      if (pass.source !== 0) findCounters<u64>(pass, isFloat, pass.source + 8 * first, length, table, workspace);
      else if (isFloat) findCounters<u32>(pass, true, keys, length, table, workspace);
      else inline.always(findCounters<u32>(pass, false, keys, length, table, workspace));
      if (moves) moveBlock(pass, first, length, workspace);
      else incrementAll(workspace, length);
    }
  }
}

/**
 * Turns the tiles' counts into cursors. Unless `starts` is 0, it gets the number of keys before each digit. Returns how
 * many of the target's pages will be staggered.
 */
export function placeCursors(address: usize, tiles: u32, starts: usize): u32 {
  const pass = changetype<Pass>(address);
  const digits = pass.lastDigit + 1;
  const tables = pass.tables;
  const tableBytes = pass.tableBytes;
  const target = i32x4.splat(pass.target);
  const itemShift = ctz(pass.itemBytes);
  const zero = i32x4.splat(0);
  let total = zero;
  let inRoundGroups = zero;
  for (let digit: u32 = 0; digit < digits; digit += 4) {
    const first = tables + 4 * digit;
    const end = first + tiles * tableBytes;
    let counts = v128.load(first);
    for (let word = first + tableBytes; word < end; word += tableBytes) counts = i32x4.add(counts, v128.load(word));
    const isRound = i32x4.eq(v128.and(counts, i32x4.splat(COUNTING_ROUND_SIZE - 1)), zero);
    inRoundGroups = i32x4.add(inRoundGroups, v128.and(counts, isRound));
    const sums = prefixSums(counts);
    let places = i32x4.add(total, i32x4.sub(sums, counts));
    total = i32x4.add(total, lastWord(sums));
    if (starts !== 0) storeWords(starts + 4 * digit, places, digits - digit);
    for (let word = first; word < end; word += tableBytes) {
      const inTile = v128.load(word);
      v128.store(word, i32x4.add(target, i32x4.shl(places, itemShift)));
      places = i32x4.add(places, inTile);
    }
  }
  const count = pass.plan.count;
  const staggers = <u32>i32x4.extract_lane(prefixSums(inRoundGroups), 3) > count / 4;
  pass.staggeredBytes = staggers ? (count * pass.itemBytes) & -PAGE_BYTES : 0;
  return pass.staggeredBytes / PAGE_BYTES;
}

/** Raises a fault for a key that is neither below `bins` nor the skip index, which adding one wraps to zero. */
export function checkKeys(begin: u32, end: u32, _workspace: usize, keys: usize, bins: u32, faults: usize): void {
  const one = i32x4.splat(1);
  let greatest = i32x4.splat(0);
  let i = begin;
  for (; i + 4 < end; i += 4) greatest = i32x4.max_u(greatest, i32x4.add(v128.load(keys + 4 * i), one));
  greatest = i32x4.max_u(greatest, keepWords(i32x4.add(v128.load(keys + 4 * i), one), end - i, one));
  if (greatestWord(greatest) > bins) raise(faults, FAULT.key);
}
