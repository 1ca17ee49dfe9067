import type { KeyArray, ScanOp, TypedArray } from "@samebits/core";
import { bitsOf, type Constructor } from "../arrays.ts";
import { demand, KEY_TYPES, unclamped } from "./checks.ts";

interface Summing {
  readonly as?: unknown;
  readonly overflow?: unknown;
}

/** A running sum, minimum or maximum. */
export interface Total {
  add(value: number | bigint): void;
  /** As an element of the result. */
  value(): number | bigint;
}

/** The type of a call's results, and how to make an empty total. */
export interface Totals<A extends TypedArray = TypedArray> {
  readonly type: Constructor<A | KeyArray>;
  start(): Total;
}

/** Floats' minimum and maximum skip NaN. `Math.min` and `Math.max` already put −0 below +0. */
export const lesser = (total: number, value: number): number => (Number.isNaN(value) ? total : Math.min(total, value));
export const greater = (total: number, value: number): number => (Number.isNaN(value) ? total : Math.max(total, value));

const doubleBytes = new DataView(new ArrayBuffer(8));

/** A finite number as a whole number times a power of two. */
function partsOf(value: number): [whole: bigint, exponent: number] {
  doubleBytes.setFloat64(0, Math.abs(value));
  const field = doubleBytes.getUint16(0) >> 4;
  const whole = BigInt.asUintN(52, doubleBytes.getBigUint64(0)) + (field > 0 ? 1n << 52n : 0n);
  return [value < 0 ? -whole : whole, Math.max(field, 1) - 1075];
}

/** The float of this type that is nearest to whole · 2^exponent, and in a tie the even one. */
function nearestFloat(whole: bigint, exponent: number, type: Constructor): number {
  if (whole < 0n) return -nearestFloat(-whole, exponent, type);
  const [precision, leastExponent] = type.BYTES_PER_ELEMENT === 8 ? [53, -1074] : [24, -149];
  const dropped = Math.max(0, whole.toString(2).length - precision, leastExponent - exponent);
  const step = 1n << BigInt(dropped);
  let kept = whole / step;
  const twiceRest = 2n * (whole % step);
  if (twiceRest > step || (twiceRest === step && kept % 2n === 1n)) kept++;
  const rounded = Number(kept) * 2 ** (exponent + dropped);
  // It already has the type's precision, so `fround` changes it only by overflowing to infinity.
  return precision === 24 ? Math.fround(rounded) : rounded;
}

function floatSum(type: Constructor): Total {
  // The finite terms add up to sum · 2^unit.
  let sum = 0n;
  let unit = 0;
  let nonFinite = 0;
  return {
    add(value) {
      if (typeof value === "number" && !Number.isFinite(value)) nonFinite += value;
      else if (value) {
        const [whole, exponent] = typeof value === "bigint" ? [value, 0] : partsOf(value);
        const finer = Math.min(unit, exponent);
        sum = (sum << BigInt(unit - finer)) + (whole << BigInt(exponent - finer));
        unit = finer;
      }
    },
    value: () => (nonFinite === 0 ? nearestFloat(sum, unit, type) : nonFinite),
  };
}

function integerSum(type: Constructor, wraps: boolean): Total {
  const bits = 8 * type.BYTES_PER_ELEMENT;
  const wrap = type.name.includes("Uint") ? BigInt.asUintN : BigInt.asIntN;
  let sum = 0n;
  return {
    add(value) {
      sum += BigInt(value);
    },
    value() {
      const wrapped = wrap(bits, sum);
      demand(wraps || wrapped === sum, "a sum that fits");
      return bits === 64 ? wrapped : Number(wrapped);
    },
  };
}

function fold<T extends number | bigint>(identity: T, combine: (total: T, value: T) => T): Total {
  let total = identity;
  return {
    add(value) {
      total = combine(total, value as T);
    },
    value: () => total,
  };
}

export const isFloat = (type: Constructor): boolean => type.name.startsWith("Float");

function extremum(type: Constructor, op: "min" | "max"): Total {
  if (isFloat(type)) return op === "min" ? fold(Infinity, lesser) : fold(-Infinity, greater);
  const values = 2n ** BigInt(8 * type.BYTES_PER_ELEMENT);
  const least = type.name.includes("Uint") ? 0n : -values / 2n;
  const identity = op === "min" ? least + values - 1n : least;
  const start = type.BYTES_PER_ELEMENT === 8 ? identity : Number(identity);
  return fold(start, (total, value) => ((op === "min" ? value < total : value > total) ? value : total));
}

/** The type that `as` names. Only a sum may have another type than its values, and it has at least 32 bits. */
export function resultType<A extends TypedArray>(values: A, op: string, options: Summing): Constructor<A | KeyArray> {
  const { as, overflow = "fault" } = options;
  demand(overflow === "fault" || overflow === "wrap", "fault or wrap");
  const own = values.constructor as Constructor<A>;
  const widened = own.name.includes("Uint") ? Uint32Array : Int32Array;
  const usual = op === "sum" && own.BYTES_PER_ELEMENT < 4 ? widened : own;
  const type = (as === undefined ? usual : as) as Constructor<A | KeyArray>;
  demand(typeof type === "function", "an array type");
  const holdsSum = KEY_TYPES.includes(type.name) && (isFloat(type) || !isFloat(own));
  demand(op === "sum" ? holdsSum : unclamped(type.name) === unclamped(own.name), "a type that holds the result");
  return type;
}

export function totalsOf<A extends TypedArray>(values: A, op: ScanOp | "or", options: Summing): Totals<A> {
  const type = resultType(values, op, options);
  const starts = {
    min: () => extremum(type, "min"),
    max: () => extremum(type, "max"),
    or: () => fold<number>(0, (total, value) => total | value),
    sum: () => (isFloat(type) ? floatSum(type) : integerSum(type, options.overflow === "wrap")),
  };
  return { type, start: starts[op] };
}

/** JavaScript may store any NaN, so the one that sums give is written as bits. */
export function store(array: TypedArray, index: number, value: number | bigint): void {
  if (Number.isNaN(value)) bitsOf(array)[index] = array.BYTES_PER_ELEMENT === 8 ? 0x7ff8000000000000n : 0x7fc00000;
  else array[index] = value;
}
