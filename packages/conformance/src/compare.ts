import type { TypedArray } from "@samebits/core";
import { bitsOf, bytesOf, isTypedArray, typeName } from "./arrays.ts";

function describe(value: unknown): string {
  if (isTypedArray(value)) return `${typeName(value)}(${value.length})`;
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

function describeElement(array: TypedArray, index: number): string {
  const hex = bitsOf(array)[index].toString(16);
  return `${describe(array[index])} (0x${hex.padStart(2 * array.BYTES_PER_ELEMENT, "0")})`;
}

/** Their length, if there is none. */
function firstUnequalByte(a: Uint8Array, b: Uint8Array): number {
  const [wordsA, wordsB] = [a, b].map(({ buffer, byteOffset, length }) => new DataView(buffer, byteOffset, length));
  let at = 0;
  while (at + 4 <= a.length && wordsA.getInt32(at) === wordsB.getInt32(at)) at += 4;
  while (at < a.length && a[at] === b[at]) at++;
  return at;
}

/** Names the first element whose bits differ, in arrays, numbers, text or structures of them. */
export function firstDifference(expected: unknown, actual: unknown, path = "result"): string | undefined {
  const mismatch = (): string => `${path}: expected ${describe(expected)}, got ${describe(actual)}`;
  if (isTypedArray(expected)) {
    if (!isTypedArray(actual) || describe(actual) !== describe(expected)) return mismatch();
    const i = Math.floor(firstUnequalByte(bytesOf(expected), bytesOf(actual)) / expected.BYTES_PER_ELEMENT);
    if (i === expected.length) return undefined;
    return `${path}[${i}]: expected ${describeElement(expected, i)}, got ${describeElement(actual, i)}`;
  }
  if (typeof expected !== "object" || expected === null) return Object.is(expected, actual) ? undefined : mismatch();
  if (typeof actual !== "object" || actual === null) return mismatch();
  for (const key of new Set([...Object.keys(expected), ...Object.keys(actual)])) {
    const difference = firstDifference(Reflect.get(expected, key), Reflect.get(actual, key), `${path}.${key}`);
    if (difference) return difference;
  }
  return undefined;
}

export function assertSame(expected: unknown, actual: unknown, path?: string): void {
  const difference = firstDifference(expected, actual, path);
  if (difference) throw new Error(difference);
}
