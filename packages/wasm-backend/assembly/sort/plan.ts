// What a sort is to do, and the records that it moves.
//
// Their keys are unsigned, and rotated so that the bits to compare are the highest.
import { biasOf, flipOf, fromKeys, magnitudeOf, toKeys } from "../order";
import { TYPE_BYTES, TYPE_FLOAT } from "../shared";
import { storeInterleaved, storeWords } from "../words";
import { bitLength, KeyRange } from "./digits";

@unmanaged
export class SortPlan {
  /** The keys' type, and the bits to compare. */
  givenType: u32;
  lowBit: u32;
  highBit: u32;
  descending: bool;
  /** How keys are encoded, which `encodeFully` or `encodePlainly` sets. */
  type: u32;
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

  // One pass over the range that starts at `start`.
  start: u32;
  length: u32;
  /** Its measured keys, and the digit that is cut from them. */
  range: KeyRange;
  shift: u32;
  /** The bits of the digit that are kept: all, unless there are two passes. */
  mask: u32;
  digits: u32;
  /** Each tile has a table with a word for each digit: a count, and later a cursor. */
  tileRecords: u32;
  tables: usize;
  tableBytes: u32;
  /** Gets the number of keys before each digit. */
  starts: usize;
  /** Where whole records go, in a bucket for each digit. If it is 0, only payloads move, to their output. */
  buckets: usize;
  /** If not 0, the pass reads pairs of a digit and a payload there, in place of the input. */
  source: usize;
  /** The bytes left between buckets. */
  gap: u32;
  /** Of a record or a payload. Only a counting sort has payloads of more than a word. */
  itemBytes: u32;
  /** Whether to load places before they are written. */
  fetches: bool;
  /** How many of that output's first bytes are staggered. */
  staggeredBytes: u32;
  /** Stands in for `keysOut` where a bucket must be partitioned again. */
  keptKeys: usize;
}

function rotateRight<K>(keys: v128, bits: u32): v128 {
  return v128.or(v128.shr<K>(keys, bits), v128.shl<K>(keys, -bits));
}

/** With descending keys the NaNs come first. */
function sortBias<K>(plan: SortPlan): v128 {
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

export function needsEncoding(plan: SortPlan): bool {
  return (plan.type & TYPE_FLOAT) !== 0 || plan.rotation !== 0;
}

/** Where keys can be read: in the input if `flipAt` is all that they need, or else encoded at `spare`. */
export function keysAt<K>(plan: SortPlan, first: u32, length: u32, spare: usize): usize {
  if (!needsEncoding(plan)) return plan.keys + first * sizeof<K>();
  encode<K, K>(plan, first, length, spare);
  return spare;
}

/** The bits still to invert in what `keysAt` gives. */
export function flipAt<K>(plan: SortPlan): K {
  return needsEncoding(plan) ? 0 : <K>i64x2.extract_lane(flipOf<K>(plan.type, plan.descending), 0);
}

/** Suits any keys. */
export function encodeFully(plan: SortPlan): void {
  const keyBits = 8 * (plan.givenType & TYPE_BYTES);
  plan.type = plan.givenType;
  plan.rotation = plan.highBit % keyBits;
  plan.ignoredBits = keyBits - (plan.highBit - plan.lowBit);
}

/** Takes the keys as whole integers, which passes read straight from the input. `isPlain` tells if that was right. */
export function encodePlainly(plan: SortPlan): void {
  plan.type = plan.givenType & ~TYPE_FLOAT;
  plan.rotation = 0;
  plan.ignoredBits = plan.lowBit;
}

/** Whether the plainly measured keys have no negative float, and no varying bit above those to compare. */
export function isPlain(plan: SortPlan): bool {
  const range = plan.range;
  const anyBits = range.varying | (range.least ^ range.flip);
  if (plan.givenType & TYPE_FLOAT) return bitLength(anyBits) < plan.highBit;
  return bitLength(range.varying) <= plan.highBit;
}

/** Writes `length` records to the outputs from `first` on. `keysOut` may be 0. */
export function decode<K, R>(plan: SortPlan, first: u32, length: u32, records: usize, keysOut: usize): void {
  if (sizeof<R>() === sizeof<K>() && !needsEncoding(plan) && flipAt<K>(plan) === 0) {
    memory.copy(keysOut + first * sizeof<K>(), records, length * sizeof<K>());
    return;
  }
  const magnitude = magnitudeOf<K>(plan.type);
  const flip = flipOf<K>(plan.type, plan.descending);
  const bias = sortBias<K>(plan);
  const rotation = plan.rotation;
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
