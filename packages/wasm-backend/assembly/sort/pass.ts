// A pass of a counting sort: count each tile's digits, turn the counts into cursors, and move.
//
// It takes a block of keys at a time. Vectors find their digits, which leaves few instructions for each key's own work.
import { FAULT } from "@samebits/core";
import { moveRow } from "../gather";
import { PAGE_BYTES } from "../shared";
import {
  COUNTING_ROUND_SIZE,
  SORT_BLOCK_RECORDS,
  SORT_FETCHED_BYTES,
  SORT_NEAR_DIGITS,
  SORT_SLICE_RECORDS,
} from "../tuning";
import {
  greatestWord,
  keepWords,
  lastWord,
  prefixSums,
  raise,
  setWord,
  storeInterleaved,
  storeWords,
  touch,
  unrolled,
  wordAt,
} from "../words";
import { findDigits, NO_LIMIT } from "./digits";
import { encode, keysAt, needsEncoding, SortPlan } from "./plan";

const LINE_BYTES = 64;
/** The workspace starts with each key's digit. A block's records or positions follow. */
const ITEMS: usize = 4 * SORT_BLOCK_RECORDS + LINE_BYTES;
/** After the longest records. */
const HIGH_DIGITS: usize = 5 * ITEMS;

/** Adds to the table's word for the digit at `digit`, and gives what that word held. */
function advance(table: usize, digit: usize, amount: u32): u32 {
  const counter = table + 4 * load<u32>(digit);
  const before = load<u32>(counter);
  store<u32>(counter, before + amount);
  return before;
}

/** Each digit is the first word of a `D`. */
export function countAll<D>(table: usize, digits: usize, length: u32): void {
  const end = digits + length * sizeof<D>();
  for (; digits + 8 * sizeof<D>() <= end; digits += 8 * sizeof<D>()) {
    for (let i: u32 = 0; unrolled(i < 8); i++) advance(table, digits + i * sizeof<D>(), 1);
  }
  for (; digits < end; digits += sizeof<D>()) advance(table, digits, 1);
}

/** Gives a place that is about to be written, which it loads first if `fetches` is set. See src/fetching.ts. */
function readied(place: usize, fetches: bool): usize {
  if (fetches) touch(place);
  return place;
}

/** Stores to `count` scattered words of the workspace's first 256 KiB, for timing. `count` is a multiple of 8. */
export function scatterStores(workspace: usize, count: u32): void {
  for (let spot: u32 = 0; count > 0; count -= 8) {
    for (let i: u32 = 0; unrolled(i < 8); i++) {
      spot += 0x9e3779b9;
      setWord(workspace, spot >> 16, count);
    }
  }
}

/** Appends each item at its digit's cursor. Items lie at least as far apart as digits. */
export function appendAll<D, T>(cursors: usize, digits: usize, items: usize, length: u32, fetches: bool): void {
  const stride = max(sizeof<D>(), sizeof<T>());
  const end = digits + length * sizeof<D>();
  for (; digits + 8 * sizeof<D>() <= end; digits += 8 * sizeof<D>(), items += 8 * stride) {
    for (let i: u32 = 0; unrolled(i < 8); i++) {
      const place = readied(advance(cursors, digits + i * sizeof<D>(), sizeof<T>()), fetches);
      store<T>(place, load<T>(items + i * stride));
    }
  }
  for (; digits < end; digits += sizeof<D>(), items += stride) {
    store<T>(advance(cursors, digits, sizeof<T>()), load<T>(items));
  }
}

/** The same for rows of 16 bytes or more. */
function appendRows(cursors: usize, digits: usize, rows: usize, length: u32, bytes: u32, fetches: bool): void {
  for (const end = digits + 4 * length; digits < end; digits += 4, rows += bytes) {
    inline.always(moveRow<v128>(readied(advance(cursors, digits, bytes), fetches), rows, bytes, true));
  }
}

/**
 * Groups of one round size start in the same cache sets, which makes moving five times slower. So each page's lines are
 * swapped in a way of its own while the items move, and swapped back afterwards. This gives each offset's partner.
 */
function stagger(offsets: v128): v128 {
  const mixed = v128.xor(i32x4.shr_u(offsets, 6), i32x4.shr_u(offsets, 12));
  return v128.xor(offsets, v128.and(mixed, i32x4.splat(PAGE_BYTES - LINE_BYTES)));
}

