// Seeded random functions for `map`. Each holds many expressions, because each function is a pipeline to compile.
import { ELEMENTS, type NumberType, type TypedArray, type ValueType } from "@samebits/core";
import { Random } from "../random.ts";
import { isFloat, NUMBER_TYPES, revealingRows } from "./map-data.ts";

/** A `Value` or a `Table`, for functions that choose their types and methods as they run. */
export interface AnyValue {
  readonly [method: string]: (...args: unknown[]) => AnyValue;
}

/** The methods that cannot fault and keep their type, with how many operands each takes. */
const ON_NUMBERS = { add: 1, sub: 1, mul: 1, neg: 0, abs: 0, min: 1, max: 1, clamp: 2 };
const ON_INTEGERS = { ...ON_NUMBERS, and: 1, or: 1, xor: 1, not: 0, shl: 1, shr: 1, clz: 0, popcount: 0 };
const ON_FLOATS = { ...ON_NUMBERS, div: 1, sqrt: 0, floor: 0, ceil: 0, trunc: 0 };

export const methodsOf = (type: NumberType): [string, number][] =>
  Object.entries(isFloat(type) ? ON_FLOATS : ON_INTEGERS);
export const COMPARISONS = ["eq", "ne", "lt", "le", "gt", "ge"];
export const ELEMENTARY = ["exp", "log", "sin", "cos"];

/** Formulas that a compiler would fuse, reorder or simplify if it took floats for real numbers. */
const TEMPTATIONS: ((a: AnyValue, b: AnyValue, c: AnyValue) => AnyValue)[] = [
  (a, b, c) => a.mul(b).add(c),
  (a, b, c) => c.sub(a.mul(b)),
  (a, b, c) => a.add(b).add(c),
  (a, b, c) => a.mul(b).mul(c),
  (a, b, c) => a.mul(c).add(b.mul(c)),
  (a, b) => a.add(b).sub(a),
  (a, b) => a.sub(b).neg(),
  (a) => a.sub(a),
  (a) => a.mul(0).add(0),
];

const FLOAT_CONSTANTS = [0, -0, 1, -1, 2, 3, 0.1, -7.25, 1e-40, 1e30, 2 ** -1060, Infinity, Number.NaN];
const INTEGER_CONSTANTS = [0, 1, 2, 3, 7, 31, 32, 33, 255, 1_000_003, 2 ** 31 - 1];
const TABLE_LENGTH = 61;
/** Each of the ten kinds of row once, and a partial group. */
const ROWS = 347;
const DEPTH = 3;

class Expressions {
  readonly #random: Random;
  readonly #types: readonly NumberType[];
  readonly #tables: Record<string, AnyValue>;
  readonly #row: Record<string, AnyValue[]>;
  /** Earlier values of the current expression by type, for it to use again. */
  #earlier: Partial<Record<ValueType, AnyValue>> = {};

  constructor(random: Random, row: Record<string, AnyValue[]>, tables: Record<string, AnyValue>) {
    this.#random = random;
    this.#types = Object.keys(row) as NumberType[];
    this.#row = row;
    this.#tables = tables;
  }

  next(type: NumberType): AnyValue {
    this.#earlier = {};
    return this.#operation(type, DEPTH);
  }

  #value(type: NumberType, depth: number): AnyValue {
    const random = this.#random;
    if (depth > 0 && random.below(3) > 0) {
      const value = this.#operation(type, depth);
      this.#earlier[type] = value;
      return value;
    }
    return (random.below(4) === 0 && this.#earlier[type]) || random.pick(this.#row[type]);
  }

  #operand(type: NumberType, depth: number): AnyValue | number {
    if (this.#random.below(5) > 0) return this.#value(type, depth);
    return this.#random.pick(isFloat(type) ? FLOAT_CONSTANTS : INTEGER_CONSTANTS);
  }

