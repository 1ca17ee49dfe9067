import type { KeyArray, WordArray } from "@samebits/core";
import { bitsOf, bytesOf, iota, NONE, typeName, zerosLike } from "../arrays.ts";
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
import { type Total, totalFor } from "./totals.ts";

const INTEGER_WORDS = ["Uint32Array", "Int32Array"];
const COMBINABLE_TYPES = {
  last: KEY_TYPES,
  first: KEY_TYPES,
  min: WORD_TYPES,
  max: WORD_TYPES,
  sum: INTEGER_WORDS,
  or: INTEGER_WORDS,
};

/** The values at `positions`, bit for bit, then zeros up to `length`. */
export function pick<A extends KeyArray>(values: A, positions: Uint32Array, length: number): A {
  const picked = zerosLike(values, length);
  const from = bitsOf(values);
  const to = bitsOf(picked);
  for (let i = 0; i < positions.length; i++) if (positions[i] !== NONE) to[i] = from[positions[i]];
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
  const { into, length = into?.length, combine = "last" } = options;
  demandOptions(options, [into ? "into" : "length", "combine", "count"]);
  demandType(values, COMBINABLE_TYPES[combine] ?? []);
  if (into) demandType(into, [typeName(values)]);
  demandInteger(length, 0);
  demand(indices.length === values.length, "an index for each value");
  const slots = usedIndices(indices, length, options.count);

  const result = zerosLike(values, length);
  if (into) bytesOf(result).set(bytesOf(into));
  if (combine === "last" || combine === "first") {
    const from = bitsOf(values);
    const to = bitsOf(result);
    const winnerLast = combine === "last" ? iota(slots.length) : iota(slots.length).reverse();
    for (const i of winnerLast) if (slots[i] !== NONE) to[slots[i]] = from[i];
    return result;
  }
  const totals = new Array<Total | undefined>(length);
  for (const [i, slot] of slots.entries()) {
    if (slot === NONE) continue;
    const total = totals[slot] ?? totalFor(values as WordArray, combine);
    if (into && !totals[slot]) total.add(into[slot] as number);
    total.add(values[i] as number);
    totals[slot] = total;
    result[slot] = total.value();
  }
  return result;
};

export const gather: Backend["gather"] = async (values, indices, options = {}) => {
  demandOptions(options, ["count"]);
  demandType(values, KEY_TYPES);
  return pick(values, usedIndices(indices, values.length, options.count), indices.length);
};

export const compact: Backend["compact"] = async (values, flags, options = {}) => {
  demandOptions(options, ["count"]);
  demandType(values, KEY_TYPES);
  demandType(flags, [...BYTE_TYPES, ...INTEGER_WORDS]);
  demand(flags.length === values.length, "a flag for each value");
  const kept = iota(usedCount(values.length, options.count)).filter((i) => flags[i] !== 0);
  return { values: pick(values, kept, kept.length), count: kept.length };
};
