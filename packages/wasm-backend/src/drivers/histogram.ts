import { FAULT, type StepOf } from "@samebits/core";
import type { Run } from "../run.ts";
import {
  HISTOGRAM_STRIPED_BINS,
  HISTOGRAM_VALUES_PER_BIN,
  MIN_THREADED_SHARES,
  SERIAL_SHARE_ELEMENTS,
  SHARE_ELEMENTS,
} from "../tuning.ts";
import { addressOf, parallel, privateBytes, serial, typeCode, type Work } from "../work.ts";
import { clearBytes } from "./transfer.ts";

/** A value costs more where edges must be searched, or where the counts do not fit in the cache. */
function shareOf({ edges, counts }: StepOf<"histogram">, threads: number): number {
  if (edges) return SHARE_ELEMENTS / 4;
  return threads > 1 || counts.rows > HISTOGRAM_STRIPED_BINS ? 2 * SHARE_ELEMENTS : SERIAL_SHARE_ELEMENTS;
}

export function* histogram(step: StepOf<"histogram">, run: Run): Work {
  const { threads, workspace, workspaces } = run;
  const type = typeCode(step.values.element);
  const count = run.used(step.values);
  const bins = step.counts.rows;
  const values = addressOf(step.values);
  const counts = addressOf(step.counts);
  const outside = addressOf(step.outside);
  if (!step.accumulate) {
    run.setWord(outside, 0);
    yield clearBytes(counts, 4 * bins);
  }
  const edges = step.edges ? run.scratch(4 * (bins + 1)) : 0;
  if (step.edges) {
    yield serial("prepareEdges", bins, SERIAL_SHARE_ELEMENTS, type, addressOf(step.edges), edges, run.faults);
    if (run.raised(FAULT.edges)) return;
  }

  const share = shareOf(step, threads);
  if (threads === 1 || count < MIN_THREADED_SHARES * Math.max(share, HISTOGRAM_VALUES_PER_BIN * bins)) {
    yield serial("countBins", count, share, type, values, edges, bins, workspace, 0, counts, outside);
    return;
  }
  const stride = privateBytes(4 * (bins + 1));
  const tables = run.scratch(workspaces * stride);
  yield clearBytes(tables, workspaces * stride);
  yield parallel("countBins", count, share, type, values, edges, bins, workspace, stride, tables, tables + 4 * bins);
  // Serial, because adding to counts that accumulate could not be done again after a worker's death.
  yield serial("mergeBins", bins, SHARE_ELEMENTS, tables, workspaces, stride, bins, counts, outside);
}
