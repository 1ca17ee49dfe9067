// A table of totals, with a slot for each group: how it starts, where keys lead, and how it becomes the results.
// rows.ts and pairs.ts fill it.
import { FAULT } from "@samebits/core";
import { TYPE_BYTES, TYPE_FLOAT, WORKSPACE_BYTES } from "../shared";
import { faultAt, greatestWord, NONE, raise, unrolled } from "../words";
import { storeDigit, storePair, storeWide } from "./digits";
import { SLOT_DIGITS, SLOT_GREATEST, SLOT_LEAST, SLOT_SIZE, SPARE_SLOTS } from "./layout";
import { clampToWords, orderKey, storeSized, topInfinity } from "./numbers";

/** Twin of `describeTotals` in src/drivers/groups/totals.ts. */
@unmanaged
export class Table {
  /** Of the values. */
  type: u32;
  keyType: u32;
  bins: u32;
  /** The bit to raise for a key out of range, and where. */
  keyFault: u32;
  faults: usize;

  // The outputs, or 0.
  size: usize;
  sum: usize;
  min: usize;
  max: usize;
  /** The type of `sum`. */
  result: u32;
  /** If it is not 0, a slot whose size is 0 takes its sum's bits from here. */
  untouched: usize;

  digits: u32;
  /** The exponent of the first digit's weight, and by how much the second's is higher. 0 bits stand for a wide sum. */
  unit: i32;
  digitBits: i32;

  /** Slots leave out the leading fields that they do not need, so this address can lie before the table's memory. */
  slots: usize;
  slotBytes: u32;
  /** The table has the slots of these groups only. */
  firstGroup: u32;
  groups: u32;
  /** How many tables there are, `stride` apart. If there are more than `stripes`, each workspace has that many. */
  tables: u32;
  /** 1 or 4. Rows take turns among them, so that neighbours with one key do not wait for each other. */
  stripes: u32;
  stride: usize;
  firstWorkspace: usize;
}

/** The first of the slots that a thread adds to. */
export function slotsFor(table: Table, workspace: usize): usize {
  const thread = table.tables > table.stripes ? (workspace - table.firstWorkspace) / WORKSPACE_BYTES : 0;
  return table.slots + thread * table.stripes * table.stride;
}

/** Gives the address of keys from `first` on, as words: their own, or `room`. Only those of 32 bits can be the skip index. */
export function keyWords(table: Table, keys: usize, first: u32, length: u32, room: usize): usize {
  const type = table.keyType;
  keys += first * (type & TYPE_BYTES);
  if (type & 4) return keys;
  clampToWords(keys, type, length, 0, i32x4.splat(i32.MAX_VALUE), room);
  return room;
}

export function checkKey(table: Table, key: u32): void {
  if (key >= table.bins && key !== NONE) raise(table.faults, table.keyFault);
}

/** Writes the addresses of the slots of these keys, which are words. */
export function findSlots(
  table: Table,
  slots: usize,
  slotBytes: u32,
  keys: usize,
  length: u32,
  addresses: usize,
): void {
  const end = addresses + 4 * length;
  if (length % 8 !== 0) {
    memory.copy(addresses, keys, 4 * length);
    memory.fill(end, 0xff, 32);
    keys = addresses;
  }
  const first = i32x4.splat(table.firstGroup);
  const spares = i32x4.add(i32x4.splat(table.groups), i32x4(0, 1, 2, SPARE_SLOTS - 1));
  const step = i32x4.splat(slotBytes);
  const stripes = v128.and(i32x4(0, 1, 2, 3), i32x4.splat(table.stripes - 1));
  const start = i32x4.add(i32x4.splat(slots), i32x4.mul(stripes, i32x4.splat(table.stride)));
  // Adding one turns the skip index into 0.
  let needed = i32x4.splat(0);
  do {
    for (let i: u32 = 0; unrolled(i < 2); i++) {
      const four = v128.load(keys + 16 * i);
      needed = i32x4.max_u(needed, i32x4.add(four, i32x4.splat(1)));
      const places = i32x4.min_u(i32x4.sub(four, first), spares);
      v128.store(addresses + 16 * i, i32x4.add(i32x4.mul(places, step), start));
    }
    addresses += 32;
    keys += 32;
  } while (addresses < end);
  checkKey(table, greatestWord(needed) - 1);
}

