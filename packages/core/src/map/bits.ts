// The bits of JavaScript's numbers in each of map's types.
import type { Element } from "../elements.ts";
import type { NumberType } from "./expression.ts";

const words = new Uint32Array(2);
const float32 = new Float32Array(words.buffer);
const float64 = new Float64Array(words.buffer);
const integer64 = new BigUint64Array(words.buffer);

/** The type in which arithmetic on an element is done. */
export function widened({ type, kind, bytes }: Element): NumberType {
  if (bytes >= 4) return type as NumberType;
  return ({ unsigned: "u32", signed: "i32", float: "f32" } as const)[kind];
}

/** The least and the greatest value of an integer element. */
export function rangeOf({ kind, bytes }: Element): [bigint, bigint] {
  const size = 1n << BigInt(8 * bytes);
  return kind === "signed" ? [-size / 2n, size / 2n - 1n] : [0n, size - 1n];
}

export function holds({ kind, bytes }: Element, value: number | bigint): boolean {
  if (kind === "float") return true;
  if (typeof value === "number" && !Number.isInteger(value)) return false;
  const size = 256 ** bytes;
  return kind === "signed" ? value >= -size / 2 && value < size / 2 : value >= 0 && value < size;
}

/** Leaves 53 bits, the last of them set if any was dropped, so that going on to an f32 rounds only once. */
function roundToOdd(value: bigint): number {
  const size = value < 0n ? -value : value;
  const excess = BigInt(Math.max(size.toString(2).length - 53, 0));
  const kept = (size >> excess) << excess;
  const rounded = Number(kept === size ? size : kept | (1n << excess));
  return value < 0n ? -rounded : rounded;
}

/** Two words, the low one first, which last until the next call. The type must hold the value. */
export function wordsOf(type: NumberType, value: number | bigint): Uint32Array {
  words[0] = 0;
  words[1] = 0;
  if (type === "u32" || type === "i32") words[0] = Number(value);
  else if (type === "u64" || type === "i64") integer64[0] = BigInt(value);
  else if (Number.isNaN(value)) words.set(type === "f32" ? [0x7fc00000] : [0, 0x7ff80000]);
  else if (type === "f64") float64[0] = Number(value);
  else float32[0] = typeof value === "bigint" ? roundToOdd(value) : value;
  return words;
}

export function bitsOf(type: NumberType, value: number | bigint): bigint {
  wordsOf(type, value);
  return integer64[0];
}
