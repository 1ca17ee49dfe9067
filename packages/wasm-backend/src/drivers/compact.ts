import type { Operand, StepOf } from "@samebits/core";
import type { Run } from "../run.ts";
import { COMPACT_SHARE_ROWS } from "../tuning.ts";
import { addressOf, type Loop, parallel, rowBytes, type Work } from "../work.ts";
import { gatherRows } from "./gather.ts";
import { clearBytes } from "./transfer.ts";

/** Rows of other sizes are gathered from their positions, so that dropped ones are never read. */
const DIRECT_ROW_BYTES = [1, 2, 4, 8];

function clearAfter(output: Operand, kept: number, run: Run): Loop {
  return clearBytes(addressOf(output) + kept * rowBytes(output), (run.used(output) - kept) * rowBytes(output));
}

export function* compact({ values, flags, out, indicesOut, kept }: StepOf<"compact">, run: Run): Work {
  const count = run.used(flags);
  const shares = Math.ceil(count / COMPACT_SHARE_ROWS);
  const masks = run.scratch(8 * Math.ceil(count / 64));
  const starts = run.scratch(4 * (shares + 1));
  yield parallel("maskFlags", count, COMPACT_SHARE_ROWS, addressOf(flags), flags.element.bytes, masks, starts + 4);

  let total = 0;
  run.setWord(starts, 0);
  for (let share = 1; share <= shares; share++) {
    total += run.wordAt(starts + 4 * share);
    run.setWord(starts + 4 * share, total);
  }
  run.setWord(addressOf(kept), total);

  const keep = (source: number, bytes: number, target: number): Loop =>
    parallel("keepRows", count, COMPACT_SHARE_ROWS, masks, starts, source, bytes, target);
  const gathers = values && !DIRECT_ROW_BYTES.includes(rowBytes(values));
  const positions = gathers && !indicesOut ? run.scratch(4 * total) : addressOf(indicesOut);
  if (positions !== 0) yield keep(0, 4, positions);
  if (indicesOut) yield clearAfter(indicesOut, total, run);
  if (!values || !out) return;
  yield gathers ? gatherRows(values, positions, total, out, 0) : keep(addressOf(values), rowBytes(out), addressOf(out));
  yield clearAfter(out, total, run);
}
