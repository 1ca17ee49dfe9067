import type { Operand, StepOf } from "@samebits/core";
import type { Run } from "../run.ts";
import { SHARE_ELEMENTS } from "../tuning.ts";
import { addressOf, type Loop, parallel, rowBytes } from "../work.ts";

/** `faults` is 0 for indices that are trusted. */
export function gatherRows(values: Operand, indices: number, count: number, out: Operand, faults: number): Loop {
  const bytes = rowBytes(values);
  const share = Math.ceil(SHARE_ELEMENTS / Math.ceil(bytes / 4));
  return parallel("gather", count, share, bytes, addressOf(values), values.rows, indices, addressOf(out), faults);
}

export function gather({ values, indices, out, trusted }: StepOf<"gather">, run: Run): Loop {
  return gatherRows(values, addressOf(indices), run.used(indices), out, trusted ? 0 : run.faults);
}
