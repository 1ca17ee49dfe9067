import type { KeyArray, ScanOp, WordArray } from "@samebits/core";
import { bitsOf, type Constructor, typeName } from "../arrays.ts";
import { demand, KEY_TYPES } from "./checks.ts";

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
export interface Totals {
  readonly type: Constructor<KeyArray>;
  start(): Total;
}

/** Floats' minimum and maximum skip NaN. `Math.min` and `Math.max` already put −0 below +0. */
export const lesser = (total: number, value: number): number => (Number.isNaN(value) ? total : Math.min(total, value));
export const greater = (total: number, value: number): number => (Number.isNaN(value) ? total : Math.max(total, value));

/** Every finite f32 is a whole multiple of this, the least subnormal. */
const UNIT = 2 ** -149;

function roundToNearestEven(units: bigint, precision: number): bigint {
  if (units < 0n) return -roundToNearestEven(-units, precision);
  const step = 1n << BigInt(Math.max(0, units.toString(2).length - precision));
  let kept = units / step;
  const twiceRest = 2n * (units % step);
  if (twiceRest > step || (twiceRest === step && kept % 2n === 1n)) kept++;
  return kept * step;
}

function floatSum(type: Constructor): Total {
  let units = 0n;
  let nonFinite = 0;
  return {
    add(value) {
      if (Number.isFinite(value)) units += BigInt(Number(value) / UNIT);
      else nonFinite += Number(value);
    },
    value() {
      if (nonFinite !== 0) return nonFinite;
      if (type.BYTES_PER_ELEMENT === 8) return Number(roundToNearestEven(units, 53)) * UNIT;
      // This has 24 significant bits, so `fround` changes it only by overflowing to infinity.
      return Math.fround(Number(roundToNearestEven(units, 24)) * UNIT);
    },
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

function fold(identity: number, combine: (total: number, value: number) => number): Total {
  let total = identity;
  return {
    add(value) {
      total = combine(total, Number(value));
    },
    value: () => total,
  };
}

const RANGES: Record<string, [least: number, greatest: number]> = {
  Uint32Array: [0, 2 ** 32 - 1],
  Int32Array: [-(2 ** 31), 2 ** 31 - 1],
  Float32Array: [-Infinity, Infinity],
};

export const isFloat = (type: Constructor): boolean => type.name.startsWith("Float");

/** The type that `as` names. Only a sum may have another type than its values. */
export function resultType(values: KeyArray, op: string, { as, overflow = "fault" }: Summing): Constructor<KeyArray> {
  const own = values.constructor as Constructor<KeyArray>;
  const type = as === undefined ? own : (as as Constructor<KeyArray>);
  demand(overflow === "fault" || overflow === "wrap", "fault or wrap");
  demand(typeof type === "function" && KEY_TYPES.includes(type.name), "a type of 32 or 64 bits");
  demand(op === "sum" ? isFloat(type) || !isFloat(own) : type.name === own.name, "a type that holds the result");
  return type;
}

export function totalsOf(values: WordArray, op: ScanOp | "or", options: Summing): Totals {
  const type = resultType(values, op, options);
  const [least, greatest] = RANGES[typeName(values)];
  const starts = {
    min: () => fold(greatest, lesser),
    max: () => fold(least, greater),
    or: () => fold(0, (total, value) => total | value),
    sum: () => (isFloat(type) ? floatSum(type) : integerSum(type, options.overflow === "wrap")),
  };
  return { type, start: starts[op] };
}

/** JavaScript may store any NaN, so the one that sums give is written as bits. */
export function store(array: KeyArray, index: number, value: number | bigint): void {
  if (Number.isNaN(value)) bitsOf(array)[index] = array.BYTES_PER_ELEMENT === 8 ? 0x7ff8000000000000n : 0x7fc00000;
  else array[index] = value;
}
