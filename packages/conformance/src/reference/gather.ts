import type { IndexArray, TypedArray } from "@samebits/core";
import { bitsOf, iota, NONE, wordsOf, zerosLike } from "../arrays.ts";
import type { Backend } from "../backend.ts";
import {
  ALL_TYPES,
  demand,
  demandInteger,
  demandOptions,
  demandType,
  INDEX_TYPES,
  INTEGER_TYPES,
  usedCount,
} from "./checks.ts";

export const MAX_WIDTH = 2 ** 16;

export function rowsIn(values: TypedArray, width: number): number {
  demandInteger(width, 1, MAX_WIDTH);
  demand(values.length % width === 0, "whole rows");
  return values.length / width;
}

/** The rows at `positions`, bit for bit, then zeros up to `rows`. */
export function pick<A extends TypedArray>(values: A, positions: Uint32Array, rows: number, width = 1): A {
  const picked = zerosLike(values, rows * width);
  const from = bitsOf(values);
  const to = bitsOf(picked);
  for (let i = 0; i < positions.length; i++) {
    if (positions[i] === NONE) continue;
    for (let column = 0; column < width; column++) to[i * width + column] = from[positions[i] * width + column];
  }
  return picked;
}

export function usedIndices(indices: IndexArray, limit: number, count: number | undefined): Uint32Array {
  demandType(indices, INDEX_TYPES);
  const used = wordsOf(indices).subarray(0, usedCount(indices.length, count));
  demand(
    used.every((index) => index < limit || index === NONE),
    "indices in range",
  );
  return used;
}

export const gather: Backend["gather"] = async (values, indices, options = {}) => {
  const { width = 1 } = options;
  demandOptions(options, ["width", "count"]);
  demandType(values, ALL_TYPES);
  return pick(values, usedIndices(indices, rowsIn(values, width), options.count), indices.length, width);
};

export const compact: Backend["compact"] = async (values, flags, options = {}) => {
  const { width = 1, indices = values === null } = options;
  demandOptions(options, ["width", "indices", "count"]);
  demandType(flags, INTEGER_TYPES);
  const kept = iota(usedCount(flags.length, options.count)).filter((i) => flags[i] !== 0);
  const positions = { count: kept.length, ...(indices && { indices: kept }) };
  if (values === null) {
    demand(indices && width === 1, "indices, and no width, without values");
    return positions as never;
  }
  demandType(values, ALL_TYPES);
  demand(flags.length === rowsIn(values, width), "a flag for each row");
  return { values: pick(values, kept, kept.length, width), ...positions };
};
