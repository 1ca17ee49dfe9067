// Finds the bins of values between edges.
//
// A value's offset is its rank less that of the first edge. Arithmetic guesses its bin as if the edges were even, and a
// search among the offsets of the next few edges corrects that. The guess never falls as the value rises, so trying it
// on each side of each edge shows how far off it can be. In even bins that is not at all for most integers, and by one
// for floats that lie very near an edge. even.ts is quicker for floats that do not.
import { FAULT } from "@samebits/core";
import { TYPE_BYTES, TYPE_FLOAT } from "../shared";
import { faultAt, raise, unrolled } from "../words";
import { atLeastWords, lowWords } from "./numbers";
import {
  bitsOfRank,
  Exact,
  isAboveType,
  isBelowType,
  isInOrder,
  isRankBelow,
  loadExact,
  rankBeside,
  ranksOfFloats,
} from "./ranks";
import { BLOCK_ROWS } from "./tuning";

/** Adding it leaves a float's nearest integer in the low bits. */
const ROUNDER: f32 = 12582912;
const SIGN: u32 = 0x80000000;

/** `planEdges` in src/drivers/groups/histogram.ts gives its first five fields, and zeros. */
@unmanaged
export class Edges {
  /** Of the values. */
  type: u32;
  edgeType: u32;
  edges: usize;
  bins: u32;
  /** For each bin that a value can be in, the offset of its least value. Each has 8 bytes. */
  starts: usize;
  usedBins: u32;
  /** The rank of the least value that is in a bin, and the offset of the greatest. */
  first: i64;
  span: u64;
  /** That least value. */
  origin: f64;
  /** Offsets of integers fit in 31 bits once they lose this many. */
  shift: u32;
  scale: f32;
  bias: f32;
  /** The most by which a guess is too high, and too low. */
  ahead: i32;
  behind: i32;
  /** The first bins of searches are at most this. */
  lastGuess: i32;
  /** The first and the last edge, as doubles. */
  low: f64;
  high: f64;
  // For even.ts.
  evenScale: f64;
  evenBias: f64;
  isEven: bool;
}

function edgeAt(plan: Edges, i: u32, place: usize): Exact {
  const edge = changetype<Exact>(place);
  loadExact(edge, plan.edges + i * (plan.edgeType & TYPE_BYTES), plan.edgeType);
  return edge;
}

function startEdges(plan: Edges, workspace: usize): void {
  const type = plan.type;
  const low = edgeAt(plan, 0, workspace);
  const high = edgeAt(plan, plan.bins, workspace + 16);
  const first = rankBeside(low, type, true);
  const span = rankBeside(high, type, false) - first;
  plan.first = first;
  plan.span = span;
  plan.lastGuess = plan.bins - 1;
  plan.low = low.nearest;
  plan.high = high.nearest;
  let scale = <f64>plan.bins / (high.nearest - low.nearest);
  const hasFloats = (type & TYPE_FLOAT) !== 0;
  plan.origin = hasFloats ? floatOfRank(first, type) : type === 8 ? <f64>(<u64>first) : <f64>first;
  // Rounding errors are smaller than this nudge. So an integer on an edge is never guessed too low, and a float just
  // below one never too high.
  const nudge = <f64>plan.bins / 4194304;
  plan.bias = <f32>((plan.origin - low.nearest) * scale + (hasFloats ? -nudge : nudge) - 0.5);
  if (!hasFloats) {
    plan.shift = max(33 - <i32>clz(span), 0);
    scale *= <f64>((<u64>1) << plan.shift);
  }
  plan.scale = <f32>scale;
}

/** Gives bins `begin` to `end` their starts. It raises a fault if their edges fall or hold NaN. */
export function placeEdges(begin: u32, end: u32, workspace: usize, address: usize, faults: usize): void {
  const plan = changetype<Edges>(address);
  const type = plan.type;
  if (begin === 0) startEdges(plan, workspace);
  const isEmpty = isBelowType(edgeAt(plan, plan.bins, workspace), type);
  for (let bin = begin; bin < end; bin++) {
    const edge = edgeAt(plan, bin, workspace);
    if (!isInOrder(edge, edgeAt(plan, bin + 1, workspace + 16))) {
      // Only NaN is out of order with itself.
      raise(faults, faultAt(FAULT.edges, bin + <u32>isInOrder(edge, edge)));
    }
    const rank = rankBeside(edge, type, true);
    if (isEmpty || isAboveType(edge, type) || isRankBelow(plan.first + plan.span, rank, type)) continue;
    store<i64>(plan.starts + 8 * bin, rank - plan.first);
    plan.usedBins = bin + 1;
  }
}

