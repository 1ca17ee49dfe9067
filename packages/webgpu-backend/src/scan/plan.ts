// Reduce, then scan: two dispatches, and no workgroup waits for another. Large plain scans take a single pass instead.
import type { ScanCarry, ScanOp, StepOf } from "@samebits/core";
import { planClear } from "../fill/plan.ts";
import { asWords, atomic, type GpuOperand, inQuads, read, write } from "../runtime/accessors.ts";
import type { Plan } from "../runtime/plan.ts";
import type { Constants } from "../runtime/shader.ts";
import { planSegmentCheck } from "../shared/segments.ts";
import exponentRange from "./exponent-range.wgsl";
import { extremumKind, floatKind, integerKind, type Kind } from "./kinds.ts";
import plainItem from "./plain-item.wgsl";
import reduce from "./reduce.wgsl";
import scan from "./scan.wgsl";
import segmentTotals from "./segment-totals.wgsl";
import segmentedItem from "./segmented-item.wgsl";
import singlePass from "./single-pass.wgsl";
import { hasWordResults, isChecked, type Summing } from "./sums.ts";

/** A cache line for each tile, so that polling one does not hold up publishing the next. */
const STATE_WORDS = 32;

/** The bits of the total of no values. */
const IDENTITIES = {
  unsigned: { sum: 0, min: 0xffffffff, max: 0 },
  signed: { sum: 0, min: 0x7fffffff, max: 0x80000000 },
  float: { sum: 0, min: 0x7f800000, max: 0xff800000 },
} as const;

interface Scan extends Summing {
  readonly op: ScanOp;
  readonly values: GpuOperand;
  /** From exponent-range.wgsl. A float sum without it takes the wide kind alone. */
  readonly range: GpuOperand | undefined;
  readonly inclusive?: boolean;
  /** One bit for each value, set where a segment starts. */
  readonly heads?: GpuOperand;
  /** Whether `out` needs only the last result of each segment. */
  readonly onlyEnds?: boolean;
  readonly carry?: ScanCarry<GpuOperand> | undefined;
  readonly out?: GpuOperand | undefined;
  readonly total?: GpuOperand | undefined;
}

const wordsOf = (operand: GpuOperand | undefined): GpuOperand | undefined => operand && asWords(operand);

const canOverflow = (job: Scan): boolean => job.op === "sum" && isChecked(job);

function spanShape(
  plan: Plan,
  quads: number,
): { constants: Constants & { THREADS: number }; spansFor(rows: number): number } {
  const { threads } = plan.tuning;
  const { maxSpans } = plan.tuning.scan;
  return {
    constants: { THREADS: threads, MAX_SPANS: maxSpans, QUADS: quads },
    spansFor: (rows) => Math.min(maxSpans, Math.ceil(rows / (threads * quads * 4))),
  };
}

function planExponentRange(plan: Plan, values: GpuOperand): GpuOperand {
  const range = plan.scratch(2);
  const { constants, spansFor } = spanShape(plan, plan.tuning.scan.burstQuads);
  planClear(plan, range);
  plan.add({
    shader: exponentRange,
    constants,
    arrays: { values: inQuads(read(values)), range: atomic(range) },
    extent: values,
    groups: spansFor,
  });
  return range;
}

/** Float sums have two kinds, of which the one that does not suit the data returns at once. */
function kindsFor({ tuning }: Plan, job: Scan): Kind[] {
  if (job.op !== "sum") return [extremumKind(tuning, job.value, job.op)];
  if (job.value.kind === "float") {
    return job.range ? [floatKind(tuning, "narrow"), floatKind(tuning, "wide")] : [floatKind(tuning, "wide")];
  }
  // The pieces of a reduction must agree on the carry, though only the last one knows the result's type.
  const wordWillDo = job.out ? job.wraps || !job.onlyEnds : job.wraps && !job.carry;
  return [integerKind(tuning, job, wordWillDo && hasWordResults(job) ? 1 : 2)];
}

function planSinglePass(plan: Plan, job: Scan, kind: Kind): void {
  const { threads } = plan.tuning;
  const { rows, window, patience } = plan.tuning.singlePassScan;
  const tilesFor = (count: number): number => Math.max(1, Math.ceil(count / (threads * rows * 4)));
  const states = plan.scratch(STATE_WORDS * tilesFor(job.values.rows) + 1);
  planClear(plan, states);
  plan.add({
    shader: singlePass,
    plugs: { kind: kind.shader, item: plainItem },
    constants: { THREADS: threads, SCAN_WIDTH: threads, ROWS: rows, WINDOW: window, STATE_WORDS },
    params: { ...kind.params, inclusive: Number(job.inclusive ?? false), patience, rows },
    arrays: {
      values: inQuads(read(job.values)),
      states: atomic(states),
      out: inQuads(write(job.out)),
      total: write(job.total),
    },
    extent: job.values,
    muted: !canOverflow(job),
    groups: tilesFor,
  });
}

