// A pass of a counting sort: count each tile's digits, turn the counts into cursors, and move.
//
// Each loop does one thing to a block of keys, so that many cache misses are under way at once.
import { FAULT } from "@samebits/core";
import { moveRow } from "../gather";
import { incrementAll } from "../groups/histogram";
import { PAGE_BYTES } from "../shared";
import {
  COUNTING_ROUND_SIZE,
  SORT_BLOCK_RECORDS,
  SORT_FETCHED_BYTES,
  SORT_NEAR_DIGITS,
  SORT_SLICE_RECORDS,
} from "../tuning";
import { greatestWord, keepWords, lastWord, prefixSums, raise, storeWords, touch, unrolled, wordAt } from "../words";
import { findCounters } from "./digits";
import { encode, keysAt, SortPlan } from "./plan";

const LINE_BYTES = 64;
/** The workspace starts with the address of each key's counter. A block's records or positions follow. */
const ITEMS: usize = 4 * SORT_BLOCK_RECORDS + LINE_BYTES;

/** Advances the cursor whose address is in `slot`, and gives the place that it pointed to. */
function claimPlace(slot: usize, bytes: u32): usize {
  const cursor = load<usize>(slot);
  const place = load<usize>(cursor);
  store<usize>(cursor, place + bytes);
  return place;
}

/** Appends each item at the cursor that its slot names. */
export function appendAll<T>(slots: usize, items: usize, length: u32): void {
  const end = slots + 4 * length;
  for (; slots + 32 <= end; slots += 32, items += 8 * sizeof<T>()) {
    for (let i: u32 = 0; unrolled(i < 8); i++)
      store<T>(claimPlace(slots + 4 * i, sizeof<T>()), load<T>(items + i * sizeof<T>()));
  }
  for (; slots < end; slots += 4, items += sizeof<T>()) store<T>(claimPlace(slots, sizeof<T>()), load<T>(items));
}

/**
 * Groups of one round size start in the same cache sets, which makes moving five times slower. So each page's lines are
 * swapped in a way of its own while the items move, and swapped back afterwards. This gives each offset's partner.
 */
function stagger(offsets: v128): v128 {
  const mixed = v128.xor(i32x4.shr_u(offsets, 6), i32x4.shr_u(offsets, 12));
  return v128.xor(offsets, v128.and(mixed, i32x4.splat(PAGE_BYTES - LINE_BYTES)));
}

