// Finds the bins of values between edges.
//
// A value's offset is its rank less that of the first edge. Arithmetic guesses its bin as if the edges were even, and a
// search among the offsets of the next few edges corrects that. The guess never falls as the value rises, so trying it
// on each side of each edge shows how far off it can be. In even bins that is not at all for most integers, and by one
// for floats that lie very near an edge.
import { FAULT } from "@samebits/core";
import { TYPE_BYTES, TYPE_FLOAT } from "../shared";
import { raise, unrolled } from "../words";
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
  /** If it is not 0, a guess is right unless adding this to the bias would change it. */
  margin: f32;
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
  const bits = bitsOfRank(first, type);
  plan.first = first;
  plan.span = span;
  plan.lastGuess = plan.bins - 1;
  let scale = <f64>plan.bins / (high.nearest - low.nearest);
  const isFloat = (type & TYPE_FLOAT) !== 0;
  const float: f64 = type & 4 ? reinterpret<f32>(<u32>bits) : reinterpret<f64>(bits);
  plan.origin = isFloat ? float : type === 8 ? <f64>(<u64>first) : <f64>first;
  // Rounding errors are smaller than this nudge. So an integer on an edge is never guessed too low, and a float just
  // below one never too high.
  const nudge = <f64>plan.bins / 4194304;
  plan.bias = <f32>((plan.origin - low.nearest) * scale + (isFloat ? -nudge : nudge) - 0.5);
  if (isFloat) {
    plan.margin = <f32>(2 * nudge);
  } else {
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
    if (!isInOrder(edge, edgeAt(plan, bin + 1, workspace + 16))) raise(faults, FAULT.edges);
    const rank = rankBeside(edge, type, true);
    if (isEmpty || isAboveType(edge, type) || isRankBelow(plan.first + plan.span, rank, type)) continue;
    store<i64>(plan.starts + 8 * bin, rank - plan.first);
    plan.usedBins = bin + 1;
  }
}

function lowWords(a: v128, b: v128): v128 {
  return v128.shuffle<u32>(a, b, 0, 2, 4, 6);
}

/**
 * Writes the offsets of values, each a K, and their guesses less `ahead`. The guess of a value outside the edges has
 * its sign set. Returns whether any float was within the margin of an edge. It is inlined with a constant `isFloat`.
 */
function guessAs<K>(plan: Edges, isFloat: bool, values: usize, length: u32, ahead: i32, guesses: usize): bool {
  const isWide = sizeof<K>() === 8;
  const first = isWide ? i64x2.splat(plan.first) : i32x4.splat(<u32>plan.first);
  const signs = isWide ? i64x2.splat(i64.MIN_VALUE) : i32x4.splat(SIGN);
  const span = v128.xor(isWide ? i64x2.splat(plan.span) : i32x4.splat(<u32>plan.span), signs);
  const origin = isWide ? f64x2.splat(plan.origin) : f32x4.splat(<f32>plan.origin);
  const shift = plan.shift;
  const scale = f32x4.splat(plan.scale);
  const bias = f32x4.splat(plan.bias);
  const highBias = f32x4.splat(plan.bias + plan.margin);
  const rounder = f32x4.splat(ROUNDER);
  const zeroGuess = i32x4.splat(reinterpret<i32>(ROUNDER) + ahead);
  const lastGuess = i32x4.splat(plan.lastGuess);
  const end = guesses + 4 * length;
  let offsets = guesses + 4 * BLOCK_ROWS;
  let doubts = i32x4.splat(0);
  do {
    const a = v128.load(values);
    const offsetsOfA = v128.sub<K>(isFloat ? ranksOfFloats<K>(a) : a, first);
    v128.store(offsets, offsetsOfA);
    let outside: v128;
    let distances: v128;
    if (isWide) {
      const b = v128.load(values + 16);
      const offsetsOfB = i64x2.sub(isFloat ? ranksOfFloats<K>(b) : b, first);
      v128.store(offsets + 16, offsetsOfB);
      outside = lowWords(i64x2.gt_s(v128.xor(offsetsOfA, signs), span), i64x2.gt_s(v128.xor(offsetsOfB, signs), span));
      distances = isFloat
        ? v128.shuffle<u64>(
            f32x4.demote_f64x2_zero(f64x2.sub(a, origin)),
            f32x4.demote_f64x2_zero(f64x2.sub(b, origin)),
            0,
            2,
          )
        : f32x4.convert_i32x4_s(lowWords(i64x2.shr_u(offsetsOfA, shift), i64x2.shr_u(offsetsOfB, shift)));
    } else {
      outside = i32x4.gt_s(v128.xor(offsetsOfA, signs), span);
      distances = isFloat ? f32x4.sub(a, origin) : f32x4.convert_i32x4_s(i32x4.shr_u(offsetsOfA, shift));
    }
    const scaled = f32x4.mul(distances, scale);
    const rounded = f32x4.add(f32x4.add(scaled, bias), rounder);
    if (isFloat)
      doubts = v128.or(
        doubts,
        v128.andnot(v128.xor(rounded, f32x4.add(f32x4.add(scaled, highBias), rounder)), outside),
      );
    const guess = i32x4.min_s(i32x4.sub(i32x4.max_s(rounded, zeroGuess), zeroGuess), lastGuess);
    v128.store(guesses, v128.or(guess, i32x4.shl(outside, 31)));
    values += 4 * sizeof<K>();
    offsets += 4 * sizeof<K>();
    guesses += 16;
  } while (guesses < end);
  return v128.any_true(doubts);
}