/** Like `appendAll` for words. To stagger their places it first lists them at `places`, which may be `digits`. */
function appendWords<D>(plan: SortPlan, cursors: usize, digits: usize, words: usize, length: u32, places: usize): void {
  const fetches = plan.fetches;
  if (plan.staggeredBytes === 0) {
    appendAll<D, u32>(cursors, digits, words, length, fetches);
    return;
  }
  const end = places + 4 * length;
  let at = places;
  for (; at + 32 <= end; at += 32, digits += 8 * sizeof<D>()) {
    for (let i: u32 = 0; unrolled(i < 8); i++) setWord(at, i, advance(cursors, digits + i * sizeof<D>(), 4));
  }
  for (; at < end; at += 4, digits += sizeof<D>()) setWord(at, 0, advance(cursors, digits, 4));
  const target = i32x4.splat(plan.payloadsOut + 4 * plan.start);
  const limit = i32x4.splat(plan.staggeredBytes);
  for (at = places; at < end; at += 16) {
    const offsets = i32x4.sub(v128.load(at), target);
    v128.store(at, i32x4.add(target, v128.bitselect(stagger(offsets), offsets, i32x4.lt_u(offsets, limit))));
  }
  for (at = places; at < end; at += 4, words += sizeof<D>())
    store<u32>(readied(wordAt(at, 0), fetches), wordAt(words, 0));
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

/** Where the one-word payloads from `first` on are. Positions are written to `spare`. */
function payloadsAt(plan: SortPlan, first: u32, length: u32, spare: usize): usize {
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
function fetchAhead(plan: SortPlan, cursors: usize, first: u32): void {
  const digits = plan.digits;
  if (digits > <u32>SORT_NEAR_DIGITS || plan.length * plan.itemBytes <= <u32>SORT_FETCHED_BYTES) return;
  const lines: u32 = (SORT_BLOCK_RECORDS * plan.itemBytes) / LINE_BYTES;
  let digit = ((first / SORT_BLOCK_RECORDS) * lines) % digits;
  for (let left = min(lines, digits); left > 0; left--) {
    touch(wordAt(cursors, digit) + LINE_BYTES + LINE_BYTES / 2);
    digit = digit + 1 === digits ? 0 : digit + 1;
  }
}

function movePayloads(plan: SortPlan, cursors: usize, digits: usize, first: u32, length: u32, workspace: usize): void {
  const bytes = plan.itemBytes;
  const fetches = plan.fetches;
  const rows = bytes === 4 ? payloadsAt(plan, first, length, workspace + ITEMS) : plan.payloads + first * bytes;
  if (bytes === 4) appendWords<u32>(plan, cursors, digits, rows, length, workspace);
  // The commonest size of row is a constant, which leaves its loop only a few instructions.
  else if (bytes === 32) inline.always(appendRows(cursors, digits, rows, length, 32, fetches));
  else appendRows(cursors, digits, rows, length, bytes, fetches);
}

/** The first of two passes moves each payload with its key's high digit, which is all that the second needs. */
function pairWithHighDigits(plan: SortPlan, keys: usize, first: u32, length: u32, workspace: usize): void {
  const digits = workspace + HIGH_DIGITS;
  findDigits<u32, u32>(plan.range, plan.shift + popcnt(plan.mask), NO_LIMIT, NO_LIMIT, keys, length, digits);
  const payloads = payloadsAt(plan, first, length, digits + ITEMS);
  for (let at: u32 = 0; at < 4 * length; at += 16) {
    storeInterleaved(workspace + ITEMS + 2 * at, v128.load(digits + at), v128.load(payloads + at));
  }
}

/** Whether each key, less the range's base, is its own digit. Keys that were not measured must be counted to tell. */
function keysAreDigits(plan: SortPlan, areCounted: bool): bool {
  const range = plan.range;
  if (plan.shift !== 0 || range.flip !== 0 || plan.mask !== NO_LIMIT || needsEncoding(plan)) return false;
  return range.span < plan.digits || (areCounted && wordAt(plan.starts, plan.digits - 1) === plan.length);
}

/** Counts or moves one slice of a tile. */
export function sweepTile<K, R>(plan: SortPlan, moves: bool, tile: u32, slice: u32, workspace: usize): void {
  const words = plan.tables + tile * plan.tableBytes;
  if (slice === 0 && !moves) memory.fill(words, 0, plan.tableBytes);
  const isDirect = sizeof<K>() === 4 && keysAreDigits(plan, moves);
  const table = isDirect ? words - 4 * <u32>plan.range.base : words;
  const mayPassTwice = sizeof<K>() === 4 && sizeof<R>() === 8;
  const spare = workspace + ITEMS;
  const begin = tile * plan.tileRecords + slice * SORT_SLICE_RECORDS;
  const end = min(min<u32>(begin + SORT_SLICE_RECORDS, (tile + 1) * plan.tileRecords), plan.length);
  for (let done = begin; done < end; done += SORT_BLOCK_RECORDS) {
    const first = plan.start + done;
    const length = min<u32>(end - done, SORT_BLOCK_RECORDS);
    if (moves && plan.fetches) fetchAhead(plan, words, first);
    if (mayPassTwice && plan.source !== 0) {
      const pairs = plan.source + 8 * first;
      if (moves) appendWords<u64>(plan, table, pairs, pairs + 4, length, workspace);
      else countAll<u64>(table, pairs, length);
      continue;
    }
    const keys = keysAt<K>(plan, first, length, spare);
    const digits = isDirect ? keys : workspace;
    if (!isDirect) findDigits<K, K>(plan.range, plan.shift, plan.mask, plan.digits - 1, keys, length, digits);
    if (!moves) {
      countAll<u32>(table, digits, length);
    } else if (plan.buckets === 0) {
      movePayloads(plan, table, digits, first, length, workspace);
    } else {
      const keysAreRecords = sizeof<R>() === sizeof<K>() && plan.range.flip === 0;
      if (mayPassTwice && plan.mask !== NO_LIMIT) pairWithHighDigits(plan, keys, first, length, workspace);
      else if (!keysAreRecords) encode<K, R>(plan, first, length, spare);
      appendAll<u32, R>(table, digits, keysAreRecords ? keys : spare, length, plan.fetches);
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
