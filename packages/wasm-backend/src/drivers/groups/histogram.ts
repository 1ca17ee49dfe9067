import { FAULT, type Operand, type StepOf } from "@samebits/core";
import {
  GUESSED_VALUES_PER_BIN,
  MAX_COUNTED_OFFSETS,
  MAX_TABLED_BINS,
  STRIPED_BINS,
  VALUES_PER_BIN,
} from "../../../assembly/groups/tuning.ts";
import type { Run } from "../../run.ts";
import { MIN_THREADED_SHARES, SERIAL_SHARE_ELEMENTS, SHARE_ELEMENTS } from "../../tuning.ts";
import { addressOf, parallel, privateBytes, type Remaining, serial, typeCode, type Work } from "../../work.ts";
import { clearBytes } from "../transfer.ts";
import { findTotals } from "./totals.ts";

/** The fields of `Edges` that kernels work out. */
const OTHER_EDGE_FIELDS = new Array<number>(22).fill(0);
const USED_BINS_AT = 20;

/** The arguments of `countBins` that say which counters values go to. */
interface Counters {
  readonly edges: number;
  readonly byOffset: boolean;
  readonly bins: number;
  readonly counts: number;
  readonly outside: number;
}

/** A value costs more where edges must be searched, or where the counts do not fit in the cache. */
function shareOf({ edges, byOffset, bins }: Counters, threads: number): number {
  if (edges && !byOffset) return SHARE_ELEMENTS / 2;
  return threads > 1 || bins > STRIPED_BINS ? 2 * SHARE_ELEMENTS : SERIAL_SHARE_ELEMENTS;
}

function* addCounts(values: Operand, run: Run, counters: Counters): Work {
  const { threads, workspace, workspaces } = run;
  const { edges, byOffset, bins, counts, outside } = counters;
  const count = run.used(values);
  const share = shareOf(counters, threads);
  const what = [typeCode(values.element), addressOf(values), edges, byOffset, bins, workspace] as const;
  const isShared = threads > 1 && count >= MIN_THREADED_SHARES * Math.max(share, VALUES_PER_BIN * bins);
  // Values are counted faster in a table that has `outside` after its bins.
  const hasTable = outside === counts + 4 * bins;
  const wantsTable = !hasTable && bins > STRIPED_BINS && bins <= Math.min(count / VALUES_PER_BIN, MAX_TABLED_BINS);
  if (!isShared && !wantsTable) {
    yield serial("countBins", count, share, ...what, 0, counts, outside);
    return;
  }
  const copies = isShared ? workspaces : 1;
  const stride = privateBytes(4 * (bins + 1));
  const tables = run.scratch(copies * stride);
  yield clearBytes(tables, copies * stride);
  yield (isShared ? parallel : serial)("countBins", count, share, ...what, stride, tables, tables + 4 * bins);
  // Serial, because adding to counts that accumulate could not be done again after a worker's death.
  yield serial("mergeBins", bins, SHARE_ELEMENTS, tables, copies, stride, bins, counts, outside);
}

function* addBetweenEdges(values: Operand, table: Operand, run: Run, counters: Counters): Work {
  const { bins, counts, outside } = counters;
  const count = run.used(values);
  const starts = run.scratch(8 * bins);
  const types = [typeCode(values.element), typeCode(table.element)];
  const edges = run.stage([...types, addressOf(table), bins, starts, ...OTHER_EDGE_FIELDS]);
  yield serial("placeEdges", bins, SHARE_ELEMENTS, edges, run.faults);
  if (run.raised(FAULT.edges)) return;

  const offsets = run.kernels.offsetsBetween(edges, Math.min(count / VALUES_PER_BIN, MAX_COUNTED_OFFSETS));
  if (offsets > 0 && bins <= MAX_COUNTED_OFFSETS) {
    const each = run.scratch(4 * (offsets + 1));
    yield clearBytes(each, 4 * (offsets + 1));
    yield* addCounts(values, run, { edges, byOffset: true, bins: offsets, counts: each, outside: each + 4 * offsets });
    run.kernels.foldOffsets(edges, each, counts, outside);
    return;
  }
  const tries = count >= GUESSED_VALUES_PER_BIN * bins;
  if (tries) yield serial("tryGuesses", run.wordAt(edges + USED_BINS_AT), SHARE_ELEMENTS, edges);
  run.kernels.finishEdges(edges, tries);
  if (tries) run.kernels.tryEvenBins(edges);
  yield* addCounts(values, run, { ...counters, edges });
}

function* countValues({ values, edges, accumulate, counts, outside }: StepOf<"histogram">, run: Run): Work {
  const counters = {
    edges: 0,
    byOffset: false,
    bins: counts.rows,
    counts: addressOf(counts),
    outside: addressOf(outside),
  };
  if (!accumulate) {
    run.setWord(counters.outside, 0);
    yield clearBytes(counters.counts, 4 * counts.rows);
  }
  yield* edges ? addBetweenEdges(values, edges, run, counters) : addCounts(values, run, counters);
}

export function histogram(step: StepOf<"histogram">, run: Run): Remaining {
  const { values, edges, accumulate, counts, outside } = step;
  if (!outside) return findTotals({ values, keys: values, wraps: false, size: counts }, run, FAULT.key);
  const count = run.used(values);
  const bins = counts.rows;
  if (edges || accumulate || count + bins > SHARE_ELEMENTS) return countValues(step, run);

  const { kernels, workspace } = run;
  const type = typeCode(values.element);
  const [table, rest] = [addressOf(counts), addressOf(outside)];
  run.setWord(rest, 0);
  kernels.clear(0, 4 * bins, 0, table);
  kernels.countBins(0, count, workspace, type, addressOf(values), 0, false, bins, workspace, 0, table, rest);
}
