// What the cases of histogram, scatter and reduceByKey share.
import type { IntegerArray, KeyArray, TypedArray } from "@samebits/core";
import type { Constructor } from "../arrays.ts";
import { ALL_ARRAYS } from "./data.ts";

export type Numbers = IntegerArray | KeyArray;

export const NUMBER_ARRAYS = ALL_ARRAYS.filter(({ name }) => name !== "Float16Array") as Constructor<Numbers>[];

/** Finite numbers or bigints in an array of any type. Integer types drop fractions, and wrap. */
export function arrayFrom<A extends TypedArray>(type: Constructor<A>, numbers: readonly (number | bigint)[]): A {
  const array = new type(numbers.length);
  const isBig = type.name.startsWith("Big");
  for (const [i, number] of numbers.entries()) {
    array[i] = isBig ? BigInt(typeof number === "bigint" ? number : Math.trunc(number)) : Number(number);
  }
  return array;
}
