import { biasOf, flipOf, fromKeys, lastKey, magnitudeOf, toKeys } from "./order";
import { FAULT_INDEX, OP_FIRST, OP_LAST, OP_MAX, OP_MIN, OP_OR, OP_SUM, TYPE_BYTES } from "./shared";
import { NONE, raise, wordAt } from "./words";

/** Combines value `i` into its slot. Returns whether its index is a fault. */
function combine<V>(op: u32, values: usize, indices: usize, i: u32, out: usize, slots: u32): bool {
  const index = wordAt(indices, i);
  if (index >= slots) return index !== NONE;
  const slot = out + index * sizeof<V>();
  const value = load<V>(values + i * sizeof<V>());
  store<V>(slot, op === OP_SUM ? load<V>(slot) + value : op === OP_OR ? load<V>(slot) | value : value);
  return false;
}

/** Inlined with a constant `op`. The first value wins by coming last. */
function combineAll<V>(op: u32, values: usize, indices: usize, count: u32, out: usize, slots: u32): bool {
  const step: u32 = op === OP_FIRST ? -1 : 1;
  let i: u32 = op === OP_FIRST ? count - 1 : 0;
  let faulty = false;
  for (; count >= 4; count -= 4, i += 4 * step) {
    if (combine<V>(op, values, indices, i, out, slots)) faulty = true;
    if (combine<V>(op, values, indices, i + step, out, slots)) faulty = true;
    if (combine<V>(op, values, indices, i + 2 * step, out, slots)) faulty = true;
    if (combine<V>(op, values, indices, i + 3 * step, out, slots)) faulty = true;
  }
  for (; count > 0; count--, i += step) {
    if (combine<V>(op, values, indices, i, out, slots)) faulty = true;
  }
  return faulty;
}

function keepExtremes(type: u32, op: u32, values: usize, indices: usize, count: u32, out: usize, slots: u32): bool {
  const magnitude = magnitudeOf<u32>(type);
  const flip = flipOf<u32>(type, op === OP_MAX);
  const bias = biasOf<u32>(type);
  const identity = lastKey(bias);
  let faulty = false;
  for (let i: u32 = 0; i < count; i++) {
    const index = wordAt(indices, i);
    if (index < slots) {
      const value = i32x4.min_u(toKeys<u32>(v128.load32_zero(values + 4 * i), magnitude, flip, bias), identity);
      const held = toKeys<u32>(v128.load32_zero(out + 4 * index), magnitude, flip, bias);
      v128.store32_lane(out + 4 * index, fromKeys<u32>(i32x4.min_u(value, held), magnitude, flip, bias), 0);
    } else if (index !== NONE) {
      faulty = true;
    }
  }
  return faulty;
}

function pick<V>(op: u32, values: usize, indices: usize, count: u32, out: usize, slots: u32): bool {
  if (op === OP_FIRST) return inline.always(combineAll<V>(OP_FIRST, values, indices, count, out, slots));
  return inline.always(combineAll<V>(OP_LAST, values, indices, count, out, slots));
}

/** Combines values `begin` to `end` with what `out` holds. */
export function scatter(
  type: u32,
  op: u32,
  values: usize,
  indices: usize,
  begin: u32,
  end: u32,
  out: usize,
  slots: u32,
  faults: usize,
): void {
  const count = end - begin;
  values += begin * (type & TYPE_BYTES);
  indices += begin * 4;
  let faulty: bool;
  if (op === OP_MIN || op === OP_MAX) faulty = keepExtremes(type, op, values, indices, count, out, slots);
  else if (op === OP_SUM) faulty = inline.always(combineAll<u32>(OP_SUM, values, indices, count, out, slots));
  else if (op === OP_OR) faulty = inline.always(combineAll<u32>(OP_OR, values, indices, count, out, slots));
  else if ((type & TYPE_BYTES) === 4) faulty = pick<u32>(op, values, indices, count, out, slots);
  else faulty = pick<u64>(op, values, indices, count, out, slots);
  if (faulty) raise(faults, FAULT_INDEX);
}
