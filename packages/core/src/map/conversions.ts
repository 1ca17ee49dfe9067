// Conversions, and the integer operations that engines do not have, in terms of those that they do.
import { ELEMENTS, type Element } from "../elements.ts";
import { rangeOf, widened } from "./bits.ts";
import type { NumberType } from "./expression.ts";
import {
  abs,
  add,
  and,
  bitcast,
  clz,
  convert,
  eq,
  lt,
  max,
  min,
  mul,
  not,
  or,
  popcount,
  select,
  shl,
  shr,
  sub,
  type Term,
  xor,
} from "./graph.ts";

export function isFloat({ type }: Term): boolean {
  return type === "f32" || type === "f64";
}

function isLong({ type }: Term): boolean {
  return type === "u64" || type === "i64";
}

export function lesser(a: Term, b: Term | bigint): Term {
  return isLong(a) ? select(lt(a, b), a, b) : min(a, b);
}

export function greater(a: Term, b: Term | bigint): Term {
  return isLong(a) ? select(lt(a, b), b, a) : max(a, b);
}

/** Extends an integer by its own sign, or keeps its low half, or keeps all of its bits. */
function resize(x: Term, type: NumberType): Term {
  if (ELEMENTS[type].bytes === 4) return bitcast(isLong(x) ? convert(bitcast(x, "u64"), "u32") : x, type);
  return bitcast(isLong(x) ? x : convert(x, x.type === "i32" ? "i64" : "u64"), type);
}

function highHalf(x: Term): Term {
  return resize(shr(bitcast(x, "u64"), 32), "u32");
}

export function leadingZeros(x: Term): Term {
  if (!isLong(x)) return clz(x);
  const high = highHalf(x);
  return resize(select(eq(high, 0), add(clz(resize(x, "u32")), 32), clz(high)), x.type as NumberType);
}

export function bitsSet(x: Term): Term {
  if (!isLong(x)) return popcount(x);
  return resize(add(popcount(highHalf(x)), popcount(resize(x, "u32"))), x.type as NumberType);
}

/** Saturates a 64-bit integer to 32 bits. Its halves are quicker to compare than the whole, on every engine. */
function shorten(x: Term, type: NumberType): Term {
  const [low, high] = [resize(x, "u32"), highHalf(x)];
  const sign = x.type === "i64" ? bitcast(shr(bitcast(high, "i32"), 31), "u32") : x.graph.literal("u32", 0);
  if (type === "u32") return select(eq(high, 0), low, not(sign));
  const lowSign = bitcast(shr(bitcast(low, "i32"), 31), "u32");
  const fits = x.type === "i64" ? eq(high, lowSign) : eq(or(high, lowSign), 0);
  return bitcast(select(fits, low, xor(sign, 0x7fffffff)), "i32");
}

/** Rounds to a float, or truncates and saturates to an integer. */
export function convertTo(x: Term, target: Element): Term {
  const type = widened(target);
  const source = x.type === "bool" ? convert(x, "u32") : x;
  if (target.kind === "float") return convert(source, type);
  if (x.type === "bool") return resize(source, type);

  // An i32 holds every narrow integer, and SIMD converts to it in a third of the time that a u32 takes.
  let integer = isFloat(x) ? convert(x, target.bytes < 4 ? "i32" : type) : x;
  if (isLong(integer) && target.bytes < 8) integer = shorten(integer, type);
  const [least, greatest] = rangeOf(target);
  const [ownLeast, ownGreatest] = rangeOf(ELEMENTS[integer.type as NumberType]);
  if (ownLeast < least) integer = greater(integer, least);
  if (ownGreatest > greatest) integer = lesser(integer, greatest);
  return resize(integer, type);
}

/** An integer as a u32, in which whatever is negative or too large becomes 0xFFFFFFFF. */
export function toIndex(x: Term): Term {
  if (isLong(x)) return convertTo(bitcast(x, "u64"), ELEMENTS.u32);
  return x.type === "u32" ? x : bitcast(or(x, shr(x, 31)), "u32");
}

/** The i32 bits of the f16 nearest to a number, ties to even. */
export function toHalf(x: Term): Term {
  // An integer that an f32 rounds is far past the greatest f16.
  const float = isFloat(x) ? x : convertTo(x, ELEMENTS.f32);
  const size = min(abs(float), 2 ** 16);
  const binade = max(bitcast(and(bitcast(convert(size, "f32"), "i32"), 0x7f800000), "f32"), 2 ** -14);
  // The last place of this sum is that of an f16, so the addition does the rounding.
  const lift = mul(convert(binade, float.type as NumberType), float.type === "f64" ? 2 ** 42 : 2 ** 13);
  const rounded = convert(sub(add(size, lift), lift), "f32");
  const normal = sub(shr(bitcast(rounded, "i32"), 13), (127 - 15) << 10);
  const magnitude = select(lt(rounded, 2 ** -14), convert(mul(rounded, 2 ** 24), "i32"), normal);
  const sign = and(shr(bitcast(convert(float, "f32"), "i32"), 16), 0x8000);
  return select(eq(float, float), or(magnitude, sign), 0x7e00);
}

/** The f32 that equals the f16 in the low 16 bits. */
export function fromHalf(x: Term): Term {
  const half = resize(x, "i32");
  const magnitude = and(half, 0x7fff);
  const normal = add(shl(magnitude, 13), (127 - 15) << 23);
  // A subnormal has no leading one, and twice the steps. For any other f16 this is no less than `normal`.
  const subnormal = bitcast(sub(mul(bitcast(normal, "f32"), 2), 2 ** -14), "i32");
  const overflow = and(shr(sub(0x7bff, magnitude), 31), 0x7f800000);
  const unsigned = or(min(normal, subnormal), overflow);
  const bits = or(unsigned, shl(and(half, 0x8000), 16));
  return select(lt(0x7c00, magnitude), Number.NaN, bitcast(bits, "f32"));
}
