import type { ScanOp, WordArray } from "@samebits/core";
import { typeName } from "../arrays.ts";

/** A running sum, minimum or maximum. */
export interface Total {
  add(value: number): void;
  value(): number;
}

/** Floats' minimum and maximum skip NaN. `Math.min` and `Math.max` already put −0 below +0. */
export const lesser = (total: number, value: number): number => (Number.isNaN(value) ? total : Math.min(total, value));
export const greater = (total: number, value: number): number => (Number.isNaN(value) ? total : Math.max(total, value));

/** Every finite f32 is a whole multiple of this, the least subnormal. */
const UNIT = 2 ** -149;

function roundToNearestEven(units: bigint): number {
  if (units < 0n) return -roundToNearestEven(-units);
  const droppedBits = BigInt(Math.max(0, units.toString(2).length - 24));
  const step = 1n << droppedBits;
  let kept = units / step;
  const twiceRest = 2n * (units % step);
  if (twiceRest > step || (twiceRest === step && kept % 2n === 1n)) kept++;
  // This has 24 significant bits, so `fround` changes it only by overflowing to infinity.
  return Math.fround(Number(kept * step) * UNIT);
}

function exactSum(): Total {
  let units = 0n;
  let nonFinite = 0;
  return {
    add(value) {
      if (Number.isFinite(value)) units += BigInt(value / UNIT);
      else nonFinite += value;
    },
    value: () => (nonFinite === 0 ? roundToNearestEven(units) : nonFinite),
  };
}

function fold(identity: number, combine: (total: number, value: number) => number): Total {
  let total = identity;
  return {
    add(value) {
      total = combine(total, value);
    },
    value: () => total,
  };
}

/** An empty total for the elements of `array`. */
export function totalFor(array: WordArray, op: ScanOp | "or"): Total {
  const float = typeName(array) === "Float32Array";
  const signed = typeName(array) === "Int32Array";
  const wrap = (value: number): number => (signed ? value | 0 : value >>> 0);
  switch (op) {
    case "min":
      return fold(float ? Infinity : signed ? 2 ** 31 - 1 : 2 ** 32 - 1, lesser);
    case "max":
      return fold(float ? -Infinity : signed ? -(2 ** 31) : 0, greater);
    case "or":
      return fold(0, (total, value) => wrap(total | value));
    case "sum":
      return float ? exactSum() : fold(0, (total, value) => wrap(total + value));
  }
}

/** JavaScript may store any NaN, so the one that sums give is written as bits. */
export function store(array: WordArray, index: number, value: number): void {
  if (Number.isNaN(value)) new Uint32Array(array.buffer, array.byteOffset)[index] = 0x7fc00000;
  else array[index] = value;
}
