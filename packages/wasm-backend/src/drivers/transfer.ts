import type { StepOf } from "@samebits/core";
import type { Run } from "../run.ts";
import { SHARE_BYTES } from "../tuning.ts";
import { addressOf, type Loop, parallel, rowBytes } from "../work.ts";

export function clearBytes(target: number, byteLength: number): Loop {
  return parallel("clear", byteLength, SHARE_BYTES, target);
}

export function copyBytes(target: number, source: number, byteLength: number): Loop {
  return parallel("copy", byteLength, SHARE_BYTES, target, source);
}

export function clear({ target }: StepOf<"clear">, run: Run): Loop {
  return clearBytes(addressOf(target), run.used(target) * rowBytes(target));
}

export function copy({ source, target }: StepOf<"copy">, run: Run): Loop {
  const byteLength = Math.min(run.used(source) * rowBytes(source), run.used(target) * rowBytes(target));
  return copyBytes(addressOf(target), addressOf(source), byteLength);
}
