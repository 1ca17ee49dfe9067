// The BLAKE3 compression function (O'Connor, Aumasson, Neves and Wilcox-O'Hearn, 2020), for one, four or eight lanes.
// The state is 16 rows in memory, each with one word for every lane.
import { unrolled, wordAt } from "./words";

export const LANES: u32 = 8;
export const ROW: usize = 4 * LANES;

export const IV0: u32 = 0x6a09e667;
export const IV1: u32 = 0xbb67ae85;
export const IV2: u32 = 0x3c6ef372;
export const IV3: u32 = 0xa54ff53a;

/** The message words in order of use, one hex digit each. */
function scheduleOf(round: u32): u64 {
  if (round === 0) return 0x01234567_89abcdef;
  if (round === 1) return 0x263a704d_1bc59ef8;
  if (round === 2) return 0x34acd27e_6590bf81;
  if (round === 3) return 0xa7c9e3df_40b25816;
  if (round === 4) return 0xcd9bfae8_72530164;
  return round === 5 ? 0x9eb58cf1_d30a2647 : 0xbf501986_ea2c347d;
}

function scheduled(round: u32, use: u32): u32 {
  return <u32>(scheduleOf(round) >> (60 - 4 * use)) & 15;
}

/** Where each message word goes for the next round, one hex digit each. */
const NEXT_PLACES: u64 = 0x58026b14_fc39a7de;

/** Loads a row of the message, and leaves it in its place for the next round. */
function takeRow(message: usize, next: usize, use: u32): v128 {
  const row = v128.load(message + use * ROW);
  v128.store(next + (<u32>(NEXT_PLACES >> (60 - 4 * use)) & 15) * ROW, row);
  return row;
}

function rotateBits(x: v128, bits: i32): v128 {
  return v128.or(i32x4.shr_u(x, bits), i32x4.shl(x, 32 - bits));
}

// A swizzle keeps its pattern in a register, where V8 builds a shuffle's anew for each use.
function rotate16(x: v128): v128 {
  return i8x16.swizzle(x, i8x16(2, 3, 0, 1, 6, 7, 4, 5, 10, 11, 8, 9, 14, 15, 12, 13));
}

function rotate8(x: v128): v128 {
  return i8x16.swizzle(x, i8x16(1, 2, 3, 0, 5, 6, 7, 4, 9, 10, 11, 8, 13, 14, 15, 12));
}

/** The quarter-round G on four lanes. It works in memory, because left to itself the engine spills at worse places. */
function quarterRound(state: usize, message: usize, next: usize, step: u32): void {
  // The first four steps mix the columns, and the others the diagonals.
  const skew = step >> 2;
  const rowA = state + (step & 3) * ROW;
  const rowB = state + (4 + ((step + skew) & 3)) * ROW;
  const rowC = state + (8 + ((step + 2 * skew) & 3)) * ROW;
  const rowD = state + (12 + ((step + 3 * skew) & 3)) * ROW;
  let b = v128.load(rowB);
  let a = i32x4.add(i32x4.add(v128.load(rowA), takeRow(message, next, 2 * step)), b);
  let d = rotate16(v128.xor(v128.load(rowD), a));
  let c = i32x4.add(v128.load(rowC), d);
  b = rotateBits(v128.xor(b, c), 12);
  a = i32x4.add(i32x4.add(a, takeRow(message, next, 2 * step + 1)), b);
  v128.store(rowA, a);
  d = rotate8(v128.xor(d, a));
  v128.store(rowD, d);
  c = i32x4.add(c, d);
  v128.store(rowC, c);
  v128.store(rowB, rotateBits(v128.xor(b, c), 7));
}

function halfRound(state: usize, message: usize, next: usize, half: u32): void {
  for (let column: u32 = 0; unrolled(column < 4); column++) {
    inline.always(quarterRound(state, message, next, 4 * half + column));
  }
}

/**
 * With eight lanes, one four mixes while the other's stores land. The rounds must stay a loop. Unrolled they are 18 KB
 * of machine code, which on AMD's Zen 5 runs up to three times slower at about one address in fifty.
 */
function mixLanes(lanes: u32, state: usize, message: usize): void {
  let next = message + 16 * ROW;
  for (let round: u32 = 0; round < 7; round++) {
    for (let half: u32 = 0; unrolled(half < 2); half++) {
      inline.always(halfRound(state, message, next, half));
      if (lanes === 8) inline.always(halfRound(state + 16, message + 16, next + 16, half));
    }
    const used = message;
    message = next;
    next = used;
  }
  for (let word: u32 = 0; unrolled(word < 8); word++) {
    const row = state + word * ROW;
    v128.store(row, v128.xor(v128.load(row), v128.load(row + 8 * ROW)));
    if (lanes === 8) v128.store(row + 16, v128.xor(v128.load(row + 16), v128.load(row + 16 + 8 * ROW)));
  }
}

/**
 * Compresses a whole state with 16 rows of message, and leaves the chaining values in its first eight rows. It
 * overwrites the message and the 16 rows after it.
 */
export function compressFour(state: usize, message: usize): void {
  inline.always(mixLanes(4, state, message));
}

