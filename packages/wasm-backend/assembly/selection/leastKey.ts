// The least key in a range of elements. Loads may overlap, since taking an element twice changes nothing.
import { TYPE_BYTES, TYPE_FLOAT } from "../shared";
import { unrolled } from "../words";
import { keyAt, keyOf, keysAt, spareBits, splatTop } from "./keys";

/** `T` is a signed integer or a float. */
function least<T>(a: v128, b: v128): v128 {
  if (isFloat<T>()) return v128.pmin<T>(a, b);
  if (sizeof<T>() === 8) return v128.bitselect(b, a, i64x2.gt_s(a, b));
  return v128.min<T>(a, b);
}

/** The least lane, at the top of an i64. */
function leastLane<T>(vector: v128): i64 {
  let best = least<T>(vector, v128.shuffle<u64>(vector, vector, 1, 0));
  for (let i: u32 = 0; unrolled(i < 3); i++) {
    if (<usize>(4 >> i) >= sizeof<T>()) best = least<T>(best, i64x2.shr_u(best, 32 >> i));
  }
  return i64x2.extract_lane(best, 0) << (64 - 8 * sizeof<T>());
}

/** Right for any type, and slowest. */
function leastByKeys<T>(source: usize, last: usize, magnitude: i64, flip: i64, bias: i64): i64 {
  const magnitudes = splatTop<T>(magnitude);
  const flips = splatTop<T>(flip);
  const biases = splatTop<T>(bias);
  let best = keysAt<T>(last, magnitudes, flips, biases);
  for (let at = source; at < last; at += 32) {
    const second = keysAt<T>(min(at + 16, last), magnitudes, flips, biases);
    best = least<T>(best, least<T>(keysAt<T>(at, magnitudes, flips, biases), second));
  }
  return leastLane<T>(best);
}

/**
 * Compares numbers as they are, once `flips` has given their order its direction. A float that is NaN makes the result
 * −1, unless it `skipsNaN`. It is inlined with a constant for that.
 */
function leastNumber<T>(source: usize, last: usize, flips: v128, skipsNaN: bool): i64 {
  const ends = v128.xor(v128.load(last), flips);
  let best = skipsNaN ? least<T>(v128.splat<T>(<T>Infinity), ends) : ends;
  const start = best;
  // A sum finds NaN in one operation. Infinities of both signs give a false alarm, which only costs time.
  let sum = v128.load(last);
  let at = source;
  for (; at + 48 <= last; at += 64) {
    const a = v128.load(at);
    const b = v128.load(at, 16);
    const c = v128.load(at, 32);
    const d = v128.load(at, 48);
    // `least` passes over a NaN only in its second argument.
    const first = skipsNaN ? least<T>(start, v128.xor(a, flips)) : v128.xor(a, flips);
    const third = skipsNaN ? least<T>(start, v128.xor(c, flips)) : v128.xor(c, flips);
    best = least<T>(best, least<T>(least<T>(first, v128.xor(b, flips)), least<T>(third, v128.xor(d, flips))));
    sum = v128.add<T>(sum, v128.add<T>(v128.add<T>(a, b), v128.add<T>(c, d)));
  }
  for (; at < last; at += 16) {
    best = least<T>(best, v128.xor(v128.load(at), flips));
    sum = v128.add<T>(sum, v128.load(at));
  }
  if (isFloat<T>() && !skipsNaN && v128.any_true(v128.ne<T>(sum, sum))) return -1;
  return leastLane<T>(best);
}

function leastOfAll<T>(source: usize, last: usize, flips: v128): i64 {
  return inline.always(leastNumber<T>(source, last, flips, false));
}

