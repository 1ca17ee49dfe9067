import { type StepOf, wordsIn } from "@samebits/core";
import { addressOf, type Run } from "../work.ts";

export function scatterMatches(step: StepOf<"scatterMatches">, run: Run): void {
  const { matches, ranges, ruleIds, stringIds, bitmaps, counts, positions, lengths } = step;
  for (const output of [bitmaps, counts, positions, lengths]) run.clear(output);
  const faults = run.kernels.scatterMatches(
    addressOf(matches),
    run.used(step, Math.floor(wordsIn(matches) / 4)),
    addressOf(ranges),
    Math.floor(wordsIn(ranges) / 2),
    addressOf(ruleIds),
    addressOf(stringIds),
    Math.min(wordsIn(ruleIds), wordsIn(stringIds)),
    step.ruleCount,
    step.maxStrings,
    step.maxPositions,
    step.maxHits,
    addressOf(bitmaps),
    addressOf(counts),
    addressOf(positions),
    addressOf(lengths),
  );
  run.raise(step.faults, faults);
}
