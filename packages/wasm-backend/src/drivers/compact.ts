import type { StepOf } from "@samebits/core";
import { SERIAL_SHARE_ELEMENTS } from "../tuning.ts";
import { addressOf, type Run } from "../work.ts";

export function compact(step: StepOf<"compact">, run: Run): void {
  const { valueBytes, flagBytes, values, flags } = step;
  const count = run.used(step, values.byteLength / valueBytes);
  const out = addressOf(step.out);
  let kept = 0;
  for (let begin = 0; begin < count; begin += SERIAL_SHARE_ELEMENTS) {
    const end = Math.min(begin + SERIAL_SHARE_ELEMENTS, count);
    kept = run.kernels.compact(valueBytes, flagBytes, addressOf(values), addressOf(flags), begin, end, out, kept);
  }
  run.kernels.clear(out + kept * valueBytes, (count - kept) * valueBytes);
  run.setWord(addressOf(step.kept), kept);
}
