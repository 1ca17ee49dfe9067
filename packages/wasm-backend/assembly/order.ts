// Maps numbers of any type, one to one, to unsigned keys in the same order. K is u32 or u64.
// Loops work out the three vectors (magnitude, flip, bias) once, since engines do not all hoist them.
import { TYPE_FLOAT, TYPE_SIGNED } from "./shared";

export function splat<K>(value: u64): v128 {
  return sizeof<K>() === 4 ? i32x4.splat(<u32>value) : i64x2.splat(value);
}

function signBit<K>(): u64 {
  return (<u64>1) << (8 * sizeof<K>() - 1);
}

/** The bits that a negative number inverts. */
export function magnitudeOf<K>(type: u32): v128 {
  return splat<K>(type & TYPE_FLOAT ? signBit<K>() - 1 : 0);
}

/** The bits that every number inverts. */
export function flipOf<K>(type: u32, reversed: bool): v128 {
  const sign: u64 = type & (TYPE_SIGNED | TYPE_FLOAT) ? signBit<K>() : 0;
  return splat<K>(reversed ? ~sign : sign);
}

/** The number of NaNs of one sign. Subtracting it wraps the NaNs that come first round to the end. */
export function biasOf<K>(type: u32): v128 {
  return splat<K>(type & TYPE_FLOAT ? ((<u64>1) << (sizeof<K>() === 4 ? 23 : 52)) - 1 : 0);
}

/** The greatest 32-bit key that is not a NaN's: the identity of a minimum that skips NaN. */
export function lastKey(bias: v128): v128 {
  return v128.not(i32x4.add(bias, bias));
}

function invertNegatives<K>(numbers: v128, magnitude: v128): v128 {
  const negative = sizeof<K>() === 4 ? i32x4.shr_s(numbers, 31) : i64x2.lt_s(numbers, i64x2.splat(0));
  return v128.xor(numbers, v128.and(negative, magnitude));
}

export function toKeys<K>(numbers: v128, magnitude: v128, flip: v128, bias: v128): v128 {
  return v128.sub<K>(v128.xor(invertNegatives<K>(numbers, magnitude), flip), bias);
}

export function fromKeys<K>(keys: v128, magnitude: v128, flip: v128, bias: v128): v128 {
  return invertNegatives<K>(v128.xor(v128.add<K>(keys, bias), flip), magnitude);
}
