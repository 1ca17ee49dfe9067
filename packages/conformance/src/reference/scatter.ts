import type { KeyArray, WordArray } from "@samebits/core";
import { bitsOf, bytesOf, iota, NONE, zerosLike } from "../arrays.ts";
import type { Backend } from "../backend.ts";
import {
  BYTE_TYPES,
  demand,
  demandInteger,
  demandOptions,
  demandType,
  KEY_TYPES,
  usedCount,
  WORD_TYPES,
} from "./checks.ts";
import { isFloat, resultType, type Total, totalsOf } from "./totals.ts";

const MAX_WIDTH = 2 ** 16;
const INTEGER_WORDS = ["Uint32Array", "Int32Array"];
const COMBINABLE_TYPES = {
  last: KEY_TYPES,
  first: KEY_TYPES,
  min: WORD_TYPES,
  max: WORD_TYPES,
  sum: INTEGER_WORDS,
  or: INTEGER_WORDS,
};

export function rowsIn(values: KeyArray, width: number): number {
  demandInteger(width, 1, MAX_WIDTH);
  demand(values.length % width === 0, "whole rows");
  return values.length / width;
}

/** The rows at `positions`, bit for bit, then zeros up to `rows`. */
export function pick<A extends KeyArray>(values: A, positions: Uint32Array, rows: number, width = 1): A {
  const picked = zerosLike(values, rows * width);
  const from = bitsOf(values);
  const to = bitsOf(picked);
  for (let i = 0; i < positions.length; i++) {
    if (positions[i] === NONE) continue;
    for (let column = 0; column < width; column++) to[i * width + column] = from[positions[i] * width + column];
  }
  return picked;
}

function usedIndices(indices: Uint32Array, limit: number, count: number | undefined): Uint32Array {
  demandType(indices, ["Uint32Array"]);
  const used = indices.subarray(0, usedCount(indices.length, count));
  demand(
    used.every((index) => index < limit || index === NONE),
    "indices in range",
  );
  return used;
}

export const scatter: Backend["scatter"] = async (values, indices, options) => {
  const { into, width = 1, length = into && into.length / width, combine = "last" } = options;
  demandOptions(options, [into ? "into" : "length", "combine", "as", "overflow", "width", "count"]);
  demandType(values, COMBINABLE_TYPES[combine] ?? []);
  const type = resultType(values, combine, options);
  const movesRows = combine === "last" || combine === "first";
  if (into) demandType(into, [type.name]);
  demand(!(into && combine === "sum" && isFloat(type)), "no sum into floats");
  demandInteger(width, 1, movesRows ? MAX_WIDTH : 1);
  demandInteger(length, 0);
  demand(indices.length * width === values.length, "an index for each row");
  const slots = usedIndices(indices, length, options.count);

  const result = new type(length * width);
  if (into) bytesOf(result).set(bytesOf(into));
  if (movesRows) {
    const from = bitsOf(values);
    const to = bitsOf(result);
    const winnerLast = combine === "last" ? iota(slots.length) : iota(slots.length).reverse();
    for (const i of winnerLast.filter((i) => slots[i] !== NONE)) {
      for (let column = 0; column < width; column++) to[slots[i] * width + column] = from[i * width + column];
    }
    return result;
  }
  const { start } = totalsOf(values as WordArray, combine, options);
  const totals = new Array<Total | undefined>(length);
  for (const [i, slot] of slots.entries()) {
    if (slot === NONE) continue;
    const total = totals[slot] ?? start();
    if (into && !totals[slot]) total.add(into[slot]);
    total.add(values[i]);
    totals[slot] = total;
  }
  for (const [slot, total] of totals.entries()) if (total) result[slot] = total.value();
  return result;
};

export const gather: Backend["gather"] = async (values, indices, options = {}) => {
  const { width = 1 } = options;
  demandOptions(options, ["width", "count"]);
  demandType(values, KEY_TYPES);
  return pick(values, usedIndices(indices, rowsIn(values, width), options.count), indices.length, width);
};

export const compact: Backend["compact"] = async (values, flags, options = {}) => {
  const { width = 1, indices } = options;
  demandOptions(options, ["width", "indices", "count"]);
  demandType(values, KEY_TYPES);
  demandType(flags, [...BYTE_TYPES, ...INTEGER_WORDS]);
  demand(flags.length === rowsIn(values, width), "a flag for each row");
  const kept = iota(usedCount(flags.length, options.count)).filter((i) => flags[i] !== 0);
  return { values: pick(values, kept, kept.length, width), count: kept.length, ...(indices && { indices: kept }) };
};
