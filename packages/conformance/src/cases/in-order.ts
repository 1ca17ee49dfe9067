import type { TypedArray } from "@samebits/core";
import { bytesOf } from "../arrays.ts";

/** A copy in the order of the built-in sort. That may alter NaNs, so they all become the one whose bits are all set. */
export function inOrder<A extends TypedArray>(array: A): A {
  const sorted = array.slice().sort() as A;
  for (let i = sorted.length - 1; Number.isNaN(sorted[i]); i--) bytesOf(sorted.subarray(i, i + 1)).fill(0xff);
  return sorted;
}