export function floatOfRank(rank: i64, type: u32): f64 {
  const bits = bitsOfRank(rank, type);
  return type & 4 ? reinterpret<f32>(<u32>bits) : reinterpret<f64>(bits);
}

function splatAs<T>(integer: i64, float: f64): v128 {
  return isFloat<T>() ? v128.splat<T>(<T>float) : v128.splat<T>(<T>integer);
}

/** Lanes of ones for values from `least` to `most`. For integers, `most` is an offset, and both have a flipped sign. */
function areInside<T>(values: v128, least: v128, most: v128): v128 {
  if (isFloat<T>()) return v128.and(v128.le<T>(least, values), v128.le<T>(values, most));
  return v128.not(v128.gt<T>(v128.sub<T>(values, least), most));
}

/** How far four values lie past `origin`, roughly. If they have 64 bits, they are in both `a` and `b`. */
function distancesOf<T>(a: v128, b: v128, origin: v128, shift: u32): v128 {
  const first = v128.sub<T>(a, origin);
  if (sizeof<T>() === 4) return isFloat<T>() ? first : f32x4.convert_i32x4_s(i32x4.shr_u(first, shift));
  const second = v128.sub<T>(b, origin);
  if (isFloat<T>()) return v128.shuffle<u64>(f32x4.demote_f64x2_zero(first), f32x4.demote_f64x2_zero(second), 0, 2);
  return f32x4.convert_i32x4_s(lowWords(i64x2.shr_u(first, shift), i64x2.shr_u(second, shift)));
}

/** Writes the guesses of values less `ahead`, with the sign set for those outside. T is a float or a signed integer. */
function guessAs<T>(plan: Edges, values: usize, length: u32, ahead: i32, guesses: usize): void {
  const origin = splatAs<T>(plan.first, plan.origin);
  // Integers are compared as offsets whose sign is flipped, since only signed ones can be compared.
  const sign = (<i64>1) << (8 * sizeof<T>() - 1);
  const least = splatAs<T>(plan.first ^ sign, plan.origin);
  const most = splatAs<T>(plan.span ^ sign, floatOfRank(plan.first + plan.span, plan.type));
  const shift = plan.shift;
  const scale = f32x4.splat(plan.scale);
  const bias = f32x4.splat(plan.bias);
  const rounder = f32x4.splat(ROUNDER);
  const zeroGuess = i32x4.splat(reinterpret<i32>(ROUNDER) + ahead);
  const lastGuess = i32x4.splat(plan.lastGuess);
  const end = guesses + 4 * length;
  do {
    const a = v128.load(values);
    const b = sizeof<T>() === 8 ? v128.load(values + 16) : a;
    let inside = areInside<T>(a, least, most);
    if (sizeof<T>() === 8) inside = lowWords(inside, areInside<T>(b, least, most));
    const scaled = f32x4.mul(distancesOf<T>(a, b, origin, shift), scale);
    const rounded = f32x4.add(f32x4.add(scaled, bias), rounder);
    const guess = i32x4.min_s(i32x4.sub(i32x4.max_s(rounded, zeroGuess), zeroGuess), lastGuess);
    v128.store(guesses, v128.or(guess, v128.andnot(i32x4.splat(SIGN), inside)));
    values += 4 * sizeof<T>();
    guesses += 16;
  } while (guesses < end);
}

function guess(plan: Edges, values: usize, length: u32, ahead: i32, guesses: usize): void {
  const type = plan.type;
  if (type === (TYPE_FLOAT | 8)) guessAs<f64>(plan, values, length, ahead, guesses);
  else if (type & TYPE_FLOAT) guessAs<f32>(plan, values, length, ahead, guesses);
  else if (type & 8) guessAs<i64>(plan, values, length, ahead, guesses);
  else guessAs<i32>(plan, values, length, ahead, guesses);
}

