// Keys that number groups.
import { invalid } from "./checks.ts";
import { type TypedArray, typesWhere } from "./elements.ts";
import { FAULT } from "./faults.ts";
import type { Job, JobArray } from "./job.ts";
import type { IntegerArray } from "./types.ts";

/** The types whose elements can number bins. */
export type BinArray = IntegerArray | BigUint64Array | BigInt64Array;
export const BIN_TYPES = typesWhere(({ kind }) => kind !== "float");

/** A `Job.explain` for keys that must be below `bins`. Only those of 32 bits can be the skip index. */
export function explainKeys({ array, element }: JobArray, bins: number): Job["explain"] {
  return (row, kind) => {
    if (kind !== FAULT.key) return;
    const skip = element.bytes === 4 ? ", or 0xFFFFFFFF (−1) to skip" : "";
    throw invalid(`keys[${row}]`, (array as TypedArray)[row], `0 to ${bins - 1}, below bins${skip}`);
  };
}
