import { FAULT, type Operand, type StepOf } from "@samebits/core";
import { GUESSED_VALUES_PER_BIN, STRIPED_BINS, VALUES_PER_BIN } from "../../../assembly/groups/tuning.ts";
import type { Run } from "../../run.ts";
import { MIN_THREADED_SHARES, SERIAL_SHARE_ELEMENTS, SHARE_ELEMENTS } from "../../tuning.ts";
import { addressOf, type Loop, parallel, privateBytes, serial, typeCode, type Work } from "../../work.ts";
import { clearBytes } from "../transfer.ts";
import { findTotals } from "./totals.ts";

/** The fields of `Edges` that kernels work out. */
const OTHER_EDGE_FIELDS = new Array<number>(13).fill(0);
const USED_BINS_AT = 20;

/** A value costs more where edges must be searched, or where the counts do not fit in the cache. */
function shareOf({ edges, counts }: StepOf<"histogram">, threads: number): number {
  if (edges) return SHARE_ELEMENTS / 2;
  return threads > 1 || counts.rows > STRIPED_BINS ? 2 * SHARE_ELEMENTS : SERIAL_SHARE_ELEMENTS;
}

/** Returns the address of an `Edges`, from assembly/groups/edges.ts. */
function* planEdges(values: Operand, edges: Operand, run: Run): Generator<Loop, number, void> {
  const bins = edges.rows - 1;
  const starts = run.scratch(8 * bins);
  const types = [typeCode(values.element), typeCode(edges.element)];
  const plan = run.stage([...types, addressOf(edges), bins, starts, ...OTHER_EDGE_FIELDS]);
  yield serial("placeEdges", bins, SHARE_ELEMENTS, plan, run.faults);
  const tries = run.used(values) >= GUESSED_VALUES_PER_BIN * bins;
  if (tries) yield serial("tryGuesses", run.wordAt(plan + USED_BINS_AT), SHARE_ELEMENTS, plan);
  run.kernels.finishEdges(plan, tries);
  return plan;
}

function* countValues(step: StepOf<"histogram">, run: Run): Work {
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
  const edges = step.edges ? yield* planEdges(step.values, step.edges, run) : 0;
  if (run.raised(FAULT.edges)) return;

  const share = shareOf(step, threads);
  if (threads === 1 || count < MIN_THREADED_SHARES * Math.max(share, VALUES_PER_BIN * bins)) {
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

export function histogram(step: StepOf<"histogram">, run: Run): Work {
  const { values, counts, outside } = step;
  if (outside) return countValues(step, run);
  return findTotals({ values, keys: values, wraps: false, size: counts }, run, FAULT.key);
}
