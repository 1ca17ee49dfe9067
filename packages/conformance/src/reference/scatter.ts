import type { WordArray } from "@samebits/core";
import { bitsOf, bytesOf, iota, NONE } from "../arrays.ts";
import type { Backend } from "../backend.ts";
import { demand, demandInteger, demandOptions, demandType, KEY_TYPES, WORD_TYPES } from "./checks.ts";
import { MAX_WIDTH, usedIndices } from "./gather.ts";
import { isFloat, resultType, type Total, totalsOf } from "./totals.ts";

const INTEGER_WORDS = ["Uint32Array", "Int32Array"];
const COMBINABLE_TYPES = {
  last: KEY_TYPES,
  first: KEY_TYPES,
  min: WORD_TYPES,
  max: WORD_TYPES,
  sum: INTEGER_WORDS,
  or: INTEGER_WORDS,
};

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
