import type { StepOf } from "@samebits/core";
import type { Run } from "../run.ts";
import { SHARE_ELEMENTS } from "../tuning.ts";
import { addressOf, type Loop, parallel } from "../work.ts";

/** The kernel takes this many records at a time. */
const BATCH = 16;

export function blit(step: StepOf<"blit">, run: Run): Loop {
  const { source, recordWords, strideWords, firstRecord, salt, flags, keys, metrics } = step;
  return parallel(
    "blitRecords",
    run.used(keys),
    BATCH * Math.ceil(SHARE_ELEMENTS / (recordWords + 8) / BATCH),
    addressOf(source),
    source.byteLength,
    recordWords,
    Math.min(strideWords, 2 ** 30),
    firstRecord,
    salt,
    flags,
    addressOf(keys),
    addressOf(metrics),
  );
}
