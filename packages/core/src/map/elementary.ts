// exp, log, sin and cos of an f32, in 32-bit operations only, because a GPU has to emulate wider ones.
// Each is within 2 units in the last place for every argument, and gives only the canonical NaN.
import {
  add,
  and,
  bitcast,
  convert,
  div,
  eq,
  le,
  lt,
  max,
  min,
  mul,
  or,
  select,
  shl,
  shr,
  sub,
  type Term,
  xor,
} from "./graph.ts";

const SIGN = 0x80000000;
const FRACTION = 0x7fffff;
const LEAST_NORMAL = 0x800000;
const INFINITY = 0x7f800000;
const ONE = 0x3f800000;

// The high part is so short that its product with any exponent is exact.
const LN2_HIGH = Math.round(Math.LN2 * 2 ** 14) / 2 ** 14;
const LN2_LOW = Math.LN2 - LN2_HIGH;

/** The coefficients start with the constant one. */
function polynomial(x: Term, coefficients: readonly number[]): Term {
  const [constant, ...higher] = coefficients;
  return add(mul(x, higher.length > 1 ? polynomial(x, higher) : higher[0]), constant);
}

/** For integers below 2^31, which WASM converts faster as signed ones. */
function toFloat(integer: Term): Term {
  return convert(bitcast(integer, "i32"), "f32");
}

/** x·2^exponent for an x near 1. It works on the bits, because hardware is slow or unsure with tiny floats. */
function scaled(x: Term, exponent: Term): Term {
  const bits = add(bitcast(x, "i32"), shl(exponent, 23));
  // A subnormal's bits are its size in units of 2^−149. Adding 2^23 rounds that to an integer in the low bits.
  const units = bitcast(add(min(bits, LEAST_NORMAL), 149 << 23), "f32");
  const subnormal = sub(bitcast(add(units, 2 ** 23), "i32"), ONE + (23 << 23));
  return bitcast(select(lt(bits, LEAST_NORMAL), subnormal, min(bits, INFINITY)), "f32");
}

/** With x = k·ln 2 + r, it is 2^k times the Taylor series of r. */
export function exp(x: Term): Term {
  const bounded = min(max(x, -104), 89);
  // Adding 1.5·2^23 rounds to an integer, and leaves that in the low bits.
  const shifted = add(mul(bounded, Math.LOG2E), 1.5 * 2 ** 23);
  const k = sub(shifted, 1.5 * 2 ** 23);
  const r = sub(sub(bounded, mul(k, LN2_HIGH)), mul(k, LN2_LOW));
  const tail = mul(mul(r, r), polynomial(r, [1 / 2, 1 / 6, 1 / 24, 1 / 120, 1 / 720, 1 / 5040]));
  const series = add(add(r, tail), 1);
  const exponent = sub(bitcast(shifted, "i32"), 0x4b400000);
  return select(eq(x, x), scaled(series, exponent), Number.NaN);
}

const SQRT_HALF = 0x3f3504f3;

/** With x = 2^k·(1 + f) and s = f / (2 + f), it is k·ln 2 plus the series of 2·atanh(s). */
export function log(x: Term): Term {
  const bits = bitcast(x, "i32");
  // A subnormal is its bits times 2^−149.
  const subnormal = lt(bits, LEAST_NORMAL);
  const offset = sub(select(subnormal, bitcast(toFloat(bits), "i32"), bits), SQRT_HALF);
  const exponent = shr(offset, 23);
  const k = toFloat(select(subnormal, sub(exponent, 149), exponent));
  const f = sub(bitcast(add(and(offset, FRACTION), SQRT_HALF), "f32"), 1);

  const s = div(f, add(f, 2));
  const square = mul(s, s);
  const tail = mul(square, polynomial(square, [2 / 3, 2 / 5, 2 / 7, 2 / 9]));
  // 2·s is rewritten so that the exact f is added last, after everything that was rounded.
  const halfSquare = mul(mul(f, f), 0.5);
  const small = sub(add(mul(s, add(halfSquare, tail)), mul(k, LN2_LOW)), halfSquare);
  const finite = add(add(small, f), mul(k, LN2_HIGH));

  const ofPositive = select(eq(bits, INFINITY), x, finite);
  return select(eq(x, 0), -Infinity, select(lt(0, x), ofPositive, Number.NaN));
}

/** The first 256 bits of 2^−24 / 2π. */
const INVERSE_TURN = [0x00000028, 0xbe60db93, 0x91054a7f, 0x09d5f47d, 0x4d377036, 0xd8a5664f, 0x10e4107f, 0x9458eaf7];