function planTwoPasses(plan: Plan, job: Scan, kind: Kind): void {
  const { values, carry, out } = job;
  const { constants: spanConstants, spansFor } = spanShape(plan, kind.constants.QUADS);
  const constants = { ...spanConstants, ...kind.constants, SCAN_WIDTH: spanConstants.THREADS };
  const partials = plan.scratch((spansFor(values.rows) + 1) * (kind.constants.TOTAL_WORDS + 1));
  const plugs = { kind: kind.shader, item: job.heads ? segmentedItem : plainItem };
  const arrays = { values: inQuads(read(values)), heads: read(job.heads), range: read(job.range) };
  plan.add({
    shader: reduce,
    plugs,
    // This pass makes no results, so those of every size share it.
    constants: { ...constants, BURST: kind.burst, RESULT_WORDS: 1 },
    params: kind.params,
    arrays: { ...arrays, carry: read(carry?.resume ? carry.state : undefined), partials: write(partials) },
    extent: values,
    groups: (rows) => Math.max(1, spansFor(rows)),
  });
  plan.add({
    shader: scan,
    plugs,
    constants: { ...constants, RESULT_WORDS: job.result.bytes / 4 },
    params: { ...kind.params, inclusive: Number(job.inclusive ?? false), only_ends: Number(job.onlyEnds ?? false) },
    arrays: {
      ...arrays,
      partials: read(partials),
      out: inQuads(write(wordsOf(out))),
      total: write(wordsOf(job.total)),
      carry: write(carry?.state),
    },
    extent: values,
    muted: !canOverflow(job),
    groups: (rows) => (out ? spansFor(rows) : 0) + 1,
  });
}

function planPasses(plan: Plan, job: Scan): void {
  for (const kind of kindsFor(plan, job)) {
    const plain = job.out && !job.carry && !job.heads && kind.constants.TOTAL_WORDS === 1;
    if (plain && plan.choose(job.values.rows >= plan.tuning.singlePassScan.from)) planSinglePass(plan, job, kind);
    else planTwoPasses(plan, job, kind);
  }
}

function planHeads(plan: Plan, segments: GpuOperand, values: GpuOperand): GpuOperand {
  const heads = plan.scratch(Math.ceil(values.rows / 32));
  planClear(plan, heads);
  planSegmentCheck(plan, segments, values, heads);
  return heads;
}

/** What all the passes of a step have in common. */
function planCommon(plan: Plan, step: StepOf<"scan" | "reduceSegments", GpuOperand>, results: GpuOperand): Scan {
  const { op, wraps, values } = step;
  // A carry needs the same format in every piece. Those calls wait on transfers anyway.
  const measures = op === "sum" && values.element.kind === "float" && !(step.kind === "scan" && step.carry);
  const range = measures ? planExponentRange(plan, values) : undefined;
  return { op, wraps, values, value: values.element, result: results.element, range };
}

export function planScan(plan: Plan, step: StepOf<"scan", GpuOperand>): void {
  const { values, inclusive, segments, carry, out, total } = step;
  const common = planCommon(plan, step, out ?? total ?? values);
  if (segments) {
    planPasses(plan, { ...common, inclusive, heads: planHeads(plan, segments, values), out });
    planPasses(plan, { ...common, total });
  } else {
    planPasses(plan, { ...common, inclusive, carry, out, total });
  }
}

export function planReduceSegments(plan: Plan, step: StepOf<"reduceSegments", GpuOperand>): void {
  const { values, segments } = step;
  const totals = asWords(step.totals);
  const scanned = plan.scratch(values.rows * totals.width);
  const heads = planHeads(plan, segments, values);
  const common = planCommon(plan, step, step.totals);
  // Unsigned sums only grow, so every prefix fits if the total does, and a plain scan checks those in one word.
  const onlyEnds = values.element.kind !== "unsigned";
  planPasses(plan, { ...common, inclusive: true, heads, onlyEnds, out: scanned });
  const { threads } = plan.tuning;
  const words = totals.rows * totals.width;
  plan.add({
    shader: segmentTotals,
    constants: { THREADS: threads },
    params: { words, result_words: totals.width, identity: IDENTITIES[values.element.kind][step.op] },
    arrays: { table: read(segments), scanned: read(scanned), totals: write(totals) },
    extent: values,
    groups: () => Math.ceil(words / threads),
  });
}

/** Turns sizes into the offsets at which they start, for other primitives. The sums wrap. */
export function planOffsets(plan: Plan, sizes: GpuOperand, total: GpuOperand = plan.scratch(1)): GpuOperand {
  const out = plan.scratch(sizes);
  planScan(plan, { kind: "scan", op: "sum", wraps: true, inclusive: false, values: sizes, out, total });
  return out;
}
