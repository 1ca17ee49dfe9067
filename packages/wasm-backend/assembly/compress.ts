// The BLAKE3 compression function (O'Connor, Aumasson, Neves and Wilcox-O'Hearn, 2020), for one, four or eight lanes.
//
// State and message are 16 rows in memory, each with one word for every lane. Sixteen registers cannot hold them, and
// left to itself the engine spills at worse places.

export const LANES: u32 = 8;
export const ROW: usize = 4 * LANES;

export const IV0: u32 = 0x6a09e667;
export const IV1: u32 = 0xbb67ae85;
export const IV2: u32 = 0x3c6ef372;
export const IV3: u32 = 0xa54ff53a;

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

function add<W>(x: W, y: W): W {
  return isVector<W>() ? <W>i32x4.add(<v128>x, <v128>y) : <W>(<u32>x + <u32>y);
}

function xorRotate<W>(x: W, y: W, bits: i32): W {
  if (!isVector<W>()) return <W>rotr<u32>(<u32>x ^ <u32>y, bits);
  const mixed = v128.xor(<v128>x, <v128>y);
  return <W>(bits === 16 ? rotate16(mixed) : bits === 8 ? rotate8(mixed) : rotateBits(mixed, bits));
}

/** The quarter-round G, on one word or one vector of the rows at these addresses. */
function quarterRound<W>(rowA: usize, rowB: usize, rowC: usize, rowD: usize, rowX: usize, rowY: usize): void {
  let b = load<W>(rowB);
  let a = add<W>(add<W>(load<W>(rowA), load<W>(rowX)), b);
  let d = xorRotate<W>(load<W>(rowD), a, 16);
  let c = add<W>(load<W>(rowC), d);
  b = xorRotate<W>(b, c, 12);
  a = add<W>(add<W>(a, load<W>(rowY)), b);
  store<W>(rowA, a);
  d = xorRotate<W>(d, a, 8);
  store<W>(rowD, d);
  c = add<W>(c, d);
  store<W>(rowC, c);
  store<W>(rowB, xorRotate<W>(b, c, 7));
}

/** `words` names the two message words in its lowest two hex digits. */
function g(lanes: u32, v: usize, m: usize, a: usize, b: usize, c: usize, d: usize, words: u64): void {
  const x = <usize>((words >> 4) & 15) * ROW;
  const y = <usize>(words & 15) * ROW;
  if (lanes === 1) quarterRound<u32>(v + a * ROW, v + b * ROW, v + c * ROW, v + d * ROW, m + x, m + y);
  else quarterRound<v128>(v + a * ROW, v + b * ROW, v + c * ROW, v + d * ROW, m + x, m + y);
  if (lanes === 8) {
    const upper = v + 16;
    quarterRound<v128>(upper + a * ROW, upper + b * ROW, upper + c * ROW, upper + d * ROW, m + x + 16, m + y + 16);
  }
}

/** `schedule` lists the message words in order of use, one hex digit each. */
function round(lanes: u32, v: usize, m: usize, schedule: u64): void {
  inline.always(g(lanes, v, m, 0, 4, 8, 12, schedule >> 56));
  inline.always(g(lanes, v, m, 1, 5, 9, 13, schedule >> 48));
  inline.always(g(lanes, v, m, 2, 6, 10, 14, schedule >> 40));
  inline.always(g(lanes, v, m, 3, 7, 11, 15, schedule >> 32));
  inline.always(g(lanes, v, m, 0, 5, 10, 15, schedule >> 24));
  inline.always(g(lanes, v, m, 1, 6, 11, 12, schedule >> 16));
  inline.always(g(lanes, v, m, 2, 7, 8, 13, schedule >> 8));
  inline.always(g(lanes, v, m, 3, 4, 9, 14, schedule));
}

function rounds(lanes: u32, v: usize, m: usize): void {
  inline.always(round(lanes, v, m, 0x01234567_89abcdef));
  inline.always(round(lanes, v, m, 0x263a704d_1bc59ef8));
  inline.always(round(lanes, v, m, 0x34acd27e_6590bf81));
  inline.always(round(lanes, v, m, 0xa7c9e3df_40b25816));
  inline.always(round(lanes, v, m, 0xcd9bfae8_72530164));
  inline.always(round(lanes, v, m, 0x9eb58cf1_d30a2647));
  inline.always(round(lanes, v, m, 0xbf501986_ea2c347d));
}

export function mixOneLane(state: usize, message: usize): void {
  inline.always(rounds(1, state, message));
}

export function mixFourLanes(state: usize, message: usize): void {
  inline.always(rounds(4, state, message));
}

export function mixEightLanes(state: usize, message: usize): void {
  inline.always(rounds(8, state, message));
}
