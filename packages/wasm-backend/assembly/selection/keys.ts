// Maps an element of any type to a key in the order of a sort: (bits ^ flip ^ magnitude if negative) − bias.
// Keys are signed, since vectors compare 64-bit lanes only so. A scalar key has the element at the top of an i64.
import { TYPE_BYTES, TYPE_FLOAT, TYPE_SIGNED } from "../shared";

/** The bits of a scalar key below its element. */
export function spareBits(type: u32): i64 {
  return 64 - 8 * (type & TYPE_BYTES);
}

export function usedBits(type: u32): i64 {
  return -1 << spareBits(type);
}

export function magnitudeOf(type: u32): i64 {
  return type & TYPE_FLOAT ? usedBits(type) & i64.MAX_VALUE : 0;
}

export function flipOf(type: u32, descending: bool): i64 {
  const sign = type & (TYPE_SIGNED | TYPE_FLOAT) ? 0 : i64.MIN_VALUE;
  return descending ? sign ^ usedBits(type) : sign;
}

/** The number of NaNs of one sign, which wraps those with a sign bit round to follow the others. */
export function biasOf(type: u32, descending: bool): i64 {
  const exponentBits: i64 = type & 8 ? 11 : type & 4 ? 8 : 5;
  const bias = (i64.MAX_VALUE >> exponentBits) & magnitudeOf(type);
  return descending ? -bias : bias;
}

export function keyOf(bits: i64, magnitude: i64, flip: i64, bias: i64): i64 {
  return (bits ^ flip ^ ((bits >> 63) & magnitude)) - bias;
}

export function keyAt(address: usize, spare: i64, magnitude: i64, flip: i64, bias: i64): i64 {
  return keyOf(load<i64>(address) << spare, magnitude, flip, bias);
}

/** Repeats the top of a scalar in every lane. */
export function splatTop<T>(scalar: i64): v128 {
  return v128.splat<T>(<T>(scalar >> (64 - 8 * sizeof<T>())));
}

export function keysAt<T>(address: usize, magnitude: v128, flip: v128, bias: v128): v128 {
  const bits = v128.load(address);
  const inverted = v128.and(v128.lt<T>(bits, i32x4.splat(0)), magnitude);
  return v128.sub<T>(v128.xor(v128.xor(bits, flip), inverted), bias);
}
