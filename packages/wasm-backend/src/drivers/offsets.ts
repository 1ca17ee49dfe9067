// Loops that raise `FAULT.offsets`. After one, a driver must stop if `run.raised(FAULT.offsets)`.
import { FAULT, type Operand } from "@samebits/core";
import type { Run } from "../run.ts";
import { SERIAL_SHARE_ELEMENTS } from "../tuning.ts";
import { addressOf, type Loop, parallel } from "../work.ts";

/** Checks that there are offsets, which never fall, and end between `least` and `most`. */
export function checkOffsets(run: Run, offsets: Operand, least: number, most: number): Loop {
  const table = addressOf(offsets);
  const ranges = Math.max(0, offsets.rows - 1);
  const last = run.wordAt(table + 4 * ranges);
  if (offsets.rows === 0 || last < least || last > most) run.raise(FAULT.offsets);
  return parallel("checkOffsets", ranges, SERIAL_SHARE_ELEMENTS, table, run.faults);
}

/** Checks that the segments cover the rows in use of `values`. */
export function checkSegments(run: Run, segments: Operand, values: Operand): Loop {
  if (run.wordAt(addressOf(segments)) !== 0) run.raise(FAULT.offsets);
  return checkOffsets(run, segments, run.used(values), values.rows);
}
