import { checkOptions } from "../checks.ts";
import { type Job, output, usedLength, withOut } from "../job.ts";
import {
  checkArray,
  checkCount,
  checkElement,
  checkSameSide,
  isResident,
  KEY_TYPES,
  type Operand,
  U32,
} from "../operands.ts";
import { explainIndices } from "./scatter.ts";

const OPTIONS = ["count", "out"] as const;

export function gather(input: unknown, givenIndices: unknown, given: unknown): Job {
  const element = checkElement(input, "values", KEY_TYPES);
  const values = input as Operand;
  const resident = isResident(values);
  const indices = checkArray(givenIndices, "indices", U32);
  checkSameSide(indices, "indices", resident);
  const options = checkOptions(given, "options", OPTIONS);
  const out = output("", element, indices.length, "counted");

  const job: Job = {
    operation: "gather",
    resident,
    inputs: [values, indices],
    outputs: [out],
    capacity: indices.length,
    count: checkCount(options.count, indices.length, resident),
    steps: (place) => [
      {
        kind: "gather",
        counted: true,
        valueBytes: element.bytes as 4 | 8,
        values: place.input(values),
        indices: place.counted(indices),
        out: place.output(out),
        faults: place.faults(),
      },
    ],
    explain: () => explainIndices(indices, usedLength(job), values.length),
  };
  return withOut(job, options.out);
}
