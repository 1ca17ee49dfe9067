import { ELEMENTS, type StepOf } from "@samebits/core";
import { SHARE_ELEMENTS } from "../tuning.ts";
import { addressOf, job, type Run, TYPE_CODES, type Work } from "../work.ts";

export function clear({ target }: StepOf<"clear">, run: Run): void {
  run.clear(target);
}

export function flag({ source, target, bits }: StepOf<"flag">, run: Run): void {
  const word = run.wordAt(addressOf(source));
  if (word !== 0) run.raise(target, bits ?? word);
}

export function* widen(step: StepOf<"widen">, run: Run): Work {
  const { type, source, target } = step;
  const count = run.used(step, source.byteLength / ELEMENTS[type].bytes);
  yield job("widen", count, SHARE_ELEMENTS, TYPE_CODES[type], addressOf(source), addressOf(target));
}