/** The key of the number in the top bits of a word, at the scale at which slots hold it. */
function slotKey(number: i64, type: u32): i64 {
  return orderKey(number, type) >> (type & 8 ? 0 : 32);
}

/** The key of a minimum of nothing. That of a maximum is its complement. */
export function lastKey(type: u32): i64 {
  if (type & TYPE_FLOAT) return slotKey(topInfinity(type), type);
  const bits = 8 * <i64>(type & TYPE_BYTES);
  return i64.MAX_VALUE >> (64 - bits);
}

/** Readies slots `begin` to `end` of every table. */
export function startTotals(begin: u32, end: u32, _workspace: usize, address: usize, unusedBytes: u32): void {
  const table = changetype<Table>(address);
  const bytes = (end - begin) * table.slotBytes;
  const last = lastKey(table.type);
  for (let i: u32 = 0; i < table.tables; i++) {
    const first = table.slots + i * table.stride + begin * table.slotBytes;
    memory.fill(first + unusedBytes, 0, bytes);
    for (let slot = first; unusedBytes === 0 && slot < first + bytes; slot += table.slotBytes) {
      store<i64>(slot + SLOT_LEAST, last);
      store<i64>(slot + SLOT_GREATEST, ~last);
    }
  }
}

/** Gathers in a slot of the first table what the other threads' tables have for it. */
function mergeSlot(table: Table, slot: usize): void {
  const firstSum: u32 = table.size | table.untouched ? SLOT_SIZE : SLOT_DIGITS;
  for (let other = slot + table.stride; other < slot + table.tables * table.stride; other += table.stride) {
    if (table.min | table.max) {
      store<i64>(slot + SLOT_LEAST, min(load<i64>(slot + SLOT_LEAST), load<i64>(other + SLOT_LEAST)));
      store<i64>(slot + SLOT_GREATEST, max(load<i64>(slot + SLOT_GREATEST), load<i64>(other + SLOT_GREATEST)));
    }
    for (let at = firstSum; at < <u32>SLOT_DIGITS + 8 * table.digits; at += 8) {
      store<i64>(slot + at, load<i64>(slot + at) + load<i64>(other + at));
    }
  }
}

function storeExtreme(target: usize, group: u32, key: i64, type: u32): void {
  const bytes = type & TYPE_BYTES;
  const spare = 64 - 8 * <i64>bytes;
  if (target !== 0) storeSized(target + group * bytes, orderKey(key << spare, type) >> spare, bytes);
}

/** Turns slots `begin` to `end` into results. */
export function finishTotals(begin: u32, end: u32, _workspace: usize, address: usize): void {
  const table = changetype<Table>(address);
  const result = table.result;
  const bytes = result & TYPE_BYTES;
  for (let i = begin; i < end; i++) {
    const slot = table.slots + i * table.slotBytes;
    const group = table.firstGroup + i;
    if (table.tables > 1) mergeSlot(table, slot);
    if (table.size !== 0) store<u32>(table.size + 4 * group, load<u32>(slot + SLOT_SIZE));
    if (table.min | table.max) {
      storeExtreme(table.min, group, load<i64>(slot + SLOT_LEAST), table.type);
      storeExtreme(table.max, group, load<i64>(slot + SLOT_GREATEST), table.type);
    }
    if (table.sum === 0) continue;
    const target = table.sum + group * bytes;
    if (table.untouched !== 0 && load<u32>(slot + SLOT_SIZE) === 0) {
      storeSized(target, load<i64>(table.untouched + group * bytes), bytes);
    } else if (table.digitBits === 0) {
      storeWide(target, slot + SLOT_DIGITS, table.digits, table.unit, result);
    } else if (table.digits === 1 && result & TYPE_FLOAT) {
      storeDigit(target, load<i64>(slot + SLOT_DIGITS), table.unit, result);
    } else {
      const high = table.digits === 2 ? load<i64>(slot + SLOT_DIGITS + 8) : 0;
      const fits = storePair(target, high, load<i64>(slot + SLOT_DIGITS), table.digitBits, table.unit, result);
      if (!fits) raise(table.faults, faultAt(FAULT.overflow, group));
    }
  }
}
