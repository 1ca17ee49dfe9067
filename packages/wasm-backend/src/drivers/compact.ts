import type { StepOf } from "@samebits/core";
import type { Run } from "../run.ts";
import { SERIAL_SHARE_ELEMENTS } from "../tuning.ts";
import { addressOf, type Loop, rowBytes, serial, type Work } from "../work.ts";
import { gatherRows } from "./gather.ts";
import { clearBytes } from "./transfer.ts";

/** Longer rows are gathered from their positions, so that dropped ones are never read. */
const DIRECT_ROW_BYTES = 8;

/** Keeps the values at `source` or, if that is 0, their positions. */
function keep({ values, flags, kept }: StepOf<"compact">, count: number, source: number, target: number): Loop {
  const flagBytes = flags.element.bytes;
  const share = SERIAL_SHARE_ELEMENTS;
  return serial(
    "compact",
    count,
    share,
    source,
    rowBytes(values),
    addressOf(flags),
    flagBytes,
    target,
    addressOf(kept),
  );
}

export function* compact(step: StepOf<"compact">, run: Run): Work {
  const { values, out, indicesOut } = step;
  const count = run.used(values);
  const bytes = rowBytes(values);
  const isDirect = bytes <= DIRECT_ROW_BYTES;
  const positions = indicesOut || isDirect ? addressOf(indicesOut) : run.scratch(4 * count);
  run.setWord(addressOf(step.kept), 0);
  if (isDirect) yield keep(step, count, addressOf(values), addressOf(out));
  if (positions !== 0) yield keep(step, count, 0, positions);

  const kept = run.wordAt(addressOf(step.kept));
  if (!isDirect) yield gatherRows(values, positions, kept, out, 0);
  yield clearBytes(addressOf(out) + kept * bytes, (count - kept) * bytes);
  if (indicesOut) yield clearBytes(positions + 4 * kept, 4 * (count - kept));
}
