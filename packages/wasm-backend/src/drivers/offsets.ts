// Checks and searches tables of offsets. After a check, a driver must stop if `run.raised(FAULT.offsets)`.
import { FAULT, faultAt, type Operand } from "@samebits/core";
import type { Run } from "../run.ts";
import { SERIAL_SHARE_ELEMENTS } from "../tuning.ts";
import { addressOf, type Loop, parallel } from "../work.ts";

/** Checks that there are offsets, which never fall, and end between `least` and `most`. */
export function checkOffsets(run: Run, offsets: Operand, least: number, most: number): Loop {
  const table = addressOf(offsets);
  const ranges = Math.max(0, offsets.rows - 1);
  if (offsets.rows === 0 || run.wordAt(table) > most) run.raise(faultAt(FAULT.offsets, 0));
  if (run.wordAt(table + 4 * ranges) < least) run.raise(faultAt(FAULT.offsets, ranges));
  return parallel("checkOffsets", ranges, SERIAL_SHARE_ELEMENTS, table, most, run.faults);
}

/** Checks that the segments cover the rows in use of `values`. */
export function checkSegments(run: Run, segments: Operand, values: Operand): Loop {
  if (run.wordAt(addressOf(segments)) !== 0) run.raise(faultAt(FAULT.offsets, 0));
  return checkOffsets(run, segments, run.used(values), values.rows);
}

export interface LongSegment {
  readonly segment: number;
  readonly start: number;
  readonly length: number;
}

/** The segments that hold more than `longest` of the first `count` elements. */
export function* longSegments(
  run: Run,
  segments: Operand,
  count: number,
  longest: number,
): Generator<undefined, LongSegment[], void> {
  const table = addressOf(segments);
  const total = count > longest ? segments.rows - 1 : 0;
  const found: LongSegment[] = [];
  for (let first = 0; first < total; ) {
    if (first > 0) yield;
    const end = Math.min(first + SERIAL_SHARE_ELEMENTS, total);
    const segment = run.kernels.nextLongSegment(table, first, end, count, longest);
    if (segment < end) {
      const start = run.wordAt(table + 4 * segment);
      found.push({ segment, start, length: Math.min(run.wordAt(table + 4 * segment + 4), count) - start });
    }
    first = Math.min(segment + 1, end);
  }
  return found;
}
