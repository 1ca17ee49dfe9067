// The operations of an expression, in terms of primitives.
import { ELEMENTS, type NumberType, type Op, type ValueType } from "@samebits/core";
import { argsOf, type RoutineBuilder, type Vector, type Word } from "./routine.ts";

/**
 * A node's values in the four rows of a group: one vector, or two for a 64-bit type. A bool is a word of all ones or
 * all zeros.
 */
export type Lanes = readonly Vector[];

const FLOAT_BITS = {
  f32: { nan: 0x7fc00000n, min: 0x7f800000n, max: 0xff800000n },
  f64: { nan: 0x7ff8n << 48n, min: 0x7ff0n << 48n, max: 0xfff0n << 48n },
};
const FLOAT_2_TO_23 = 0x4b000000;
/** The f64 1.5 × 2^52. Adding it to a whole number leaves that number's low 32 bits in the low word. */
const WORD_ALIGNER = 0x4338n << 48n;

export function isLong(type: ValueType): boolean {
  return type.endsWith("64");
}

export function wordsIn(vectors: Lanes, lanes: readonly number[]): Word[] {
  return vectors.flatMap((vector) => lanes.map((lane): Word => [vector, lane]));
}

/** 64-bit values from their low and high words. */
export function joinWords(builder: RoutineBuilder, low: Vector, high: Vector): Lanes {
  const row = (lane: number): Word[] => wordsIn([low, high], [lane]);
  return [0, 2].map((first) => builder.pick([...row(first), ...row(first + 1)]));
}

/** Values that were shifted down by a word are read from where they were. */
function lowWords(builder: RoutineBuilder, value: Lanes): Lanes {
  const words = value.flatMap((vector) => {
    const [unshifted, count] = argsOf(vector, "shr all u64");
    return count === builder.repeated(32, 8) ? wordsIn([unshifted], [1, 3]) : wordsIn([vector], [0, 2]);
  });
  return [builder.pick(words)];
}

// A `not` takes two instructions on x86, so these three fold it into what uses it.

function not(builder: RoutineBuilder, a: Vector): Vector {
  return argsOf(a, "not u32")[0] ?? builder.apply("not u32", a);
}

export function and(builder: RoutineBuilder, a: Vector, b: Vector): Vector {
  const [[notA], [notB]] = [argsOf(a, "not u32"), argsOf(b, "not u32")];
  if (notA && notB) return not(builder, builder.apply("or u32", notA, notB));
  if (notA) return builder.apply("and not u32", b, notA);
  return builder.apply(notB ? "and not u32" : "and u32", a, notB ?? b);
}

function select(builder: RoutineBuilder, condition: Vector, ifTrue: Lanes, ifFalse: Lanes): Lanes {
  const [opposite] = argsOf(condition, "not u32");
  if (opposite) return select(builder, opposite, ifFalse, ifTrue);
  const masks = ifTrue.length > 1 ? joinWords(builder, condition, condition) : [condition];
  return masks.map((mask, half) => {
    // Choosing between a value and its negation takes two instructions, where a general choice takes four.
    const [unflipped, flips] = argsOf(ifTrue[half], "xor u32");
    if (unflipped === ifFalse[half]) return builder.apply("xor u32", unflipped, and(builder, mask, flips));
    return builder.apply("select", mask, ifTrue[half], ifFalse[half]);
  });
}

function convert(builder: RoutineBuilder, value: Lanes, from: ValueType, to: ValueType): Lanes {
  if (from === "bool") return [and(builder, value[0], builder.repeated(1))];
  if (from === "u64" && to === "u32") return lowWords(builder, value);
  if (from === "f32" && to === "u32") {
    return [builder.apply("floatsToWords", value[0], builder.repeated(FLOAT_2_TO_23), builder.repeated(0))];
  }
  if (from === "f32" && isLong(to) && to !== "f64") {
    return convert(builder, convert(builder, value, from, "f64"), "f64", to);
  }
  const widens = isLong(to) && !isLong(from);
  const parts = widens ? [value[0], builder.pick(wordsIn(value, [2, 3, 2, 3]))] : value;
  const converted = parts.map((part) => builder.apply(`to ${to} ${from}`, part));
  return isLong(from) && !isLong(to) ? [builder.pick(wordsIn(converted, [0, 1]))] : converted;
}

/** An f64 quotient of 32-bit integers is never rounded as far as the next integer. */
function divideWords(builder: RoutineBuilder, type: ValueType, args: readonly Lanes[]): Lanes {
  const [dividends, divisors] = args.map((arg) => convert(builder, arg, type, "f64"));
  const quotients = dividends.map((dividend, half) => {
    const whole = builder.apply("trunc f64", builder.apply("div f64", dividend, divisors[half]));
    return builder.apply("add f64", whole, builder.repeated(WORD_ALIGNER, 8));
  });
  return lowWords(builder, quotients);
}

