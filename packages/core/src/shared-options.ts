// Checks of the arguments that several operations share.
import { checkChoice, checkInteger, invalid, listOf, type Options } from "./checks.ts";
import { ELEMENTS, type Element, type ElementType, typesWhere } from "./elements.ts";
import { FAULT } from "./faults.ts";
import type { Job, JobArray } from "./job.ts";
import { widened } from "./map/bits.ts";
import { isResident } from "./resident/array.ts";
import { checkArrayType } from "./views.ts";

export const U32: readonly ElementType[] = ["u32"];
export const WORD_TYPES = typesWhere(({ bytes }) => bytes === 4);
export const KEY_TYPES = typesWhere(({ bytes }) => bytes >= 4);
export const INTEGER_TYPES = typesWhere(({ kind, bytes }) => kind !== "float" && bytes <= 4);
/** What can be summed, or have its minimum or maximum taken: all but f16. */
export const SUMMED_TYPES = typesWhere(({ kind, bytes }) => kind !== "float" || bytes >= 4);
const FLOAT_SUM_TYPES = typesWhere(({ kind, bytes }) => kind === "float" && bytes >= 4);

export const MAX_BINS = 2 ** 25;
/** A row of the widest elements is then at most 512 KiB, so that one row is a short piece of work. */
const MAX_WIDTH = 2 ** 16;
const OVERFLOWS = ["fault", "wrap"] as const;

export function checkWidth(value: unknown): number {
  return checkInteger(value, "width", 1, MAX_WIDTH, 1);
}

/** The element of a result that combines `input` by `op`, and whether it wraps. */
export function checkSum(
  options: Options<"as" | "overflow">,
  op: string,
  input: Element,
): { element: Element; wraps: boolean } {
  const wraps = checkChoice(options.overflow, "overflow", OVERFLOWS) === "wrap";
  const isNarrowSum = op === "sum" && input.bytes < 4;
  if (options.as === undefined) return { element: isNarrowSum ? ELEMENTS[widened(input)] : input, wraps };
  const element = checkArrayType(options.as, "as");
  const allowed = op !== "sum" ? [input.type] : input.kind === "float" ? FLOAT_SUM_TYPES : KEY_TYPES;
  if (!allowed.includes(element.type)) {
    const names = listOf(allowed.map((type) => ELEMENTS[type].array.name));
    throw invalid("as", options.as, `${names}, for "${op}" of a ${input.array.name}`);
  }
  return { element, wraps };
}

/** n + 1 offsets that never fall or pass `end`. The kernels check resident ones. */
export function checkOffsets(job: Job, value: unknown, name: string, end: number): JobArray {
  const offsets = job.indexTable(value, name);
  if (offsets.rows === 0) throw invalid(name, value, "n + 1 offsets, so at least one");
  if (isResident(value)) return offsets;
  const table = value as Uint32Array;
  job.checkEach(table.length, (begin, stop) => {
    for (let i = begin, previous = begin > 0 ? table[begin - 1] : 0; i < stop; previous = table[i++]) {
      if (table[i] < previous || table[i] > end) throw invalid(`${name}[${i}]`, table[i], `${previous} to ${end}`);
    }
  });
  return offsets;
}

/** They end anywhere from the count to the capacity. The kernels hold them to a resident count. */
export function checkSegments(job: Job, value: unknown): JobArray | undefined {
  if (value === undefined) return undefined;
  const segments = checkOffsets(job, value, "segments", job.capacity as number);
  if (isResident(value)) return segments;
  const table = value as Uint32Array;
  job.checkEach(1, () => {
    const last = table.length - 1;
    if (table[0] !== 0) throw invalid("segments[0]", table[0], "0");
    const least = isResident(job.count) ? 0 : job.usedRows;
    if (table[last] < least) {
      const expected = job.count === undefined ? `the length, ${least}` : `at least count, ${least}`;
      throw invalid(`segments[${last}]`, table[last], expected);
    }
  });
  return segments;
}

/** A `Job.explain` for indices that must be below `limit`. */
export function explainIndices({ array }: JobArray, limit: number): Job["explain"] {
  return (row, kind) => {
    if (kind !== FAULT.index) return;
    const index = (array as Uint32Array)[row];
    throw invalid(`indices[${row}]`, index, `an index below ${limit}, or 0xFFFFFFFF (−1) to skip`);
  };
}
