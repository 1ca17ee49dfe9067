// The methods of a `Value` whose operands all have its own type: what each takes, and the nodes that it stands for.
import { bitsSet, fromHalf, greater, isFloat, leadingZeros, lesser } from "./conversions.ts";
import { cos, exp, log, sin } from "./elementary.ts";
import type { ValueType } from "./expression.ts";
import {
  abs,
  add,
  and,
  div,
  eq,
  floor,
  le,
  lt,
  mul,
  neg,
  not,
  or,
  shl,
  shr,
  sqrt,
  sub,
  type Term,
  trunc,
  xor,
} from "./graph.ts";

/** The types that have a method, and how to get to one of them from another. */
export interface Receivers {
  readonly types: readonly ValueType[];
  readonly expected: string;
}

export interface Method {
  readonly on: Receivers;
  /** Takes the receiver and then each operand. Its number of parameters is the method's. */
  readonly lower: (...args: Term[]) => Term;
  /** The result's type, if not the receiver's. */
  readonly gives?: ValueType;
  /** Whether a float result may be a NaN with any bits. */
  readonly makesNaN?: boolean;
  /** Whether it is a fault for an integer operand to be zero. */
  readonly divides?: boolean;
  /** How many operations it counts as, if not one. */
  readonly cost?: number;
}

export const INTEGERS: Receivers = {
  types: ["u32", "i32", "u64", "i64"],
  expected: "an integer; convert it first, as in x.to(Int32Array)",
};
const FLOATS: Receivers = { types: ["f32", "f64"], expected: "a float; convert it first, as in x.to(Float32Array)" };
const F32: Receivers = { types: ["f32"], expected: "an f32; convert it first, as in x.to(Float32Array)" };
export const NUMBERS: Receivers = {
  types: [...INTEGERS.types, ...FLOATS.types],
  expected: "a number; convert it first, as in x.to(Uint32Array)",
};
const BITS: Receivers = {
  types: [...INTEGERS.types, "bool"],
  expected: "an integer or a bool; for a float's bits use x.bitsAs(Uint32Array) or x.bitsAs(BigUint64Array)",
};

export const ELEMENTARY_COST = 50;

function negate(x: Term): Term {
  return isFloat(x) ? neg(x) : sub(0, x);
}

function absolute(x: Term): Term {
  if (isFloat(x)) return abs(x);
  return x.type === "u32" || x.type === "u64" ? x : greater(x, negate(x));
}

export const METHODS: Readonly<Record<string, Method>> = {
  add: { on: NUMBERS, lower: add, makesNaN: true },
  sub: { on: NUMBERS, lower: sub, makesNaN: true },
  mul: { on: NUMBERS, lower: mul, makesNaN: true },
  div: { on: NUMBERS, lower: div, makesNaN: true, divides: true },
  neg: { on: NUMBERS, lower: negate, makesNaN: true },
  abs: { on: NUMBERS, lower: absolute, makesNaN: true },
  min: { on: NUMBERS, lower: lesser },
  max: { on: NUMBERS, lower: greater },
  clamp: { on: NUMBERS, lower: (x, low, high) => lesser(greater(x, low), high) },

  eq: { on: NUMBERS, lower: eq, gives: "bool" },
  ne: { on: NUMBERS, lower: (a, b) => not(eq(a, b)), gives: "bool" },
  lt: { on: NUMBERS, lower: lt, gives: "bool" },
  le: { on: NUMBERS, lower: le, gives: "bool" },
  gt: { on: NUMBERS, lower: (a, b) => lt(b, a), gives: "bool" },
  ge: { on: NUMBERS, lower: (a, b) => le(b, a), gives: "bool" },

  mod: { on: INTEGERS, lower: (a, b) => sub(a, mul(div(a, b), b)), divides: true },
  and: { on: BITS, lower: and },
  or: { on: BITS, lower: or },
  xor: { on: BITS, lower: xor },
  not: { on: BITS, lower: not },
  shl: { on: INTEGERS, lower: shl },
  shr: { on: INTEGERS, lower: shr },
  clz: { on: INTEGERS, lower: leadingZeros },
  popcount: { on: INTEGERS, lower: bitsSet },
  fromHalf: { on: INTEGERS, lower: fromHalf, gives: "f32" },

  sqrt: { on: FLOATS, lower: sqrt, makesNaN: true },
  floor: { on: FLOATS, lower: floor, makesNaN: true },
  ceil: { on: FLOATS, lower: (x) => neg(floor(neg(x))), makesNaN: true },
  trunc: { on: FLOATS, lower: trunc, makesNaN: true },
  isNaN: { on: FLOATS, lower: (x) => not(eq(x, x)), gives: "bool" },
  exp: { on: F32, lower: exp, cost: ELEMENTARY_COST },
  log: { on: F32, lower: log, cost: ELEMENTARY_COST },
  sin: { on: F32, lower: sin, cost: ELEMENTARY_COST },
  cos: { on: F32, lower: cos, cost: ELEMENTARY_COST },
};