/** Divides by 1 wherever the primitive could trap. */
function divideLongs(builder: RoutineBuilder, type: ValueType, a: Vector, b: Vector): Vector {
  const [zero, one, minusOne] = [0, 1, -1].map((value) => builder.repeated(value, 8));
  const divisor = builder.apply("select", builder.apply("eq u64", b, zero), one, b);
  if (type === "u64") return builder.apply("div u64", a, divisor);
  const negates = builder.apply("eq u64", b, minusOne);
  const quotient = builder.apply("div i64", a, builder.apply("select", negates, one, divisor));
  return builder.apply("select", negates, builder.apply("sub u64", zero, a), quotient);
}

/** The primitives give their first argument where either is NaN, and where they are equal, as +0 and −0 are. */
function floatExtreme(builder: RoutineBuilder, op: "min" | "max", type: "f32" | "f64", [a, b]: Lanes): Vector {
  const { bytes } = ELEMENTS[type];
  const extreme = (first: Vector, second: Vector): Vector => builder.apply(`${op} ${type}`, first, second);
  const infinity = builder.repeated(FLOAT_BITS[type][op], bytes);
  const [value, other] = a.uniform ? [b, a] : [a, b];
  const bound = extreme(infinity, other);
  if (!bound.uniform) {
    const number = extreme(infinity, value);
    // The two orders differ only in the sign of a zero.
    return builder.apply(op === "min" ? "or u32" : "and u32", extreme(number, bound), extreme(bound, number));
  }
  // Two instructions for each row will do. If the bound is the zero that must lose a tie, it acts only in the second.
  const losingZero = builder.repeated(op === "min" ? 0 : 1n << BigInt(8 * bytes - 1), bytes);
  const losesTies = builder.apply(`eq u${8 * bytes}`, bound, losingZero);
  return extreme(extreme(builder.apply("select", losesTies, infinity, bound), value), bound);
}

/** A quicker `canonical` for values whose NaNs are quiet. No word of such a NaN is below the canonical one's. */
export function canonicalOfQuiet(builder: RoutineBuilder, type: "f32" | "f64", value: Vector): Vector {
  const nan = builder.repeated(FLOAT_BITS[type].nan, ELEMENTS[type].bytes);
  const limit = builder.apply("or u32", builder.apply(`eq ${type}`, value, value), nan);
  return builder.apply("min u32", value, limit);
}

/** An operation in which each lane of the result comes from the same lane of the arguments. */
function onVectors(builder: RoutineBuilder, op: Op, type: NumberType, args: Lanes): Vector {
  const [a, b] = args;
  const isFloat = type === "f32" || type === "f64";
  if (op === "not") return not(builder, a);
  if (op === "and") return and(builder, a, b);
  if (op === "or" || op === "xor") return builder.apply(`${op} u32`, a, b);
  if ((op === "shl" || op === "shr") && b.uniform) return builder.apply(`${op} all ${type}`, a, b);
  if (op === "div" && !isFloat) return divideLongs(builder, type, a, b);
  if ((op === "min" || op === "max") && isFloat) return floatExtreme(builder, op, type, args);
  if ((op === "neg" || op === "abs") && isFloat) {
    // V8 would build the mask anew for each use.
    const { bytes } = ELEMENTS[type];
    const sign = 1n << BigInt(8 * bytes - 1);
    return builder.apply(op === "neg" ? "xor u32" : "and u32", a, builder.repeated(op === "neg" ? sign : ~sign, bytes));
  }
  if (op === "canonical" && isFloat) {
    const nan = builder.repeated(FLOAT_BITS[type].nan, ELEMENTS[type].bytes);
    return builder.apply("select", builder.apply(`eq ${type}`, a, a), a, nan);
  }
  if (op === "le" && type === "u32") return builder.apply("eq u32", builder.apply("min u32", a, b), a);
  if (op === "lt" && type === "u64") {
    const signed = args.map((arg) => builder.apply("xor u32", arg, builder.repeated(1n << 63n, 8)));
    return builder.apply("lt i64", ...signed);
  }
  return builder.apply(`${op} ${type}`, ...args);
}

/** `from` is the type of the first argument, and `to` that of the result. */
export function operate(
  builder: RoutineBuilder,
  op: Op,
  from: ValueType,
  to: ValueType,
  args: readonly Lanes[],
): Lanes {
  const [a, b, c] = args;
  if (op === "bitcast") return a;
  if (op === "convert") return convert(builder, a, from, to);
  if (op === "div" && (to === "u32" || to === "i32")) return divideWords(builder, to, args);
  if (op === "select") return select(builder, a[0], b, c);
  // Each integer type has one cheap comparison, and the other is the opposite of that with its arguments swapped.
  const [cheap, costly] = from === "u32" ? (["le", "lt"] as const) : (["lt", "le"] as const);
  if (op === costly && from !== "f32" && from !== "f64") {
    return [not(builder, operate(builder, cheap, from, to, [b, a])[0])];
  }
  const results = a.map((_, half) => {
    const vectors = args.map((arg) => arg[half]);
    return onVectors(builder, op, from as NumberType, vectors);
  });
  return isLong(from) && to === "bool" ? lowWords(builder, results) : results;
}
