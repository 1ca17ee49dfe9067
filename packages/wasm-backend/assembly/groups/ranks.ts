// A number's rank is an integer in the same order: an integer is its own, and a float's is its sign and the rest of its
// bits. So −0 equals +0, and NaN lies beyond the infinities. Ranks let numbers of any two types be compared exactly.
import { TYPE_BYTES, TYPE_FLOAT, TYPE_SIGNED } from "../shared";
import { loadWidened } from "../transfer";

const WORD: f64 = 4294967296;

/** Any number is the exact sum of two doubles, of which the second is 0 unless it is an integer of 64 bits. */
function upperPart(address: usize, type: u32): f64 {
  if (type & TYPE_FLOAT) return type & 4 ? load<f32>(address) : load<f64>(address);
  const word = type & 8 ? load<u32>(address + 4) : <u32>i32x4.extract_lane(loadWidened(address, type), 0);
  return (type & TYPE_SIGNED ? <f64>(<i32>word) : <f64>word) * (type & 8 ? WORD : 1);
}

function lowerPart(address: usize, type: u32): f64 {
  return (type & (TYPE_BYTES | TYPE_FLOAT)) === 8 ? <f64>load<u32>(address) : 0;
}

/** A number, as the nearest double and what that leaves out. */
@unmanaged
export class Exact {
  nearest: f64;
  rest: f64;
}

export function loadExact(number: Exact, address: usize, type: u32): void {
  const upper = upperPart(address, type);
  const lower = lowerPart(address, type);
  number.nearest = upper + lower;
  number.rest = lower === 0 ? 0 : lower - (number.nearest - upper);
}

/** Whether a ≤ b. It is false for NaN. */
export function isInOrder(a: Exact, b: Exact): bool {
  return a.nearest < b.nearest || (a.nearest === b.nearest && a.rest <= b.rest);
}

/** Integers of under 32 bits count as having 32. */
function leastInteger(type: u32): f64 {
  return type & TYPE_SIGNED ? -integersOf(type) / 2 : 0;
}

function integersOf(type: u32): f64 {
  return type & 8 ? WORD * WORD : WORD;
}

export function isBelowType(number: Exact, type: u32): bool {
  return !(type & TYPE_FLOAT) && number.nearest < leastInteger(type);
}

export function isAboveType(number: Exact, type: u32): bool {
  const limit = leastInteger(type) + integersOf(type);
  const whole = ceil(number.nearest);
  return !(type & TYPE_FLOAT) && (whole > limit || (whole === limit && number.rest >= 0));
}

function floatRank(number: Exact, type: u32, roundsUp: bool): i64 {
  const float = type & 4 ? <f64>(<f32>number.nearest) : number.nearest;
  const size = type & 4 ? <i64>reinterpret<u32>(<f32>abs(float)) : reinterpret<i64>(abs(float));
  const missing = float === number.nearest ? number.rest : number.nearest - float;
  return (float < 0 ? -size : size) + (roundsUp ? <i64>(missing > 0) : -(<i64>(missing < 0)));
}

/** The rank of the nearest number of this type on one side. It is the type's first or last if there is none. */
export function rankBeside(number: Exact, type: u32, roundsUp: bool): i64 {
  if (type & TYPE_FLOAT) return floatRank(number, type, roundsUp);
  const isAbove = isAboveType(number, type);
  let whole = max(roundsUp ? ceil(number.nearest) : floor(number.nearest), leastInteger(type));
  if (isAbove) whole = leastInteger(type) + integersOf(type);
  const words = floor(whole / WORD);
  const rest = isAbove ? -1 : isBelowType(number, type) ? 0 : <i64>number.rest;
  return ((<i64>words) << 32) + <i64>(whole - words * WORD) + rest;
}

export function isRankBelow(a: i64, b: i64, type: u32): bool {
  return type === 8 ? <u64>a < <u64>b : a < b;
}

/** The bits of the number that has this rank. */
export function bitsOfRank(rank: i64, type: u32): i64 {
  return type & TYPE_FLOAT && rank < 0 ? -rank | ((<i64>1) << (8 * (type & TYPE_BYTES) - 1)) : rank;
}

/** The ranks of floats, whose bits are each a K. */
export function ranksOfFloats<K>(floats: v128): v128 {
  const negative = sizeof<K>() === 4 ? i32x4.shr_s(floats, 31) : i64x2.lt_s(floats, i64x2.splat(0));
  const sizes = sizeof<K>() === 4 ? f32x4.abs(floats) : f64x2.abs(floats);
  return v128.sub<K>(v128.xor(sizes, negative), negative);
}
