// Loads, stores and compares numbers of any type.
import { TYPE_BYTES, TYPE_FLOAT, TYPE_SIGNED } from "../shared";
import { unrolled } from "../words";

/** A wider load would have to wait for an earlier store to these bytes. */
export function loadSized(source: usize, bytes: u32): i64 {
  if (bytes === 4) return load<u32>(source);
  if (bytes === 8) return load<i64>(source);
  return bytes === 2 ? load<u16>(source) : load<u8>(source);
}

export function storeSized(target: usize, value: i64, bytes: u32): void {
  if (bytes === 4) store<u32>(target, <u32>value);
  else if (bytes === 8) store<i64>(target, value);
  else if (bytes === 2) store<u16>(target, <u16>value);
  else store<u8>(target, <u8>value);
}

/** This and `orderKey` hold a number in the top bits of an i64. */
export function topInfinity(type: u32): i64 {
  return (type & TYPE_BYTES) === 4 ? 0x7f80000000000000 : 0x7ff0000000000000;
}

/** A signed number in the same order, in which −0 is below +0. It also turns such a key back into the number. */
export function orderKey(number: i64, type: u32): i64 {
  if (type & TYPE_FLOAT) return number ^ ((number >> 63) >>> 1);
  return type & TYPE_SIGNED ? number : number ^ i64.MIN_VALUE;
}

/** Of four numbers of 64 bits. */
export function lowWords(a: v128, b: v128): v128 {
  return v128.shuffle<u32>(a, b, 0, 2, 4, 6);
}

export function highWords(a: v128, b: v128): v128 {
  return v128.shuffle<u32>(a, b, 1, 3, 5, 7);
}

/** Two floats as doubles. */
export function loadDoubles<F>(values: usize): v128 {
  return sizeof<F>() === 4 ? f64x2.promote_low_f32x4(v128.load64_zero(values)) : v128.load(values);
}

/** Gives the address of these values with at least 32 bits each: their own, or `room`, where it extends them. */
export function atLeastWords(values: usize, type: u32, length: u32, room: usize): usize {
  if (type & 12) return values;
  const mask = i32x4.splat(type & TYPE_SIGNED ? -1 : (1 << (8 * (type & TYPE_BYTES))) - 1);
  const step = 8 * (type & TYPE_BYTES);
  for (let target = room; target < room + 4 * length; target += 32, values += step) {
    const shorts = type & 1 ? v128.load8x8_s(values) : v128.load(values);
    v128.store(target, v128.and(i32x4.extend_low_i16x8_s(shorts), mask));
    v128.store(target + 16, v128.and(i32x4.extend_high_i16x8_s(shorts), mask));
  }
  return room;
}

/** Writes integers less `first` as words. Those that are negative, or above their lane's limit, become that limit. */
export function clampToWords(values: usize, type: u32, length: u32, first: i64, limits: v128, words: usize): void {
  const end = words + 4 * length;
  if (type & 8) {
    const firsts = i64x2.splat(first);
    do {
      for (let i: u32 = 0; unrolled(i < 2); i++) {
        const a = i64x2.sub(v128.load(values + 32 * i), firsts);
        const b = i64x2.sub(v128.load(values + 32 * i + 16), firsts);
        const fits = i32x4.eq(highWords(a, b), i32x4.splat(0));
        v128.store(words + 16 * i, i32x4.min_u(v128.or(lowWords(a, b), v128.andnot(limits, fits)), limits));
      }
      words += 32;
      values += 64;
    } while (words < end);
    return;
  }
  const firsts = i32x4.splat(<u32>first);
  for (values = atLeastWords(values, type, length, words); words < end; words += 32, values += 32) {
    v128.store(words, i32x4.min_u(i32x4.sub(v128.load(values), firsts), limits));
    v128.store(words + 16, i32x4.min_u(i32x4.sub(v128.load(values + 16), firsts), limits));
  }
}
