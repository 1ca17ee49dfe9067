// Composed: the histogram's scan gives the starts, and a sort on just the keys' bits gives the indices.
import { checkInteger, checkOptions, invalid } from "../checks.ts";
import { ELEMENTS, type TypedArray } from "../elements.ts";
import { FAULT } from "../faults.ts";
import { type Job, output, subregion, usedLength, withOut } from "../job.ts";
import { checkCount, checkElement, INTEGER_TYPES, isResident, type Operand } from "../operands.ts";
import type { Step } from "../steps.ts";
import { MAX_BINS } from "./histogram.ts";

const OPTIONS = ["bins", "count", "out"] as const;

export function countingSort(input: unknown, given: unknown): Job {
  const { type } = checkElement(input, "keys", INTEGER_TYPES);
  const keys = input as Operand;
  const options = checkOptions(given, "options", OPTIONS);
  const bins = checkInteger(options.bins, "bins", 1, MAX_BINS);
  const indices = output("indices", ELEMENTS.u32, keys.length, "counted");
  const starts = output("starts", ELEMENTS.u32, bins + 1);

  const job: Job = {
    operation: "countingSort",
    resident: isResident(keys),
    inputs: [keys],
    outputs: [indices, starts],
    capacity: keys.length,
    count: checkCount(options.count, keys.length, isResident(keys)),
    steps(place) {
      const steps: Step[] = [];
      const values = place.counted(keys);
      let words = values;
      if (type !== "u32" && type !== "i32") {
        words = place.scratch(4 * keys.length);
        steps.push({ kind: "widen", counted: true, type, source: values, target: words });
      }
      const counts = place.scratch(4 * bins);
      const outside = place.scratch(4);
      const offsets = place.output(starts);
      steps.push(
        { kind: "histogram", counted: true, type, values, accumulate: false, counts, outside },
        { kind: "flag", source: outside, target: place.faults(), bits: FAULT.key },
        {
          kind: "scan",
          counted: false,
          type: "u32",
          op: "sum",
          inclusive: false,
          values: counts,
          out: subregion(offsets, 0, 4 * bins),
          total: subregion(offsets, 4 * bins, 4),
        },
        {
          kind: "radixSort",
          counted: true,
          type: "u32",
          descending: false,
          lowBit: 0,
          highBit: 32 - Math.clz32(bins - 1),
          keys: words,
          indicesOut: place.output(indices),
        },
      );
      return steps;
    },
    explain() {
      const used = (keys as TypedArray).subarray(0, usedLength(job)) as Int32Array;
      const at = used.findIndex((key) => key < 0 || key >= bins);
      if (at >= 0) throw invalid(`keys[${at}]`, used[at], `0 to ${bins - 1}, below bins`);
    },
  };
  return withOut(job, options.out);
}
