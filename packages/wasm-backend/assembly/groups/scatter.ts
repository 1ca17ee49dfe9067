// For threads, a long scatter is first partitioned, stably, into records of index and value by the high bits of the
// index. Each bucket then has slots of its own, which also fit in the cache.
import { FAULT } from "@samebits/core";
import { biasOf, flipOf, fromKeys, lastKey, magnitudeOf, toKeys } from "../order";
import { appendRecord } from "../partition";
import {
  BUCKET_GAP,
  OP_FIRST,
  OP_LAST,
  OP_MAX,
  OP_MIN,
  OP_OR,
  OP_SUM,
  TYPE_FLOAT,
  TYPE_SIGNED,
  TYPE_WRAPS,
} from "../shared";
import { NONE, raise, setWord, unrolled, wordAt } from "../words";
import { loadSized, orderKey, storeSized, topInfinity } from "./numbers";

const RECORD_BYTES: u32 = 8;

/** Twin of `describeScatter` in src/drivers/groups/scatter.ts. */
@unmanaged
class Scatter {
  type: u32;
  values: usize;
  valueBytes: u32;
  indices: usize;
  count: u32;
  /** What the slots start as, or 0 for zeros. It may be the slots themselves. */
  into: usize;
  slots: usize;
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

function combine<V>(plan: Scatter, op: u32, slot: usize, value: V): void {
  if (op === OP_LAST) {
    store<V>(slot, value);
  } else if (op === OP_OR) {
    store<V>(slot, value | load<V>(slot));
  } else if (op === OP_MIN || op === OP_MAX) {
    store<V>(slot, op === OP_MIN ? min(value, load<V>(slot)) : max(value, load<V>(slot)));
  } else {
    const sum = <i64>value + <i64>load<V>(slot);
    store<V>(slot, <V>sum);
    if (op === OP_CHECKED_SUM && sum !== <i64>(<V>sum)) store<u32>(plan.spilled, 1);
  }
}

/** The common cases, inlined with a constant `op`. `step` is the bytes to the next index, and may be negative. */
function combineAll<V>(plan: Scatter, op: u32, values: usize, indices: usize, step: i32, count: u32): void {
  const slots = plan.slots;
  const length = plan.length;
  const valueStep = step * (sizeof<V>() / 4);
  // The skip index alone, of those out of range, leaves this 0.
  let strays: u32 = 0;
  for (; count > 0; count -= 4) {
    for (let i: u32 = 0; unrolled(i < 4); i++) {
      const index = load<u32>(indices);
      if (index >= length) strays |= ~index;
      else inline.always(combine<V>(plan, op, slots + index * sizeof<V>(), load<V>(values)));
      values += valueStep;
      indices += step;
    }
  }
  if (strays !== 0) raise(plan.faults, FAULT.index);
}

/** For f32. Vector instructions leave the other registers free, so that more loads are under way at once. */
function keepFloatExtremes(plan: Scatter, op: u32, values: usize, indices: usize, step: i32, count: u32): void {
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

/** `memory.copy` is a call, which costs more than a short row. */
function copyRow(target: usize, source: usize, bytes: u32): void {
  let at: u32 = 0;
  for (; at + 16 <= bytes; at += 16) v128.store(target + at, v128.load(source + at));
  for (; at + 4 <= bytes; at += 4) store<u32>(target + at, load<u32>(source + at));
  for (; at < bytes; at++) store<u8>(target + at, load<u8>(source + at));
}

/** The lesser of two numbers in the top bits of words, or the greater. NaN counts as the infinity that loses. */
function extreme(a: i64, b: i64, type: u32, op: u32): i64 {
  const reversal: i64 = op === OP_MAX ? -1 : 0;
  const infinity = topInfinity(type);
  if (type & TYPE_FLOAT && (a & i64.MAX_VALUE) > infinity) a = infinity | (reversal << 63);
  if (type & TYPE_FLOAT && (b & i64.MAX_VALUE) > infinity) return a;
  return select<i64>(a, b, (orderKey(a, type) ^ reversal) < (orderKey(b, type) ^ reversal));
}

/** Every case. Values of up to 8 bytes are worked on in the top bits of a word. */
function combineEach(plan: Scatter, op: u32, values: usize, indices: usize, step: i32, count: u32): void {
  const bytes = plan.valueBytes;
  const type = plan.type;
  const spare = 64 - 8 * <i64>bytes;
  for (; count > 0; count--, values += (step / 4) * bytes, indices += step) {
    const index = load<u32>(indices);
    const slot = plan.slots + index * bytes;
    if (index >= plan.length) {
      if (index !== NONE) raise(plan.faults, FAULT.index);
    } else if (op === OP_LAST) {
      copyRow(slot, values, bytes);
    } else if (op === OP_SUM) {
      // Only sums of 32 bits come here.
      const start = type & TYPE_SIGNED ? <i64>load<i32>(slot) - i32.MIN_VALUE : <i64>load<u32>(slot);
      const term = type & TYPE_SIGNED ? <i64>load<i32>(values) : <i64>load<u32>(values);
      if ((start + term) >> 32 !== 0 && !(type & TYPE_WRAPS)) store<u32>(plan.spilled, 1);
      store<u32>(slot, load<u32>(slot) + <u32>term);
    } else {
      const value = load<i64>(values) << spare;
      const held = loadSized(slot, bytes) << spare;
      storeSized(slot, (op === OP_OR ? value | held : extreme(value, held, type, op)) >> spare, bytes);
    }
  }
}

/** Takes the leading fours of the records if this is a common case, and says whether it was. */
function combineFours(plan: Scatter, op: u32, values: usize, indices: usize, step: i32, count: u32): bool {
  const type = plan.type;
  if (plan.valueBytes === 8 && op === OP_LAST) {
    inline.always(combineAll<u64>(plan, OP_LAST, values, indices, step, count));
  } else if (plan.valueBytes !== 4) {
    return false;
  } else if (op === OP_LAST) {
    inline.always(combineAll<u32>(plan, OP_LAST, values, indices, step, count));
  } else if (op === OP_OR) {
    inline.always(combineAll<u32>(plan, OP_OR, values, indices, step, count));
  } else if (type & TYPE_FLOAT) {
    keepFloatExtremes(plan, op, values, indices, step, count);
  } else if (op === OP_MIN) {
    if (type & TYPE_SIGNED) inline.always(combineAll<i32>(plan, OP_MIN, values, indices, step, count));
    else inline.always(combineAll<u32>(plan, OP_MIN, values, indices, step, count));
  } else if (op === OP_MAX) {
    if (type & TYPE_SIGNED) inline.always(combineAll<i32>(plan, OP_MAX, values, indices, step, count));
    else inline.always(combineAll<u32>(plan, OP_MAX, values, indices, step, count));
  } else if (type & TYPE_WRAPS) {
    inline.always(combineAll<u32>(plan, OP_SUM, values, indices, step, count));
  } else if (type & TYPE_SIGNED) {
    inline.always(combineAll<i32>(plan, OP_CHECKED_SUM, values, indices, step, count));
  } else {
    inline.always(combineAll<u32>(plan, OP_CHECKED_SUM, values, indices, step, count));
  }
  return true;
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
  if (op === OP_FIRST) {
    step = -step;
    op = OP_LAST;
  }
  const fours = (end - begin) & ~3;
  const done = combineFours(plan, op, values, indices, step, fours) ? fours : 0;
  combineEach(plan, op, values + done * (step / 4) * plan.valueBytes, indices + done * step, step, end - begin - done);
}

export function startSlots(begin: u32, end: u32, _workspace: usize, address: usize): void {
  const plan = changetype<Scatter>(address);
  const start = begin * plan.valueBytes;
  const bytes = (end - begin) * plan.valueBytes;
  if (plan.into === 0) memory.fill(plan.slots + start, 0, bytes);
  else if (plan.into !== plan.slots) memory.copy(plan.slots + start, plan.into + start, bytes);
}

export function scatter(begin: u32, end: u32, _workspace: usize, address: usize, op: u32): void {
  const plan = changetype<Scatter>(address);
  combineRecords(plan, op, plan.values, plan.indices, 4, plan.count, begin, end);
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
