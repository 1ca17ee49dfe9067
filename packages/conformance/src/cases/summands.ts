// Seeded values of any type, whose sums are worth looking at.
import type { TypedArray } from "@samebits/core";
import { bytesOf, type Constructor, wordsOf } from "../arrays.ts";
import type { Random } from "../random.ts";
import { noise } from "./data.ts";

type Floats = Float32Array | Float64Array;

/** Floats of both signs whose exponents are from `least` to `most`. One below the normal ones gives subnormals. */
export function floatsBetween<A extends Floats>(
  random: Random,
  type: Constructor<A>,
  length: number,
  least: number,
  most: number,
): A {
  const array = noise(random, type, length);
  const words = wordsOf(array);
  const [step, shift, bias] = type.BYTES_PER_ELEMENT === 8 ? [2, 20, 1023] : [1, 23, 127];
  for (let top = step - 1; top < words.length; top += step) {
    const field = bias + least + random.below(most - least + 1);
    words[top] = (words[top] & (0x80000000 | (2 ** shift - 1))) | (field << shift);
  }
  return array;
}

/** Integers that use only their low `bytes`. If `signed`, half of them are negative, and otherwise none is. */
export function shortIntegers<A extends TypedArray>(
  random: Random,
  type: Constructor<A>,
  length: number,
  bytes: number,
  signed: boolean,
): A {
  const array = noise(random, type, length);
  const all = bytesOf(array);
  for (let start = 0; start < all.length; start += type.BYTES_PER_ELEMENT) {
    const top = start + bytes - 1;
    if (!signed) all[top] &= 0x7f;
    all.fill(all[top] < 0x80 ? 0 : 0xff, top + 1, start + type.BYTES_PER_ELEMENT);
  }
  return array;
}