  #condition(depth: number): AnyValue {
    const random = this.#random;
    const type = random.pick(this.#types);
    const a = this.#value(type, depth - 1);
    const test =
      isFloat(type) && random.below(6) === 0 ? a.isNaN() : a[random.pick(COMPARISONS)](this.#operand(type, 0));
    if (depth === 0 || random.below(3) > 0) return test;
    return random.below(4) === 0 ? test.not() : test[random.pick(["and", "or", "xor"])](this.#condition(depth - 1));
  }

  /** A value that is made from one of another type. */
  #crossing(type: NumberType, depth: number): AnyValue {
    const random = this.#random;
    const { array, bytes } = ELEMENTS[type];
    const from = random.pick(this.#types);
    const source = this.#value(from, depth);
    const choice = random.below(6);
    if (choice === 0 && ELEMENTS[from].bytes === bytes) return source.bitsAs(array);
    if (choice === 1) return source.to(random.pick(Object.values(ELEMENTS)).array).to(array);
    if (choice === 2) return (isFloat(from) ? this.#condition(0) : source.fromHalf()).to(array);
    if (choice === 3 && !isFloat(from)) {
      const index = source.mod(2 * TABLE_LENGTH);
      return index.ge(0).and(index.lt(TABLE_LENGTH)).select(this.#tables[type].at(index), this.#operand(type, 0));
    }
    return source.to(array);
  }

  #operation(type: NumberType, depth: number): AnyValue {
    const random = this.#random;
    const value = (): AnyValue => this.#value(type, depth - 1);
    const operand = (): AnyValue | number => this.#operand(type, depth - 1);
    const choice = random.below(100);
    if (choice < 10) return this.#condition(depth - 1).select(value(), operand());
    if (choice < 25 && this.#types.length > 1) return this.#crossing(type, depth - 1);
    if (choice === 25 && type === "f32") return value()[random.pick(ELEMENTARY)]();
    if (choice < 50 && isFloat(type))
      return random.pick(TEMPTATIONS)(value(), this.#value(type, 0), this.#value(type, 0));
    if (choice < 33) {
      const divisor = value();
      return divisor.eq(0).select(operand(), value()[random.pick(["div", "mod"])](divisor));
    }
    const [method, operands] = random.pick(methodsOf(type));
    return value()[method](...Array.from({ length: operands }, operand));
  }
}

export const EXPRESSIONS_PER_FUNCTION = 10;

/**
 * The types of the n-th function. Floats come alone too, because bits of other types would make odd floats in every
 * row, and then a backend's fast path for ordinary ones would never be seen.
 */
function typesOf(random: Random, n: number): NumberType[] {
  const fixed: NumberType[][] = [["f32"], ["u32", "i32", "f32"], ["f64"], ["u64", "i64"]];
  return fixed[n % 8] ?? random.shuffle([...NUMBER_TYPES]).slice(0, 2 + random.below(2));
}

type RandomFunction = (row: Record<string, AnyValue[]>, tables: Record<string, AnyValue>) => Record<string, AnyValue[]>;
type RandomCall = [
  Record<string, { array: TypedArray; width: number }>,
  RandomFunction,
  { tables: Record<string, TypedArray> },
];

/** The arguments of the n-th random call. Its function does the same each time that it is traced. */
export function randomCall(random: Random, n: number): RandomCall {
  const types = typesOf(random, n);
  const input = Object.fromEntries(
    types.map((type) => [type, { array: revealingRows(random, type, ROWS, 3), width: 3 }]),
  );
  const tables = Object.fromEntries(types.map((type) => [type, revealingRows(random, type, TABLE_LENGTH)]));
  const seed = random.word();
  const fn: RandomFunction = (row, standIns) => {
    const expressions = new Expressions(new Random(seed), row, standIns);
    const result: Record<string, AnyValue[]> = Object.fromEntries(types.map((type) => [type, []]));
    for (let i = 0; i < EXPRESSIONS_PER_FUNCTION; i++) {
      const type = types[i % types.length];
      result[type].push(expressions.next(type));
    }
    return result;
  };
  return [input, fn, { tables }];
}
