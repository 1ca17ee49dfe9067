import type { StepOf } from "@samebits/core";
import type { Run } from "../run.ts";
import { addressOf, type Work } from "../work.ts";
import { clearBytes } from "./transfer.ts";

function fanOutSome(step: StepOf<"scatterMatches">, run: Run, progress: number): boolean {
  return run.kernels.scatterMatches(
    progress,
    addressOf(step.matches),
    run.used(step.matches),
    addressOf(step.ranges),
    step.ranges.rows,
    addressOf(step.ruleIds),
    addressOf(step.stringIds),
    Math.min(step.ruleIds.rows, step.stringIds.rows),
    step.ruleCount,
    step.maxStrings,
    step.maxPositions,
    addressOf(step.bitmaps),
    addressOf(step.counts),
    addressOf(step.positions),
    addressOf(step.lengths),
    run.faults,
  );
}

export function* scatterMatches(step: StepOf<"scatterMatches">, run: Run): Work {
  for (const output of [step.bitmaps, step.counts, step.positions, step.lengths]) {
    yield clearBytes(addressOf(output), output.byteLength);
  }
  const progress = run.stage([step.maxHits, 0, 0]);
  while (!fanOutSome(step, run, progress)) yield;
}