function staggerPlaces(plan: SortPlan, places: usize, end: usize): void {
  const target = i32x4.splat(plan.payloadsOut + 4 * plan.start);
  const limit = i32x4.splat(plan.staggeredBytes);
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

/** Like `appendAll`, but it finds every place before it stores, which is quicker when the stores miss the cache. */
function appendFar(plan: SortPlan, slots: usize, payloads: usize, length: u32): void {
  const end = slots + 4 * length;
  let slot = slots;
  for (; slot + 32 <= end; slot += 32) {
    for (let i: u32 = 0; unrolled(i < 8); i++) store<usize>(slot + 4 * i, claimPlace(slot + 4 * i, 4));
  }
  for (; slot < end; slot += 4) store<usize>(slot, claimPlace(slot, 4));
  if (plan.staggeredBytes !== 0) staggerPlaces(plan, slots, end);

  for (slot = slots; slot + 32 <= end; slot += 32, payloads += 32) {
    for (let i: u32 = 0; unrolled(i < 8); i++) store<u32>(wordAt(slot, i), wordAt(payloads, i));
  }
  for (; slot < end; slot += 4, payloads += 4) store<u32>(wordAt(slot, 0), wordAt(payloads, 0));
}

/** Where the payloads from `first` on are. Positions, and the payloads of records, are written to `spare`. */
function payloadsAt(plan: SortPlan, first: u32, length: u32, spare: usize): usize {
  if (plan.source !== 0) {
    for (let i: u32 = 0, records = plan.source + 8 * first; i < length; i += 4, records += 32) {
      v128.store(spare + 4 * i, v128.shuffle<u32>(v128.load(records), v128.load(records + 16), 1, 3, 5, 7));
    }
    return spare;
  }
  if (plan.payloads !== 0) return plan.payloads + 4 * first;
  let positions = i32x4.add(i32x4.splat(first), i32x4(0, 1, 2, 3));
  for (let i: u32 = 0; i < length; i += 4) {
    v128.store(spare + 4 * i, positions);
    positions = i32x4.add(positions, i32x4.splat(4));
  }
  return spare;
}

/**
 * Processors fetch ahead for only a few dozen cursors. So for each line that a block is to fill, this fetches the next
 * line of one cursor, taking the cursors in turn.
 */
function fetchAhead(plan: SortPlan, table: usize, first: u32, itemBytes: u32): void {
  if (plan.length * itemBytes <= <u32>SORT_FETCHED_BYTES) return;
  const digits = plan.digits;
  const lines: u32 = (SORT_BLOCK_RECORDS * itemBytes) / LINE_BYTES;
  let digit = ((first / SORT_BLOCK_RECORDS) * lines) % digits;
  for (let left = min(lines, digits); left > 0; left--) {
    touch(wordAt(table, digit) + LINE_BYTES + LINE_BYTES / 2);
    digit = digit + 1 === digits ? 0 : digit + 1;
  }
}

/** Like `appendAll`, for rows of 16 bytes or more. */
function appendRows(slots: usize, rows: usize, length: u32, bytes: u32): void {
  const end = slots + 4 * length;
  for (let slot = slots; slot < end; slot += 4) store<usize>(slot, claimPlace(slot, bytes));
  for (let slot = slots; slot < end; slot += 4, rows += bytes) {
    inline.always(moveRow<v128>(load<usize>(slot), rows, bytes, true));
  }
}

function movePayloads(plan: SortPlan, table: usize, first: u32, length: u32, workspace: usize): void {
  if (plan.itemBytes > 4) {
    appendRows(workspace, plan.payloads + first * plan.itemBytes, length, plan.itemBytes);
    return;
  }
  const payloads = payloadsAt(plan, first, length, workspace + ITEMS);
  if (plan.digits > <u32>SORT_NEAR_DIGITS || plan.staggeredBytes !== 0) {
    appendFar(plan, workspace, payloads, length);
  } else {
    fetchAhead(plan, table, first, 4);
    appendAll<u32>(workspace, payloads, length);
  }
}

/** Counts or moves one slice of a tile. */
export function sweepTile<K, R>(plan: SortPlan, moves: bool, tile: u32, slice: u32, workspace: usize): void {
  const table = plan.tables + tile * plan.tableBytes;
  if (slice === 0 && !moves) memory.fill(table, 0, plan.tableBytes);
  const begin = tile * plan.tileRecords + slice * SORT_SLICE_RECORDS;
  const end = min(min<u32>(begin + SORT_SLICE_RECORDS, (tile + 1) * plan.tileRecords), plan.length);
  for (let done = begin; done < end; done += SORT_BLOCK_RECORDS) {
    const first = plan.start + done;
    const length = min<u32>(end - done, SORT_BLOCK_RECORDS);
    const keys = keysAt<K>(plan, first, length, workspace + ITEMS);
    const last = plan.digits - 1;
    if (plan.source === 0) findCounters<K, K>(plan.range, plan.shift, keys, length, table, last, workspace);
    else findCounters<u32, u64>(plan.range, plan.shift, plan.source + 8 * first, length, table, last, workspace);
    if (!moves) {
      incrementAll(workspace, length);
    } else if (plan.buckets === 0) {
      movePayloads(plan, table, first, length, workspace);
    } else {
      const keysAreRecords = sizeof<R>() === sizeof<K>() && plan.range.flip === 0;
      if (!keysAreRecords) encode<K, R>(plan, first, length, workspace + ITEMS);
      if (plan.gap !== 0) fetchAhead(plan, table, first, sizeof<R>());
      appendAll<R>(workspace, keysAreRecords ? keys : workspace + ITEMS, length);
    }
  }
}

/**
 * Turns the tiles' counts into cursors, and writes the starts. Tells whether many groups have round sizes, in which
 * case a pass that moves words staggers them.
 */
export function placeCursors(address: usize, tiles: u32): bool {
  const plan = changetype<SortPlan>(address);
  const digits = plan.digits;
  const tables = plan.tables;
  const tableBytes = plan.tableBytes;
  const starts = plan.starts;
  const itemBytes = i32x4.splat(plan.itemBytes);
  const gap = plan.gap;
  const target = plan.buckets !== 0 ? plan.buckets : plan.payloadsOut + 4 * plan.start;
  let targets = i32x4.add(i32x4.splat(target), i32x4.mul(i32x4(0, 1, 2, 3), i32x4.splat(gap)));
  const gaps = i32x4.splat(4 * gap);
  const zero = i32x4.splat(0);
  let total = zero;
  let inRoundGroups = zero;
  for (let digit: u32 = 0; digit < digits; digit += 4, targets = i32x4.add(targets, gaps)) {
    const first = tables + 4 * digit;
    const end = first + tiles * tableBytes;
    let counts = v128.load(first);
    for (let word = first + tableBytes; word < end; word += tableBytes) counts = i32x4.add(counts, v128.load(word));
    const isRound = i32x4.eq(v128.and(counts, i32x4.splat(COUNTING_ROUND_SIZE - 1)), zero);
    inRoundGroups = i32x4.add(inRoundGroups, v128.and(counts, isRound));
    const sums = prefixSums(counts);
    let places = i32x4.add(total, i32x4.sub(sums, counts));
    total = i32x4.add(total, lastWord(sums));
    storeWords(starts + 4 * digit, places, digits - digit);
    for (let word = first; word < end; word += tableBytes) {
      const inTile = v128.load(word);
      v128.store(word, i32x4.add(targets, i32x4.mul(places, itemBytes)));
      places = i32x4.add(places, inTile);
    }
  }
  const areRound = gap === 0 && <u32>i32x4.extract_lane(prefixSums(inRoundGroups), 3) > plan.length / 4;
  plan.staggeredBytes = areRound && plan.itemBytes === 4 ? (4 * plan.length) & -PAGE_BYTES : 0;
  return areRound;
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
