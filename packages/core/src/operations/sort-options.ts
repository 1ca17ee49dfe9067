// The options that both sorts have.
import { invalid, type Options } from "../checks.ts";
import { ALL_TYPES, type TypedArray } from "../elements.ts";
import type { Job, JobArray } from "../job.ts";
import type { ArrayFor, FieldIf, Same } from "../operation.ts";
import { checkWidth } from "../shared-options.ts";

/** A sort's result has `values` if its options do. */
export type SortedValues<D, O> = O extends { values: infer V extends object }
  ? { values: Same<V> }
  : { values?: ArrayFor<D, TypedArray> };
/** A field that the result has unless the option `Flag` is false. */
export type FieldUnlessOff<Flag, Field> = FieldIf<false extends Flag ? false : true, Field>;

export const TRUE_BY_DEFAULT = [true, false];

export function checkValues(job: Job, options: Options<"values" | "width">): JobArray | undefined {
  const width = checkWidth(options.width);
  if (options.values !== undefined) return job.countedInput(options.values, "values", ALL_TYPES, width);
  if (width > 1) throw invalid("width", width, "none without values");
  return undefined;
}
