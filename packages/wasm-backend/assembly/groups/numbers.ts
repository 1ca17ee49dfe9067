// Loads, stores and compares numbers of any type.
import { TYPE_BYTES, TYPE_FLOAT, TYPE_SIGNED } from "../shared";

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

/**
 * The same for the numbers of bins, less `first`, as words. One of 64 bits that does not fit becomes a word that is no
 * bin's number either.
 */
export function binWords(values: usize, type: u32, length: u32, room: usize, first: i64): usize {
  const end = room + 4 * length;
  if (type & 8) {
    const firsts = i64x2.splat(first);
    const most = i32x4.splat(i32.MAX_VALUE);
    for (let target = room; target < end; target += 16, values += 32) {
      const a = i64x2.sub(v128.load(values), firsts);
      const b = i64x2.sub(v128.load(values + 16), firsts);
      const fits = i32x4.eq(v128.shuffle<u32>(a, b, 1, 3, 5, 7), i32x4.splat(0));
      v128.store(target, i32x4.min_u(v128.or(v128.shuffle<u32>(a, b, 0, 2, 4, 6), v128.not(fits)), most));
    }
    return room;
  }
  values = atLeastWords(values, type, length, room);
  if (first === 0) return values;
  const firsts = i32x4.splat(<u32>first);
  for (let target = room; target < end; target += 16, values += 16) {
    v128.store(target, i32x4.sub(v128.load(values), firsts));
  }
  return room;
}
