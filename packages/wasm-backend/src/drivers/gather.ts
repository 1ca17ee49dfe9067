import { type StepOf, wordsIn } from "@samebits/core";
import { SHARE_ELEMENTS } from "../tuning.ts";
import { addressOf, job, type Run, type Work } from "../work.ts";

export function* gather(step: StepOf<"gather">, run: Run): Work {
  const { valueBytes, values, indices, out, faults } = step;
  yield job(
    "gather",
    run.used(step, wordsIn(indices)),
    SHARE_ELEMENTS,
    valueBytes,
    addressOf(values),
    values.byteLength / valueBytes,
    addressOf(indices),
    addressOf(out),
    addressOf(faults),
  );
}
