import { ComputeError, type IndexArray, type TypedArray } from "@samebits/core";
import { isTypedArray, typeName } from "../arrays.ts";

export const WORD_TYPES = ["Uint32Array", "Int32Array", "Float32Array"];
export const KEY_TYPES = [...WORD_TYPES, "BigUint64Array", "BigInt64Array", "Float64Array"];
export const INTEGER_TYPES = ["Uint8Array", "Int8Array", "Uint16Array", "Int16Array", "Uint32Array", "Int32Array"];
export const ALL_TYPES = [...INTEGER_TYPES, "Float16Array", ...KEY_TYPES.slice(2)];
export const INDEX_TYPES = ["Uint32Array", "Int32Array"];
export const MAX_BINS = 2 ** 25;

export function demand(condition: unknown, expectation: string): asserts condition {
  if (!condition) throw new ComputeError("INVALID_ARGUMENT", `expected ${expectation}`);
}

export function demandOptions(options: object, known: readonly string[]): void {
  for (const name of Object.keys(options)) demand(known.includes(name), `no option named ${name}`);
}

/** Clamping only affects a store from JavaScript, so both kinds of unsigned bytes are one type. */
export const unclamped = (name: string): string => name.replace("Clamped", "");

export function demandType(array: unknown, types: readonly string[]): asserts array is TypedArray {
  demand(isTypedArray(array) && types.map(unclamped).includes(unclamped(typeName(array))), types.join(" or "));
}

export function demandInteger(value: unknown, least: number, most: number = 2 ** 32 - 1): asserts value is number {
  demand(Number.isInteger(value) && Number(value) >= least && Number(value) <= most, `${least} to ${most}`);
}

/** How many of `length` elements a call uses. */
export function usedCount(length: number, count: number = length): number {
  demandInteger(count, 0, length);
  return count;
}

/** The [begin, end) ranges between offsets that never fall. */
export function rangesBetween(offsets: IndexArray): [number, number][] {
  demandType(offsets, INDEX_TYPES);
  demand(offsets[0] >= 0, "at least one offset, and none below 0");
  return Array.from(offsets.subarray(1), (end, i) => {
    demand(offsets[i] <= end, "offsets that never fall");
    return [offsets[i], end];
  });
}

/** Each segment's range, cut at `count`. Without a table there is one segment. */
export function segmentRanges(segments: IndexArray | undefined, length: number, count: number): [number, number][] {
  if (!segments) return [[0, count]];
  const end = segments[segments.length - 1];
  demand(segments[0] === 0 && end >= count && end <= length, "segments from 0 to between the count and the length");
  return rangesBetween(segments).map(([begin, end]) => [Math.min(begin, count), Math.min(end, count)]);
}
