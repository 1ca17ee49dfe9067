import { type StepOf, wordsIn } from "@samebits/core";
import { SHARE_ELEMENTS } from "../tuning.ts";
import { addressOf, job, type Work } from "../work.ts";

/** The kernel takes this many records at a time. */
const BATCH = 16;

export function* blit(step: StepOf<"blit">): Work {
  const { source, recordWords, strideWords, firstRecord, salt, flags, keys, metrics } = step;
  yield job(
    "blitRecords",
    wordsIn(keys),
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
