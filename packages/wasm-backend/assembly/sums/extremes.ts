// Minima and maxima. A maximum is the minimum of keys in reversed order, and NaNs have keys above the identity's.
// The running total is held as an element at `state`, which has room for a vector.
import { fromKeys, toKeys } from "../order";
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

/** The best element of each lane, over one or more vectors. */
function reduceLanes(order: Order, bytes: u32, values: usize, end: usize): v128 {
  const magnitude = i64x2.splat(order.magnitude);
  // Lanes of 64 bits can be compared only as signed.
  const flip = i64x2.splat(order.flip ^ ((<u64>(bytes === 8)) << 63));
  const bias = i64x2.splat(order.bias);
  let least = toKeys<u64>(v128.load(values), magnitude, flip, bias);
  for (; values < end; values += 16) {
    const keys = toKeys<u64>(v128.load(values), magnitude, flip, bias);
    if (bytes === 1) least = i8x16.min_u(least, keys);
    else if (bytes === 2) least = i16x8.min_u(least, keys);
    else {
      const isLess = i64x2.lt_s(keys, least);
      // A new best is rare, and this test keeps the next comparison from waiting for the last.
      if (v128.any_true(isLess)) least = v128.bitselect(keys, least, isLess);
    }
  }
  return fromKeys<u64>(least, magnitude, flip, bias);
}

/** Takes the values into the total, and writes their inclusive prefixes unless `out` is 0. `room` holds a vector. */
export function addExtremes(
  order: Order,
  state: usize,
  values: usize,
  length: u32,
  bytes: u32,
  out: usize,
  room: usize,
): void {
  if (bytes === 4) {
    v128.store(state, scanWordExtremes(order, v128.load32_splat(state), values, length, out));
    return;
  }
  const vectorBytes = (length * bytes) & ~15;
  if (out === 0 && vectorBytes > 32) {
    v128.store(room, reduceLanes(order, bytes, values, values + vectorBytes));
    scanEach(order, bytes, state, room, 16 / bytes, 0);
    values += vectorBytes;
    length -= vectorBytes / bytes;
  }
  scanEach(order, bytes, state, values, length, out);
}
