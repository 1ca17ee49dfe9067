// What a sort is to do, and the records that it moves.
//
// A record R is an unsigned key K, then the payload if there is one: <u32, u32>, <u32, u64>, <u64, u64> or <u64, v128>.
// Keys are rotated so that the bits to compare are the highest.
import { biasOf, flipOf, fromKeys, magnitudeOf, toKeys } from "./order";
import { storeInterleaved, storeWords } from "./words";

@unmanaged
export class SortPlan {
  type: u32;
  descending: bool;
  rotation: u32;
  /** Low bits of a record's key that are not compared. */
  ignoredBits: u32;
  keys: usize;
  /** 0: each key's position. */
  payloads: usize;
  /** Either may be 0. */
  keysOut: usize;
  payloadsOut: usize;
  /** Segments, and the count that cuts them. */
  offsets: usize;
  segments: u32;
  count: u32;

  // One partition of the range that starts at `start`.
  start: u32;
  length: u32;
  tileRecords: u32;
  tiles: usize;
  /** A key's digit is (key − base) >> shift. */
  base: u64;
  shift: u32;
  /** The lowest bit that decides the order: of a measured key, or else of a key that is not rotated. */
  lowestBit: u32;
  buckets: u32;
  bucketOfDigit: usize;
  bucketStarts: usize;
  records: usize;
}

function rotateRight<K>(keys: v128, bits: u32): v128 {
  return v128.or(v128.shr<K>(keys, bits), v128.shl<K>(keys, -bits));
}

/** With descending keys the NaNs come first. */
export function sortBias<K>(plan: SortPlan): v128 {
  return plan.descending ? v128.neg<K>(biasOf<K>(plan.type)) : biasOf<K>(plan.type);
}

/** Makes records of `length` elements from `first` on. It may write 32 bytes too many. */
export function encode<K, R>(plan: SortPlan, first: u32, length: u32, records: usize): void {
  const magnitude = magnitudeOf<K>(plan.type);
  const flip = flipOf<K>(plan.type, plan.descending);
  const bias = sortBias<K>(plan);
  const rotation = plan.rotation;
  const source = plan.keys;
  const payloads = plan.payloads;
  const step: u32 = 16 / sizeof<K>();
  let positions = i32x4.add(i32x4.splat(first), i32x4(0, 1, 2, 3));
  for (let i = first; i < first + length; i += step, records += step * sizeof<R>()) {
    let keys = toKeys<K>(v128.load(source + i * sizeof<K>()), magnitude, flip, bias);
    if (rotation !== 0) keys = rotateRight<K>(keys, rotation);
    if (sizeof<R>() === sizeof<K>()) {
      v128.store(records, keys);
      continue;
    }
    const words = payloads !== 0 ? v128.load(payloads + 4 * i) : positions;
    positions = i32x4.add(positions, i32x4.splat(step));
    if (sizeof<K>() === 4) {
      storeInterleaved(records, keys, words);
    } else {
      const wide = i64x2.extend_low_i32x4_u(words);
      v128.store(records, v128.shuffle<u64>(keys, wide, 0, 2));
      v128.store(records + 16, v128.shuffle<u64>(keys, wide, 1, 3));
    }
  }
}

/** Writes `length` records to the outputs from `first` on. */
export function decode<K, R>(plan: SortPlan, first: u32, length: u32, records: usize): void {
  const magnitude = magnitudeOf<K>(plan.type);
  const flip = flipOf<K>(plan.type, plan.descending);
  const bias = sortBias<K>(plan);
  const rotation = plan.rotation;
  const keysOut = plan.keysOut;
  const payloadsOut = plan.payloadsOut;
  const step: u32 = 16 / sizeof<K>();
  const end = first + length;
  for (let i = first; i < end; i += step, records += step * sizeof<R>()) {
    let keys = v128.load(records);
    if (sizeof<R>() !== sizeof<K>()) {
      const next = v128.load(records + 16);
      if (sizeof<K>() === 4) {
        storeWords(payloadsOut + 4 * i, v128.shuffle<u32>(keys, next, 1, 3, 5, 7), end - i);
        keys = v128.shuffle<u32>(keys, next, 0, 2, 4, 6);
      } else {
        storeWords(payloadsOut + 4 * i, v128.shuffle<u32>(keys, next, 2, 6, 3, 7), min(end - i, step));
        keys = v128.shuffle<u64>(keys, next, 0, 2);
      }
      if (keysOut === 0) continue;
    }
    if (rotation !== 0) keys = rotateRight<K>(keys, -rotation);
    storeWords(keysOut + i * sizeof<K>(), fromKeys<K>(keys, magnitude, flip, bias), (end - i) * (sizeof<K>() / 4));
  }
}