/** `T` is the float, and `Bits` the integer of its size. */
function leastFloat<T, Bits>(source: usize, last: usize, magnitude: i64, flip: i64, bias: i64, skipsNaN: bool): i64 {
  const sign = flip & i64.MIN_VALUE;
  const signs = splatTop<Bits>(sign);
  let bits = skipsNaN ? inline.always(leastNumber<T>(source, last, signs, true)) : leastOfAll<T>(source, last, signs);
  // Float comparisons know neither the order of NaNs nor that of the two zeros. As an integer, −0 is the least of all.
  if (bits === -1) return leastByKeys<Bits>(source, last, magnitude, flip, bias);
  if (bits << 1 === 0) bits = leastOfAll<Bits>(source, last, signs) === i64.MIN_VALUE ? i64.MIN_VALUE : 0;
  return keyOf(bits ^ sign, magnitude, flip, bias);
}

/** Added to an i64 that is within this of zero, it gives the bits of a double from 0 to 2. */
const LIFT: i64 = 1 << 61;

function lifted(source: usize, lifts: v128, inverts: bool): v128 {
  return inverts ? i64x2.sub(lifts, v128.load(source)) : i64x2.add(lifts, v128.load(source));
}

function passesTwo(doubles: v128): bool {
  return v128.any_true(i64x2.shr_u(doubles, 62));
}

/**
 * Positive doubles are in the order of their bits, and the lesser of two takes one instruction where that of two i64
 * takes four. So this lifts the integers, unless one is too large. It is inlined with a constant for `inverts`.
 */
function leastLong(source: usize, last: usize, inverts: bool): i64 {
  const lifts = i64x2.splat(LIFT - <i64>inverts);
  let best = lifted(last, lifts, inverts);
  let anyBits = best;
  if (!passesTwo(anyBits)) {
    let at = source;
    for (; at + 48 <= last; at += 64) {
      const a = lifted(at, lifts, inverts);
      const b = lifted(at + 16, lifts, inverts);
      const c = lifted(at + 32, lifts, inverts);
      const d = lifted(at + 48, lifts, inverts);
      best = f64x2.pmin(best, f64x2.pmin(f64x2.pmin(a, b), f64x2.pmin(c, d)));
      anyBits = v128.or(anyBits, v128.or(v128.or(a, b), v128.or(c, d)));
    }
    for (; at < last; at += 16) {
      best = f64x2.pmin(best, lifted(at, lifts, inverts));
      anyBits = v128.or(anyBits, lifted(at, lifts, inverts));
    }
  }
  return passesTwo(anyBits) ? leastOfAll<i64>(source, last, i64x2.splat(-(<i64>inverts))) : leastLane<f64>(best) - LIFT;
}

/** The greatest i64 if the range is empty. If it `skipsNaN`, it may take NaNs for the last infinity. */
export function leastKey(
  source: usize,
  rows: u32,
  type: u32,
  magnitude: i64,
  flip: i64,
  bias: i64,
  skipsNaN: bool = false,
): i64 {
  const size = type & TYPE_BYTES;
  if (rows * size < 16) {
    let best = i64.MAX_VALUE;
    for (let i: u32 = 0; i < rows; i++)
      best = min(best, keyAt(source + i * size, spareBits(type), magnitude, flip, bias));
    return best;
  }
  const last = source + rows * size - 16;
  if (type & TYPE_FLOAT) {
    if (size === 2) return leastByKeys<i16>(source, last, magnitude, flip, bias);
    if (size === 4) return leastFloat<f32, i32>(source, last, magnitude, flip, bias, skipsNaN);
    return leastFloat<f64, i64>(source, last, magnitude, flip, bias, skipsNaN);
  }
  if (size === 1) return leastOfAll<i8>(source, last, splatTop<i8>(flip));
  if (size === 2) return leastOfAll<i16>(source, last, splatTop<i16>(flip));
  if (size === 4) return leastOfAll<i32>(source, last, splatTop<i32>(flip));
  if (flip === 0) return inline.always(leastLong(source, last, false));
  if (flip === -1) return inline.always(leastLong(source, last, true));
  return leastOfAll<i64>(source, last, splatTop<i64>(flip));
}