/** Tries the guess on the least value of bins `begin` to `end`, and on the greatest. */
export function tryGuesses(begin: u32, end: u32, workspace: usize, address: usize): void {
  const plan = changetype<Edges>(address);
  const bytes = max<u32>(plan.type & TYPE_BYTES, 4);
  const guesses = workspace + 64;
  for (let bin = begin; bin < end; bin++) {
    const start = load<u64>(plan.starts + 8 * bin);
    const last = bin + 1 < plan.usedBins ? load<u64>(plan.starts + 8 * bin + 8) - 1 : plan.span;
    if (last + 1 === start && bin + 1 < plan.usedBins) continue;
    store<i64>(workspace, bitsOfRank(plan.first + start, plan.type));
    store<i64>(workspace + bytes, bitsOfRank(plan.first + last, plan.type));
    guess(plan, workspace, 2, 0, guesses);
    plan.behind = max(plan.behind, <i32>bin - load<i32>(guesses));
    plan.ahead = max(plan.ahead, load<i32>(guesses + 4) - <i32>bin);
  }
}

/** Ends the plan. Guesses are not used unless they were `tried`, and had no NaN or infinity to make them fall. */
export function finishEdges(address: usize, tried: bool): void {
  const plan = changetype<Edges>(address);
  const lastBin = <i32>plan.usedBins - 1;
  const isSound = plan.scale > 1e-30 && plan.scale < 1e30 && abs(plan.bias) < 1e30;
  plan.behind = max(tried && isSound ? min(plan.behind + plan.ahead, lastBin) : lastBin, 0);
  plan.lastGuess = lastBin - plan.behind;
}

/** How many integers lie between the edges, or 0 if the values are floats or there are `limit` or more. */
export function offsetsBetween(address: usize, limit: u32): u32 {
  const plan = changetype<Edges>(address);
  return plan.type & TYPE_FLOAT || plan.usedBins === 0 || plan.span >= limit ? 0 : <u32>plan.span + 1;
}

/** One step of a binary search for each value, as arithmetic, since a branch here is mispredicted half the time. */
function narrow<K>(bins: usize, length: u32, starts: usize, step: u32): void {
  let offsets = bins + 4 * BLOCK_ROWS;
  const later = starts + 8 * step;
  for (const end = bins + 4 * length; bins < end; bins += 16, offsets += 4 * sizeof<K>()) {
    for (let i: u32 = 0; unrolled(i < 4); i++) {
      // The sign of a value outside the edges drops out of the address, and stays in its bin.
      const bin = load<u32>(bins + 4 * i);
      const isLater = load<K>(later + (bin << 3)) <= load<K>(offsets + i * sizeof<K>());
      store<u32>(bins + 4 * i, bin + (step & -(<u32>isLater)));
    }
  }
}

/** Corrects guesses by a search among the offsets, each a K, which it writes after them. */
function search<K>(plan: Edges, values: usize, length: u32, bins: usize): void {
  const first = v128.splat<K>(<K>plan.first);
  const hasFloats = (plan.type & TYPE_FLOAT) !== 0;
  for (let at: usize = 0; at < sizeof<K>() * length; at += 16) {
    const numbers = v128.load(values + at);
    v128.store(bins + 4 * BLOCK_ROWS + at, v128.sub<K>(hasFloats ? ranksOfFloats<K>(numbers) : numbers, first));
  }
  for (let left = <u32>plan.behind + 1; left > 1; left -= left >> 1) narrow<K>(bins, length, plan.starts, left >> 1);
}

/** Writes the bins of up to BLOCK_ROWS values, and uses twice that room after them. Values outside get negative ones. */
export function findBins(plan: Edges, values: usize, length: u32, bins: usize): void {
  values = atLeastWords(values, plan.type, length, bins + 4 * BLOCK_ROWS);
  guess(plan, values, length, plan.ahead, bins);
  if (plan.behind === 0) return;
  if (plan.type & 8) search<u64>(plan, values, length, bins);
  else search<u32>(plan, values, length, bins);
}
