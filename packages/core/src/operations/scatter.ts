import { checkChoice, checkInteger, checkOptions, invalid, MAX_U32, refusal } from "../checks.ts";
import { type Job, output, usedLength, withOut } from "../job.ts";
import {
  checkArray,
  checkCompanion,
  checkCount,
  checkElement,
  checkSameSide,
  isResident,
  KEY_TYPES,
  type Operand,
  U32,
  WORD_TYPES,
} from "../operands.ts";

const OPTIONS = ["length", "into", "combine", "count", "out"] as const;
const COMBINES = ["last", "first", "sum", "min", "max", "or"] as const;
const INTEGER_WORDS = ["u32", "i32"] as const;
const TYPES_FOR = {
  last: KEY_TYPES,
  first: KEY_TYPES,
  sum: INTEGER_WORDS,
  or: INTEGER_WORDS,
  min: WORD_TYPES,
  max: WORD_TYPES,
} as const;

export function explainIndices(indices: Operand, count: number, limit: number): void {
  const used = (indices as Uint32Array).subarray(0, count);
  const at = used.findIndex((index) => index >= limit && index !== MAX_U32);
  if (at >= 0) throw invalid(`indices[${at}]`, used[at], `an index below ${limit}, or 0xFFFFFFFF`);
}

export function scatter(input: unknown, givenIndices: unknown, given: unknown): Job {
  const options = checkOptions(given, "options", OPTIONS);
  const combine = checkChoice(options.combine, "combine", COMBINES);
  const name = options.combine === undefined ? "values" : `values, with combine "${combine}"`;
  const element = checkElement(input, name, TYPES_FOR[combine]);
  const values = input as Operand;
  const resident = isResident(values);
  const indices = checkCompanion(givenIndices, "indices", U32, values);
  if ((options.length === undefined) === (options.into === undefined)) {
    throw refusal(`options: got ${options.into === undefined ? "neither" : "both"} of length and into, expected one`);
  }
  const into = options.into === undefined ? undefined : checkArray(options.into, "into", [element.type]);
  if (into) checkSameSide(into, "into", resident);
  const out = output(
    "",
    element,
    into ? into.length : checkInteger(options.length, "length", 0, Number.MAX_SAFE_INTEGER),
  );

  const job: Job = {
    operation: "scatter",
    resident,
    inputs: [values, indices, into],
    outputs: [out],
    capacity: values.length,
    count: checkCount(options.count, values.length, resident),
    steps: (place) => [
      {
        kind: "scatter",
        counted: true,
        type: element.type,
        combine,
        values: place.counted(values),
        indices: place.counted(indices),
        into: into && place.input(into),
        out: place.output(out),
        faults: place.faults(),
      },
    ],
    explain: () => explainIndices(indices, usedLength(job), out.length),
  };
  return withOut(job, options.out);
}
