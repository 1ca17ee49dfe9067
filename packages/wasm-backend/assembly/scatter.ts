// For threads, a long scatter is first partitioned, stably, into records of index and value by the high bits of the
// index. Each bucket then has slots of its own, which also fit in the cache.
import { FAULT } from "@samebits/core";
import { biasOf, flipOf, fromKeys, lastKey, magnitudeOf, toKeys } from "./order";
import { appendRecord } from "./partition";
import { BUCKET_GAP, OP_FIRST, OP_LAST, OP_MAX, OP_MIN, OP_OR, OP_SUM, TYPE_BYTES, TYPE_WRAPS } from "./shared";
import { extend, hasSign, storeIntegerSum } from "./sums/integerSum";
import { NONE, raise, setWord, unrolled, wordAt } from "./words";

const RECORD_BYTES: u32 = 8;

/** Twin of `describeScatter` in src/drivers/scatter.ts. */
@unmanaged
class Scatter {
  type: u32;
  values: usize;
  valueBytes: u32;
  indices: usize;
  count: u32;
  /** What the slots start as, or 0 for zeros. */
  into: usize;
  slots: usize;
  /** That of a value, or 8 for sums of 64 bits. */
  slotBytes: u32;
  length: u32;
  faults: usize;
  /** Set to 1 when a sum of 32 bits leaves its type's range, to which it may yet come back. */
  spilled: usize;

  // The partition. Its last bucket takes the indices that are out of range.
  shift: u32;
  buckets: u32;
  tileRecords: u32;
  /** One word for each bucket of each tile: its count, then its cursor. */
  tables: usize;
  tableBytes: u32;
  records: usize;
}

/** An `op` of this file's own: a sum that notes when it leaves the range of V. */
const OP_CHECKED_SUM = 255;

function combine<V, Slot>(plan: Scatter, op: u32, valueAt: usize, indexAt: usize, slots: usize, length: u32): void {
  const index = load<u32>(indexAt);
  if (index < length) {
    const slot = slots + index * sizeof<Slot>();
    let value = <i64>load<V>(valueAt);
    if (op === OP_OR) value |= <i64>load<Slot>(slot);
    else if (op !== OP_LAST) value += <i64>load<Slot>(slot);
    store<Slot>(slot, <Slot>value);
    if (op === OP_CHECKED_SUM && value !== <i64>(<V>value)) store<u32>(plan.spilled, 1);
  } else if (index !== NONE) {
    raise(plan.faults, FAULT.index);
  }
}

/** Inlined with a constant `op`. `step` is the bytes from one index to the next, and may be negative. */
function combineAll<V, Slot>(plan: Scatter, op: u32, values: usize, indices: usize, step: i32, count: u32): void {
  const slots = plan.slots;
  const length = plan.length;
  const valueStep = step * (sizeof<V>() / 4);
  for (; count >= 4; count -= 4) {
    for (let i: u32 = 0; unrolled(i < 4); i++) {
      combine<V, Slot>(plan, op, values, indices, slots, length);
      values += valueStep;
      indices += step;
    }
  }
  for (; count > 0; count--, values += valueStep, indices += step) {
    combine<V, Slot>(plan, op, values, indices, slots, length);
  }
}

function moveRows(plan: Scatter, values: usize, indices: usize, step: i32, count: u32): void {
  const bytes = plan.valueBytes;
  for (; count > 0; count--, values += (step / 4) * bytes, indices += step) {
    const index = load<u32>(indices);
    if (index < plan.length) copyRow(plan.slots + index * bytes, values, bytes);
    else if (index !== NONE) raise(plan.faults, FAULT.index);
  }
}

/** `memory.copy` is a call, which costs more than a short row. */
function copyRow(target: usize, source: usize, bytes: u32): void {
  let at: u32 = 0;
  for (; at + 16 <= bytes; at += 16) v128.store(target + at, v128.load(source + at));
  for (; at < bytes; at += 4) store<u32>(target + at, load<u32>(source + at));
}

function addAll<V>(plan: Scatter, values: usize, indices: usize, step: i32, count: u32): void {
  if (plan.slotBytes === 8) inline.always(combineAll<V, i64>(plan, OP_SUM, values, indices, step, count));
  else inline.always(combineAll<V, V>(plan, OP_CHECKED_SUM, values, indices, step, count));
}

function keepExtremes(plan: Scatter, op: u32, values: usize, indices: usize, step: i32, count: u32): void {
  const magnitude = magnitudeOf<u32>(plan.type);
  const flip = flipOf<u32>(plan.type, op === OP_MAX);
  const bias = biasOf<u32>(plan.type);
  const identity = lastKey(bias);
  const slots = plan.slots;
  const length = plan.length;
  for (; count > 0; count--, values += step, indices += step) {
    const index = load<u32>(indices);
    if (index < length) {
      const value = i32x4.min_u(toKeys<u32>(v128.load32_zero(values), magnitude, flip, bias), identity);
      const held = toKeys<u32>(v128.load32_zero(slots + 4 * index), magnitude, flip, bias);
      v128.store32_lane(slots + 4 * index, fromKeys<u32>(i32x4.min_u(value, held), magnitude, flip, bias), 0);
    } else if (index !== NONE) {
      raise(plan.faults, FAULT.index);
    }
  }
}

