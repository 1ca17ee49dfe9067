// For threads, a long scatter is first partitioned, stably, into records of index and value by the high bits of the
// index. Each bucket then has slots of its own, which also fit in the cache.
import { biasOf, flipOf, fromKeys, lastKey, magnitudeOf, toKeys } from "./order";
import { appendRecord } from "./partition";
import { BUCKET_GAP, FAULT_INDEX, OP_FIRST, OP_LAST, OP_MAX, OP_MIN, OP_OR, OP_SUM, TYPE_BYTES } from "./shared";
import { NONE, raise, setWord, wordAt } from "./words";

const RECORD_BYTES: u32 = 8;

/** Twin of `describeScatter` in src/drivers/scatter.ts. */
@unmanaged
class Scatter {
  type: u32;
  op: u32;
  values: usize;
  indices: usize;
  count: u32;
  /** 0 for zeros. */
  into: usize;
  out: usize;
  slots: u32;
  faults: usize;

  // The partition. Its last bucket takes the indices that are out of range.
  shift: u32;
  buckets: u32;
  tileRecords: u32;
  /** One word for each bucket of each tile: its count, then its cursor. */
  tables: usize;
  tableBytes: u32;
  records: usize;
}

function combine<V>(op: u32, valueAt: usize, indexAt: usize, out: usize, slots: u32, faults: usize): void {
  const index = load<u32>(indexAt);
  if (index < slots) {
    const slot = out + index * sizeof<V>();
    const value = load<V>(valueAt);
    store<V>(slot, op === OP_SUM ? load<V>(slot) + value : op === OP_OR ? load<V>(slot) | value : value);
  } else if (index !== NONE) {
    raise(faults, FAULT_INDEX);
  }
}

/** Inlined with a constant `op`. `step` is the bytes from one index to the next, and may be negative. */
function combineAll<V>(plan: Scatter, op: u32, values: usize, indices: usize, step: i32, count: u32): void {
  const out = plan.out;
  const slots = plan.slots;
  const faults = plan.faults;
  const valueStep = step * (sizeof<V>() / 4);
  for (; count >= 4; count -= 4) {
    // unrolled
    for (let _: u32 = 0; _ < 4; _++) {
      combine<V>(op, values, indices, out, slots, faults);
      values += valueStep;
      indices += step;
    }
  }
  for (; count > 0; count--, values += valueStep, indices += step) combine<V>(op, values, indices, out, slots, faults);
}

/** The first value wins by coming last. */
function pick<V>(plan: Scatter, op: u32, values: usize, indices: usize, step: i32, count: u32): void {
  const start = op === OP_FIRST ? (count - 1) * step : 0;
  const first = values + start * (sizeof<V>() / 4);
  inline.always(combineAll<V>(plan, OP_LAST, first, indices + start, op === OP_FIRST ? -step : step, count));
}

function keepExtremes(plan: Scatter, values: usize, indices: usize, step: i32, count: u32): void {
  const magnitude = magnitudeOf<u32>(plan.type);
  const flip = flipOf<u32>(plan.type, plan.op === OP_MAX);
  const bias = biasOf<u32>(plan.type);
  const identity = lastKey(bias);
  const out = plan.out;
  const slots = plan.slots;
  for (; count > 0; count--, values += step, indices += step) {
    const index = load<u32>(indices);
    if (index < slots) {
      const value = i32x4.min_u(toKeys<u32>(v128.load32_zero(values), magnitude, flip, bias), identity);
      const held = toKeys<u32>(v128.load32_zero(out + 4 * index), magnitude, flip, bias);
      v128.store32_lane(out + 4 * index, fromKeys<u32>(i32x4.min_u(value, held), magnitude, flip, bias), 0);
    } else if (index !== NONE) {
      raise(plan.faults, FAULT_INDEX);
    }
  }
}

/** Gives slots `first` to `end` their starting values, and then the values whose indices lie among them. */
function fillSlots(plan: Scatter, first: u32, end: u32, values: usize, indices: usize, step: i32, count: u32): void {
  const op = plan.op;
  const bytes = plan.type & TYPE_BYTES;
  if (plan.into === 0) memory.fill(plan.out + first * bytes, 0, (end - first) * bytes);
  else memory.copy(plan.out + first * bytes, plan.into + first * bytes, (end - first) * bytes);

  if (op === OP_MIN || op === OP_MAX) {
    // The zeros take no part, so each slot that is hit starts from one of its own values.
    if (plan.into === 0) pick<u32>(plan, OP_LAST, values, indices, step, count);
    keepExtremes(plan, values, indices, step, count);
  } else if (op === OP_SUM) {
    inline.always(combineAll<u32>(plan, OP_SUM, values, indices, step, count));
  } else if (op === OP_OR) {
    inline.always(combineAll<u32>(plan, OP_OR, values, indices, step, count));
  } else if (bytes === 4) {
    pick<u32>(plan, op, values, indices, step, count);
  } else {
    pick<u64>(plan, op, values, indices, step, count);
  }
}

export function scatter(address: usize): void {
  const plan = changetype<Scatter>(address);
  fillSlots(plan, 0, plan.slots, plan.values, plan.indices, 4, plan.count);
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

export function scatterBuckets(begin: u32, end: u32, _workspace: usize, address: usize, bucketStarts: usize): void {
  const plan = changetype<Scatter>(address);
  for (let bucket = begin; bucket < end; bucket++) {
    const start = wordAt(bucketStarts, bucket);
    const records = plan.records + start * RECORD_BYTES + bucket * BUCKET_GAP;
    const first = min(bucket << plan.shift, plan.slots);
    const last = min((bucket + 1) << plan.shift, plan.slots);
    fillSlots(plan, first, last, records + 4, records, RECORD_BYTES, wordAt(bucketStarts, bucket + 1) - start);
  }
}
