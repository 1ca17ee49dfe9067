// Keys that number groups.
import { invalid, MAX_U32 } from "./checks.ts";
import { type TypedArray, typesWhere } from "./elements.ts";
import type { JobArray } from "./job.ts";
import type { SliceWork } from "./pacing.ts";
import type { IntegerArray } from "./types.ts";

/** The types whose elements can number bins. */
export type BinArray = IntegerArray | BigUint64Array | BigInt64Array;
export const BIN_TYPES = typesWhere(({ kind }) => kind !== "float");

/** A `Job.explain` for keys that must be below `bins`. Only those of 32 bits can be the skip index. */
export function explainKeys({ array, element }: JobArray, bins: number): SliceWork {
  const canSkip = element.bytes === 4;
  return (begin, end) => {
    for (let i = begin; i < end; i++) {
      const key = (array as TypedArray)[i];
      if ((key >= 0 && key < bins) || (canSkip && (key as number) >>> 0 === MAX_U32)) continue;
      throw invalid(`keys[${i}]`, key, `0 to ${bins - 1}, below bins${canSkip ? ", or 0xFFFFFFFF (−1) to skip" : ""}`);
    }
  };
}
