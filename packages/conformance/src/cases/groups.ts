// What the cases of histogram, scatter and reduceByKey share.
import type { IntegerArray, KeyArray, TypedArray } from "@samebits/core";
import type { Constructor } from "../arrays.ts";
import { KEY_ARRAYS } from "./data.ts";

export type Numbers = IntegerArray | KeyArray;

/** Two of the narrow types are enough for both sizes and both signs, and each costs a GPU many pipelines. */
export const NUMBER_ARRAYS: readonly Constructor<Numbers>[] = [Int8Array, Uint16Array, ...KEY_ARRAYS];

/** Finite numbers or bigints in an array of any type. Integer types drop fractions, and wrap. */
export function arrayFrom<A extends TypedArray>(type: Constructor<A>, numbers: readonly (number | bigint)[]): A {
  const array = new type(numbers.length);
  const isBig = type.name.startsWith("Big");
  for (const [i, number] of numbers.entries()) {
    array[i] = isBig ? BigInt(typeof number === "bigint" ? number : Math.trunc(number)) : Number(number);
  }
  return array;
}
