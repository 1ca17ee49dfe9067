import { ELEMENTS, type StepOf } from "@samebits/core";
import { OP_FIRST, OP_LAST, OP_MAX, OP_MIN } from "../../assembly/shared.ts";
import { SERIAL_SHARE_ELEMENTS } from "../tuning.ts";
import { addressOf, OP_CODES, type Run, TYPE_CODES, wordsIn } from "../work.ts";

function scatterWith(op: number, step: StepOf<"scatter">, run: Run): void {
  const { type, values, indices, out, faults } = step;
  const count = run.used(step, wordsIn(indices));
  const slots = out.byteLength / ELEMENTS[type].bytes;
  for (let done = 0; done < count; done += SERIAL_SHARE_ELEMENTS) {
    const length = Math.min(SERIAL_SHARE_ELEMENTS, count - done);
    const begin = op === OP_FIRST ? count - done - length : done;
    run.kernels.scatter(
      TYPE_CODES[type],
      op,
      addressOf(values),
      addressOf(indices),
      begin,
      begin + length,
      addressOf(out),
      slots,
      addressOf(faults),
    );
  }
}

export function scatter(step: StepOf<"scatter">, run: Run): void {
  const { into, out } = step;
  const op = OP_CODES[step.combine];
  if (into) run.kernels.copy(addressOf(out), addressOf(into), out.byteLength);
  else run.clear(out);
  // The zeros take no part in an extreme, so each slot that is hit starts from one of its own values.
  if (!into && (op === OP_MIN || op === OP_MAX)) scatterWith(OP_LAST, step, run);
  scatterWith(op, step, run);
}