/** Combines records `begin` to `end` of `count`. The first value wins by coming last, so OP_FIRST counts backwards. */
function combineRecords(
  plan: Scatter,
  op: u32,
  values: usize,
  indices: usize,
  step: i32,
  count: u32,
  begin: u32,
  end: u32,
): void {
  const first = op === OP_FIRST ? count - 1 - begin : begin;
  values += first * (step / 4) * plan.valueBytes;
  indices += first * step;
  if (op === OP_FIRST) step = -step;
  count = end - begin;

  if (op === OP_MIN || op === OP_MAX) {
    keepExtremes(plan, op, values, indices, step, count);
  } else if (op === OP_SUM && plan.type & TYPE_WRAPS) {
    inline.always(combineAll<u32, u32>(plan, OP_SUM, values, indices, step, count));
  } else if (op === OP_SUM) {
    if (hasSign(plan.type)) addAll<i32>(plan, values, indices, step, count);
    else addAll<u32>(plan, values, indices, step, count);
  } else if (op === OP_OR) {
    inline.always(combineAll<u32, u32>(plan, OP_OR, values, indices, step, count));
  } else if (plan.valueBytes === 4) {
    inline.always(combineAll<u32, u32>(plan, OP_LAST, values, indices, step, count));
  } else if (plan.valueBytes === 8) {
    inline.always(combineAll<u64, u64>(plan, OP_LAST, values, indices, step, count));
  } else {
    moveRows(plan, values, indices, step, count);
  }
}

export function startSlots(begin: u32, end: u32, _workspace: usize, address: usize): void {
  const plan = changetype<Scatter>(address);
  const bytes = plan.slotBytes;
  if (plan.into === 0) memory.fill(plan.slots + begin * bytes, 0, (end - begin) * bytes);
  else memory.copy(plan.slots + begin * bytes, plan.into + begin * bytes, (end - begin) * bytes);
}

export function scatter(begin: u32, end: u32, _workspace: usize, address: usize, op: u32): void {
  const plan = changetype<Scatter>(address);
  combineRecords(plan, op, plan.values, plan.indices, 4, plan.count, begin, end);
}

/** Turns sums of 64 bits into results, adding each to its element of `into` unless that is 0. */
export function finishSums(
  begin: u32,
  end: u32,
  _workspace: usize,
  sums: usize,
  type: u32,
  into: usize,
  out: usize,
  result: u32,
  faults: usize,
): void {
  const bytes = result & TYPE_BYTES;
  const flip = hasSign(result) ? i64.MIN_VALUE : 0;
  for (let i = begin; i < end; i++) {
    const sum = load<i64>(sums + 8 * i);
    if (into === 0) {
      storeIntegerSum(out + i * bytes, sum, type, result, faults);
      continue;
    }
    const start = bytes === 8 ? load<i64>(into + 8 * i) : extend(wordAt(into, i), result);
    // Unless it leaves 64 bits, the total falls exactly when the sum is negative.
    const falls = <u64>((start + sum) ^ flip) < <u64>(start ^ flip);
    if (falls !== (hasSign(type) && sum < 0) && !(result & TYPE_WRAPS)) raise(faults, FAULT.overflow);
    storeIntegerSum(out + i * bytes, start + sum, result, result, faults);
  }
}

function tableOf(plan: Scatter, begin: u32): usize {
  return plan.tables + (begin / plan.tileRecords) * plan.tableBytes;
}

export function countScatterTile(begin: u32, end: u32, _workspace: usize, address: usize): void {
  const plan = changetype<Scatter>(address);
  const table = tableOf(plan, begin);
  const indices = plan.indices;
  const shift = plan.shift;
  const last = plan.buckets - 1;
  memory.fill(table, 0, 4 * plan.buckets);
  for (let i = begin; i < end; i++) {
    const bucket = min(wordAt(indices, i) >> shift, last);
    setWord(table, bucket, wordAt(table, bucket) + 1);
  }
}

export function moveScatterTile(begin: u32, end: u32, _workspace: usize, address: usize): void {
  const plan = changetype<Scatter>(address);
  const table = tableOf(plan, begin);
  const values = plan.values;
  const indices = plan.indices;
  const records = plan.records;
  const shift = plan.shift;
  const last = plan.buckets - 1;
  for (let i = begin; i < end; i++) {
    const index = wordAt(indices, i);
    const cursor = table + 4 * min(index >> shift, last);
    appendRecord<u64>(cursor, records, ((<u64>wordAt(values, i)) << 32) | index);
  }
}

/** Combines up to `most` records of one bucket, after the first `done`. With `starts`, it first starts their slots. */
export function scatterBucket(
  bucket: u32,
  _end: u32,
  workspace: usize,
  address: usize,
  op: u32,
  bucketStarts: usize,
  starts: bool,
  done: u32,
  most: u32,
): void {
  const plan = changetype<Scatter>(address);
  const start = wordAt(bucketStarts, bucket);
  const count = wordAt(bucketStarts, bucket + 1) - start;
  const records = plan.records + start * RECORD_BYTES + bucket * BUCKET_GAP;
  const firstSlot = min(bucket << plan.shift, plan.length);
  if (starts) startSlots(firstSlot, min((bucket + 1) << plan.shift, plan.length), workspace, address);
  if (done < count) combineRecords(plan, op, records + 4, records, RECORD_BYTES, count, done, min(done + most, count));
}