function guess(plan: Edges, values: usize, length: u32, ahead: i32, guesses: usize): bool {
  const type = plan.type;
  if (type === (TYPE_FLOAT | 8)) return inline.always(guessAs<u64>(plan, true, values, length, ahead, guesses));
  if (type & 8) return inline.always(guessAs<u64>(plan, false, values, length, ahead, guesses));
  if (type & TYPE_FLOAT) return inline.always(guessAs<u32>(plan, true, values, length, ahead, guesses));
  return inline.always(guessAs<u32>(plan, false, values, length, ahead, guesses));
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
    if (plan.margin === 0 || load<u32>(guesses) === bin) continue;
    const bias = plan.bias;
    plan.bias += plan.margin;
    guess(plan, workspace, 1, 0, guesses);
    plan.bias = bias;
    if (load<u32>(guesses) < bin) plan.margin = 0;
  }
}

/** Ends the plan. Guesses are not used unless they were `tried`, and had no NaN or infinity to make them fall. */
export function finishEdges(address: usize, tried: bool): void {
  const plan = changetype<Edges>(address);
  const lastBin = <i32>plan.usedBins - 1;
  const isSound = plan.scale > 1e-30 && plan.scale < 1e30 && abs(plan.bias) < 1e30;
  plan.behind = max(tried && isSound ? min(plan.behind + plan.ahead, lastBin) : lastBin, 0);
  if (!tried || !isSound || plan.ahead !== 0 || plan.behind !== 1) plan.margin = 0;
  // With a margin the search may be left out, so the last bin must be guessed too. No float has the offset after it.
  plan.lastGuess = plan.margin === 0 ? lastBin - plan.behind : lastBin;
  store<i64>(plan.starts + 8 * plan.usedBins, -1);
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

/**
 * Writes the bins of up to BLOCK_ROWS values of at least 32 bits, and uses twice that room after them. Values outside
 * get negative ones.
 */
export function findBins(plan: Edges, values: usize, length: u32, bins: usize): void {
  if (!guess(plan, values, length, plan.ahead, bins) && plan.margin !== 0) return;
  for (let left = <u32>plan.behind + 1; left > 1; left -= left >> 1) {
    if (plan.type & 8) narrow<u64>(bins, length, plan.starts, left >> 1);
    else narrow<u32>(bins, length, plan.starts, left >> 1);
  }
}
