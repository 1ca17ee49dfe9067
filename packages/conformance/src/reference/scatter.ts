import { bitsOf, bytesOf, iota, NONE } from "../arrays.ts";
import type { Backend } from "../backend.ts";
import { ALL_TYPES, demand, demandInteger, demandOptions, demandType } from "./checks.ts";
import { MAX_WIDTH, usedIndices } from "./gather.ts";
import { isFloat, resultType, store, type Total, totalsOf } from "./totals.ts";

const NUMBER_TYPES = ALL_TYPES.filter((name) => name !== "Float16Array");
const COMBINABLE_TYPES = {
  last: ALL_TYPES,
  first: ALL_TYPES,
  min: NUMBER_TYPES,
  max: NUMBER_TYPES,
  sum: NUMBER_TYPES,
  or: ALL_TYPES.filter((name) => !name.startsWith("Float")),
};

export const scatter: Backend["scatter"] = async (values, indices, options) => {
  const { into, width = 1, length = into && into.length / width, combine = "last" } = options;
  demandOptions(options, [into ? "into" : "length", "combine", "as", "overflow", "width", "count"]);
  demandType(values, COMBINABLE_TYPES[combine] ?? []);
  const type = resultType(values, combine, options);
  const movesRows = combine === "last" || combine === "first";
  if (into) demandType(into, [type.name]);
  demand(!(into && isFloat(type)) || isFloat(values.constructor as never), "no sum of integers into floats");
  demandInteger(width, 1, movesRows ? MAX_WIDTH : 1);
  demandInteger(length, 0);
  demand(indices.length * width === values.length, "an index for each row");
  const slots = usedIndices(indices, length, options.count);

  const result = new type(length * width);
  if (into) bytesOf(result).set(bytesOf(into));
  if (movesRows || combine === "or") {
    const from = bitsOf(values) as Uint32Array;
    const to = bitsOf(result) as Uint32Array;
    const winnerLast = combine === "first" ? iota(slots.length).reverse() : iota(slots.length);
    for (const i of winnerLast) {
      if (slots[i] === NONE) continue;
      if (combine === "or") to[slots[i]] |= from[i];
      else for (let column = 0; column < width; column++) to[slots[i] * width + column] = from[i * width + column];
    }
    return result;
  }
  const { start } = totalsOf(values, combine, options);
  const totals = new Array<Total | undefined>(length);
  for (const [i, slot] of slots.entries()) {
    if (slot === NONE) continue;
    const total = totals[slot] ?? start();
    if (into && !totals[slot]) total.add(into[slot]);
    total.add(values[i]);
    totals[slot] = total;
  }
  for (const [slot, total] of totals.entries()) if (total) store(result, slot, total.value());
  return result;
};
