import type { StepOf } from "@samebits/core";
import type { Run } from "../run.ts";
import { SERIAL_SHARE_ELEMENTS, SHARE_BYTES } from "../tuning.ts";
import { addressOf, parallel, serial, type Work } from "../work.ts";
import { clearBytes } from "./transfer.ts";

export function* runs(step: StepOf<"runs">, run: Run): Work {
  const count = run.used(step.values);
  const { bytes } = step.values.element;
  const [out, starts, kept] = [addressOf(step.out), addressOf(step.starts), addressOf(step.kept)];
  run.setWord(kept, 0);
  yield serial("findRuns", count, SERIAL_SHARE_ELEMENTS, bytes, addressOf(step.values), out, starts, kept);

  const found = run.wordAt(kept);
  yield clearBytes(out + found * bytes, (count - found) * bytes);
  yield parallel("fillWords", step.starts.rows - found, SHARE_BYTES / 4, starts + 4 * found, count);
}