/** The 96 bits of INVERSE_TURN that start at the given bit, rounded down to a whole byte. */
function windowAt(bit: Term): Term[] {
  let words = [0, 1, 2, 3].map((first) => {
    let word = bit.graph.literal("u32", INVERSE_TURN[first]);
    for (let skipped = 1; skipped <= 4; skipped++) {
      word = select(le(32 * skipped, bit), INVERSE_TURN[first + skipped], word);
    }
    return word;
  });
  for (const step of [16, 8]) {
    const stays = eq(and(bit, step), 0);
    words = words.map((word, i, all) =>
      select(stays, word, or(shl(word, step), i < 3 ? shr(all[i + 1], 32 - step) : 0)),
    );
  }
  return words.slice(0, 3);
}

/** The high word of a product of two u32. */
function mulHigh(a: Term, b: Term): Term {
  const [aLow, aHigh, bLow, bHigh] = [a, b].flatMap((x) => [and(x, 0xffff), shr(x, 16)]);
  const first = add(mul(aHigh, bLow), shr(mul(aLow, bLow), 16));
  const second = add(mul(aLow, bHigh), and(first, 0xffff));
  return add(add(mul(aHigh, bHigh), shr(first, 16)), shr(second, 16));
}

/**
 * The fraction of a turn in an angle of at least 0.5, to 64 bits, by the method of Payne and Hanek. The bits of 1 / 2π
 * before the window only make whole turns, and those after it are too small to matter.
 */
function turnsIn(magnitude: Term): { high: Term; low: Term } {
  const bit = sub(shr(magnitude, 23), 126);
  const significand = shl(or(and(magnitude, FRACTION), LEAST_NORMAL), and(bit, 7));
  const [first, second, third] = windowAt(bit);
  const middle = mul(significand, second);
  const low = add(middle, mulHigh(significand, third));
  const carry = convert(lt(low, middle), "u32");
  return { high: add(add(mul(significand, first), mulHigh(significand, second)), carry), low };
}

const RADIANS_PER_UNIT = (2 * Math.PI) / 2 ** 32;
/** Its first 12 bits. */
const RADIANS_PER_UNIT_HIGH = Math.round(RADIANS_PER_UNIT * 2 ** 41) / 2 ** 41;

/** Up to an eighth of a turn in radians, as the sum of two floats. */
function radiansIn(high: Term, low: Term): { big: Term; small: Term } {
  // Each of the three parts has at most 24 bits, so it is exact.
  const first = toFloat(and(high, 0xffffffc0));
  const second = mul(toFloat(or(shl(and(high, 0x3f), 18), shr(low, 14))), 2 ** -18);
  const third = mul(toFloat(and(low, 0x3fff)), 2 ** -32);
  // The head has 12 bits, so its product with another 12 is exact too.
  const head = bitcast(and(bitcast(add(first, second), "u32"), 0xfffff000), "f32");
  const rest = add(add(sub(first, head), second), third);
  return {
    big: mul(head, RADIANS_PER_UNIT_HIGH),
    small: add(mul(head, RADIANS_PER_UNIT - RADIANS_PER_UNIT_HIGH), mul(rest, RADIANS_PER_UNIT)),
  };
}

/** The sine of |x| plus some quarter turns, with its sign flipped by `flip`. */
function sine(x: Term, quarters: number, flip: Term | number): Term {
  const magnitude = and(bitcast(x, "u32"), SIGN - 1);
  const nearZero = lt(magnitude, ONE - 2 ** 23);
  const turns = turnsIn(magnitude);
  const high = select(nearZero, 0, turns.high);

  // The angle is r away from the nearest quarter turn. `before` is all ones if it falls short of that.
  const quadrant = add(shr(add(high, 2 ** 29), 30), quarters);
  const before = bitcast(shr(bitcast(shl(high, 2), "i32"), 31), "u32");
  const reduced = radiansIn(and(xor(high, before), 2 ** 29 - 1), xor(turns.low, before));
  const big = select(nearZero, bitcast(magnitude, "f32"), reduced.big);
  const small = select(nearZero, 0, reduced.small);
  const r = add(big, small);

  const square = mul(r, r);
  const sineTail = mul(mul(r, square), polynomial(square, [-1 / 6, 1 / 120, -1 / 5040, 1 / 362880]));
  const sineOfR = xor(bitcast(add(big, add(small, sineTail)), "u32"), and(before, SIGN));
  const cosineOfR = bitcast(polynomial(square, [1, -1 / 2, 1 / 24, -1 / 720, 1 / 40320, -1 / 3628800]), "u32");

  const inFirstHalf = select(eq(and(quadrant, 1), 0), sineOfR, cosineOfR);
  const bits = xor(xor(inFirstHalf, and(shl(quadrant, 30), SIGN)), flip);
  return select(lt(magnitude, INFINITY), bitcast(bits, "f32"), Number.NaN);
}

export function sin(x: Term): Term {
  return sine(x, 0, and(bitcast(x, "u32"), SIGN));
}

export function cos(x: Term): Term {
  return sine(x, 1, 0);
}