export function compressEight(state: usize, message: usize): void {
  inline.always(mixLanes(8, state, message));
}

/**
 * The same for one lane, from its chaining value and a plain block. It is spelt out over locals, which is twice as
 * quick as going through memory or a vector.
 */
export function compressOne(
  lane: usize,
  block: usize,
  counterLow: u32,
  counterHigh: u32,
  length: u32,
  flags: u32,
): void {
  let v0 = load<u32>(lane);
  let v1 = load<u32>(lane + ROW);
  let v2 = load<u32>(lane + 2 * ROW);
  let v3 = load<u32>(lane + 3 * ROW);
  let v4 = load<u32>(lane + 4 * ROW);
  let v5 = load<u32>(lane + 5 * ROW);
  let v6 = load<u32>(lane + 6 * ROW);
  let v7 = load<u32>(lane + 7 * ROW);
  let v8 = IV0;
  let v9 = IV1;
  let v10 = IV2;
  let v11 = IV3;
  let v12 = counterLow;
  let v13 = counterHigh;
  let v14 = length;
  let v15 = flags;
  for (let round: u32 = 0; unrolled(round < 7); round++) {
    v0 = v0 + wordAt(block, scheduled(round, 0)) + v4;
    v12 = rotr(v12 ^ v0, 16);
    v8 += v12;
    v4 = rotr(v4 ^ v8, 12);
    v0 = v0 + wordAt(block, scheduled(round, 1)) + v4;
    v12 = rotr(v12 ^ v0, 8);
    v8 += v12;
    v4 = rotr(v4 ^ v8, 7);

    v1 = v1 + wordAt(block, scheduled(round, 2)) + v5;
    v13 = rotr(v13 ^ v1, 16);
    v9 += v13;
    v5 = rotr(v5 ^ v9, 12);
    v1 = v1 + wordAt(block, scheduled(round, 3)) + v5;
    v13 = rotr(v13 ^ v1, 8);
    v9 += v13;
    v5 = rotr(v5 ^ v9, 7);

    v2 = v2 + wordAt(block, scheduled(round, 4)) + v6;
    v14 = rotr(v14 ^ v2, 16);
    v10 += v14;
    v6 = rotr(v6 ^ v10, 12);
    v2 = v2 + wordAt(block, scheduled(round, 5)) + v6;
    v14 = rotr(v14 ^ v2, 8);
    v10 += v14;
    v6 = rotr(v6 ^ v10, 7);

    v3 = v3 + wordAt(block, scheduled(round, 6)) + v7;
    v15 = rotr(v15 ^ v3, 16);
    v11 += v15;
    v7 = rotr(v7 ^ v11, 12);
    v3 = v3 + wordAt(block, scheduled(round, 7)) + v7;
    v15 = rotr(v15 ^ v3, 8);
    v11 += v15;
    v7 = rotr(v7 ^ v11, 7);

    v0 = v0 + wordAt(block, scheduled(round, 8)) + v5;
    v15 = rotr(v15 ^ v0, 16);
    v10 += v15;
    v5 = rotr(v5 ^ v10, 12);
    v0 = v0 + wordAt(block, scheduled(round, 9)) + v5;
    v15 = rotr(v15 ^ v0, 8);
    v10 += v15;
    v5 = rotr(v5 ^ v10, 7);

    v1 = v1 + wordAt(block, scheduled(round, 10)) + v6;
    v12 = rotr(v12 ^ v1, 16);
    v11 += v12;
    v6 = rotr(v6 ^ v11, 12);
    v1 = v1 + wordAt(block, scheduled(round, 11)) + v6;
    v12 = rotr(v12 ^ v1, 8);
    v11 += v12;
    v6 = rotr(v6 ^ v11, 7);

    v2 = v2 + wordAt(block, scheduled(round, 12)) + v7;
    v13 = rotr(v13 ^ v2, 16);
    v8 += v13;
    v7 = rotr(v7 ^ v8, 12);
    v2 = v2 + wordAt(block, scheduled(round, 13)) + v7;
    v13 = rotr(v13 ^ v2, 8);
    v8 += v13;
    v7 = rotr(v7 ^ v8, 7);

    v3 = v3 + wordAt(block, scheduled(round, 14)) + v4;
    v14 = rotr(v14 ^ v3, 16);
    v9 += v14;
    v4 = rotr(v4 ^ v9, 12);
    v3 = v3 + wordAt(block, scheduled(round, 15)) + v4;
    v14 = rotr(v14 ^ v3, 8);
    v9 += v14;
    v4 = rotr(v4 ^ v9, 7);
  }
  finishWord(lane, 0, v0, v8);
  finishWord(lane, 1, v1, v9);
  finishWord(lane, 2, v2, v10);
  finishWord(lane, 3, v3, v11);
  finishWord(lane, 4, v4, v12);
  finishWord(lane, 5, v5, v13);
  finishWord(lane, 6, v6, v14);
  finishWord(lane, 7, v7, v15);
}

function finishWord(lane: usize, word: u32, upper: u32, lower: u32): void {
  store<u32>(lane + word * ROW, upper ^ lower);
  store<u32>(lane + (word + 8) * ROW, lower);
}
