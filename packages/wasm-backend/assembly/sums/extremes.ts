// Minima and maxima. A maximum is the minimum of keys in reversed order, and NaNs have keys above the identity's.
// The running total is held as an element at `state`, which has room for a vector.
import { fromKeys, toKeys } from "../order";
import { biasOf, flipOf, magnitudeOf, spareBits } from "../selection/keys";
import { leastKey } from "../selection/leastKey";
import { TYPE_BYTES, TYPE_FLOAT, TYPE_SIGNED } from "../shared";
import { keepWords, lastWord, prefixMinima, storeWords } from "../words";

/** The three numbers of order.ts, for one type and direction. Each is repeated for every element that fits 64 bits. */
@unmanaged
export class Order {
  magnitude: u64;
  flip: u64;
  bias: u64;
  identity: u64;
}

function maskOf(bytes: u32): u64 {
  return u64.MAX_VALUE >> (64 - 8 * bytes);
}

export function describeOrder(order: Order, type: u32, isMax: bool): void {
  const mask = maskOf(type & TYPE_BYTES);
  const ones = u64.MAX_VALUE / mask;
  const magnitude = ones * (mask >> 1);
  const sign: u64 = type & (TYPE_SIGNED | TYPE_FLOAT) ? ~magnitude : 0;
  order.flip = isMax ? ~sign : sign;
  order.magnitude = type & TYPE_FLOAT ? magnitude : 0;
  order.bias = type & TYPE_FLOAT ? ones * (mask >> (type & 4 ? 9 : 12)) : 0;
  // A float's is an infinity, which has no bit of the significand set.
  order.identity = type & TYPE_FLOAT ? ~order.bias & (isMax ? -1 : magnitude) : ~order.flip;
}

export function storeElement(target: usize, bits: u64, bytes: u32): void {
  if (bytes === 8) store<u64>(target, bits);
  else if (bytes === 4) store<u32>(target, <u32>bits);
  else if (bytes === 2) store<u16>(target, <u16>bits);
  else store<u8>(target, <u8>bits);
}

/**
 * Takes 32-bit values into `total`, which is in every lane, and writes their inclusive prefixes unless `out` is 0.
 * Returns the new total in the same form.
 */
export function scanWordExtremes(order: Order, total: v128, values: usize, length: u32, out: usize): v128 {
  const magnitude = i64x2.splat(order.magnitude);
  const flip = i64x2.splat(order.flip);
  const bias = i64x2.splat(order.bias);
  const start = toKeys<u32>(total, magnitude, flip, bias);
  let least = start;
  if (out === 0) {
    for (; length > 4; length -= 4, values += 16) {
      least = i32x4.min_u(least, toKeys<u32>(v128.load(values), magnitude, flip, bias));
    }
    least = i32x4.min_u(least, keepWords(toKeys<u32>(v128.load(values), magnitude, flip, bias), length, start));
    return fromKeys<u32>(lastWord(prefixMinima(least)), magnitude, flip, bias);
  }
  for (let i: u32 = 0; i < length; i += 4) {
    let keys = toKeys<u32>(v128.load(values + 4 * i), magnitude, flip, bias);
    if (length - i < 4) keys = keepWords(keys, length - i, start);
    const minima = prefixMinima(keys);
    storeWords(out + 4 * i, fromKeys<u32>(i32x4.min_u(least, minima), magnitude, flip, bias), length - i);
    least = i32x4.min_u(least, lastWord(minima));
  }
  return fromKeys<u32>(least, magnitude, flip, bias);
}

/** Elements have 8, 16 or 64 bits, so only those of 64 can be floats. */
function keyOf(bits: u64, magnitude: u64, flip: u64, bias: u64): u64 {
  return (bits ^ ((<i64>bits >> 63) & magnitude) ^ flip) - bias;
}

function scanEach(order: Order, bytes: u32, state: usize, values: usize, length: u32, out: usize): void {
  const mask = maskOf(bytes);
  const magnitude = order.magnitude;
  const flip = order.flip;
  const bias = order.bias;
  let best = load<u64>(state);
  let least = keyOf(best, magnitude, flip, bias) & mask;
  for (let at: usize = 0; at < bytes * length; at += bytes) {
    const bits = load<u64>(values + at);
    const key = keyOf(bits, magnitude, flip, bias) & mask;
    if (key < least) {
      best = bits;
      least = key;
    }
    if (out !== 0) storeElement(out + at, best, bytes);
  }
  store<u64>(state, best);
}

/** The least or greatest of one or more values, or for floats that are all NaN either one of them or the identity. */
function extremeOf(values: usize, length: u32, type: u32, isMax: bool): i64 {
  const magnitude = magnitudeOf(type);
  const flip = flipOf(type, isMax);
  const bias = biasOf(type, false);
  const ordered = (leastKey(values, length, type, magnitude, flip, bias, true) + bias) ^ flip;
  return (ordered ^ ((ordered >> 63) & magnitude)) >> spareBits(type);
}

/** Takes the values into the total, and writes their inclusive prefixes unless `out` is 0. `room` holds an element. */
export function addExtremes(
  order: Order,
  state: usize,
  values: usize,
  length: u32,
  type: u32,
  isMax: bool,
  out: usize,
  room: usize,
): void {
  const bytes = type & TYPE_BYTES;
  if (out === 0 && length * bytes > 128) {
    store<i64>(room, extremeOf(values, length, type, isMax));
    values = room;
    length = 1;
  }
  if (bytes === 4) v128.store(state, scanWordExtremes(order, v128.load32_splat(state), values, length, out));
  else scanEach(order, bytes, state, values, length, out);
}
