// Reduce, then scan: two dispatches, and no workgroup waits for another. Large plain scans take a single pass instead.
import { bytesIn, type Element, rowsOf, type ScanCarry, type ScanOp, type StepOf } from "@samebits/core";
import { planClear, planCopy } from "../fill/plan.ts";
import {
  type ArrayUse,
  asWords,
  atomic,
  type GpuOperand,
  inQuads,
  read,
  write,
  writeElements,
} from "../runtime/accessors.ts";
import type { Plan } from "../runtime/plan.ts";
import type { Constants } from "../runtime/shader.ts";
import { planSegmentCheck } from "../shared/segments.ts";
import exponentRange from "./exponent-range.wgsl";
import { extremumKind, floatKinds, integerKind, type Kind, wordKind } from "./kinds.ts";
import plainItem from "./plain-item.wgsl";
import reduce from "./reduce.wgsl";
import scan from "./scan.wgsl";
import segmentTotals from "./segment-totals.wgsl";
import segmentedItem from "./segmented-item.wgsl";
import singlePass from "./single-pass.wgsl";
import { hasWordResults, isChecked, type Summing } from "./sums.ts";
import { BURST_QUADS, MAX_SPANS } from "./tuning.ts";

/** A cache line for each tile, so that polling one does not hold up publishing the next. */
const STATE_WORDS = 32;

/** The top word of the total of no values. */
const IDENTITIES = {
  unsigned: { sum: 0, min: 0xffffffff, max: 0 },
  signed: { sum: 0, min: 0x7fffffff, max: 0x80000000 },
  f32: { sum: 0, min: 0x7f800000, max: 0xff800000 },
  f64: { sum: 0, min: 0x7ff00000, max: 0xfff00000 },
} as const;

interface Scan extends Summing {
  readonly op: ScanOp;
  readonly values: GpuOperand;
  /** For a float sum, the two words of exponent-range.wgsl. */
  readonly range: GpuOperand | undefined;
  readonly inclusive?: boolean;
  /** One bit for each value, set where a segment starts. */
  readonly heads?: GpuOperand;
  /** Whether `out` needs only the last result of each segment. */
  readonly onlyEnds?: boolean;
  /** Whether the step has prefixes, after which its total is numbered in a fault. */
  readonly hasPrefixes?: boolean;
  readonly carry?: ScanCarry<GpuOperand> | undefined;
  readonly out?: GpuOperand | undefined;
  readonly total?: GpuOperand | undefined;
}

/** Kernels store a result as one or two words, unless it is narrower than one. */
function writeResults(operand: GpuOperand | undefined): ArrayUse {
  return operand && operand.element.bytes >= 4 ? write(asWords(operand)) : writeElements(operand);
}

/** terms.wgsl unpacks the words itself, so types of one size share their pipelines. */
const readTerms = (values: GpuOperand): ArrayUse => inQuads(read(bytesIn(values)));

const wordsIn = ({ bytes }: Element): number => Math.ceil(bytes / 4);

const canOverflow = (job: Scan): boolean => job.op === "sum" && isChecked(job);

function spanShape(
  plan: Plan,
  values: GpuOperand,
  quads: number,
): { constants: Constants & { THREADS: number }; spansFor(rows: number): number } {
  const { threads } = plan.tuning;
  return {
    constants: { THREADS: threads, MAX_SPANS, QUADS: quads, TERM_BITS: 8 * values.element.bytes },
    spansFor: (rows) => Math.min(MAX_SPANS, Math.ceil(rows / (threads * quads * 4))),
  };
}

/** Finds the range of all the pieces so far, which a carry keeps in its last two words. */
function planExponentRange(plan: Plan, values: GpuOperand, carry: Scan["carry"]): GpuOperand {
  const range = plan.scratch(2);
  const { constants, spansFor } = spanShape(plan, values, BURST_QUADS);
  const carried = carry && rowsOf(carry.state, carry.state.rows - 2, 2);
  // A window that no piece has reached yet must read as zero.
  if (carry && !carry.resume) planClear(plan, carry.state);
  if (carried) planCopy(plan, carried, range);
  else planClear(plan, range);
  plan.add({
    shader: exponentRange,
    constants,
    arrays: { values: readTerms(values), range: atomic(range) },
    extent: values,
    groups: spansFor,
  });
  if (carried) planCopy(plan, range, carried);
  return range;
}

function kindsFor(job: Scan): Kind[] {
  if (job.op !== "sum") return [extremumKind(job.value, job.op)];
  if (job.value.kind === "float") return floatKinds(job.value, job.carry !== undefined);
  // The pieces of a reduction must agree on the carry, though only the last one knows the result's type.
  const wordWillDo = job.out ? job.wraps || (!job.onlyEnds && job.value.bytes <= 4) : job.wraps && !job.carry;
  return [wordWillDo && hasWordResults(job) ? wordKind(job) : integerKind(job)];
}

function planSinglePass(plan: Plan, job: Scan, kind: Kind): void {
  const { threads } = plan.tuning;
  const { rows, window, patience } = plan.tuning.singlePassScan;
  const tilesFor = (count: number): number => Math.max(1, Math.ceil(count / (threads * rows * 4)));
  const wordConstants = { TERM_BITS: 8 * job.value.bytes, TOTAL_WORDS: 1, CHECKED: canOverflow(job) };
  const states = plan.scratch(STATE_WORDS * tilesFor(job.values.rows) + 1);
  planClear(plan, states);
  plan.add({
    shader: singlePass,
    plugs: { kind: kind.shader, item: plainItem },
    constants: { THREADS: threads, SCAN_WIDTH: threads, ROWS: rows, WINDOW: window, STATE_WORDS, ...wordConstants },
    params: { ...kind.params, inclusive: Number(job.inclusive ?? false), patience, rows },
    arrays: {
      values: readTerms(job.values),
      states: atomic(states),
      out: inQuads(writeResults(job.out)),
      total: writeResults(job.total),
    },
    extent: job.values,
    muted: !canOverflow(job),
    groups: tilesFor,
  });
}

function planTwoPasses(plan: Plan, job: Scan, kind: Kind): void {
  const { values, carry, out } = job;
  const { constants: spanConstants, spansFor } = spanShape(plan, values, kind.constants.QUADS);
  const constants = { ...spanConstants, ...kind.constants, SCAN_WIDTH: spanConstants.THREADS };
  const entries = spansFor(values.rows) + 1;
  const partials = plan.scratch(kind.constants.WINDOWS * entries * (kind.constants.TOTAL_WORDS + 1));
  const params = { ...kind.params, entries };
  const plugs = { kind: kind.shader, item: job.heads ? segmentedItem : plainItem };
  const arrays = { values: readTerms(values), heads: read(job.heads), range: read(job.range) };
  plan.add({
    shader: reduce,
    plugs,
    // This pass makes no results, so those of every size share it.
    constants: { ...constants, BURST: kind.burst, RESULT_WORDS: 1 },
    params,
    arrays: { ...arrays, carry: read(carry?.resume ? carry.state : undefined), partials: write(partials) },
    extent: values,
    groups: (rows) => Math.max(1, spansFor(rows)),
  });
  plan.add({
    shader: scan,
    plugs,
    constants: { ...constants, RESULT_WORDS: wordsIn(job.result) },
    params: {
      ...params,
      inclusive: Number(job.inclusive ?? false),
      only_ends: Number(job.onlyEnds ?? false),
      total_follows: Number(job.hasPrefixes ?? false),
    },
    arrays: {
      ...arrays,
      partials: read(partials),
      out: inQuads(writeResults(out)),
      total: writeResults(job.total),
      carry: write(carry?.state),
    },
    extent: values,
    muted: !canOverflow(job),
    groups: (rows) => (out ? spansFor(rows) : 0) + 1,
  });
}

function planPasses(plan: Plan, job: Scan): void {
  for (const kind of kindsFor(job)) {
    const plain = job.out && !job.carry && !job.heads && kind.constants.TOTAL_WORDS === 1 && job.value.bytes <= 4;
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
  const measures = op === "sum" && values.element.kind === "float";
  const range = measures ? planExponentRange(plan, values, step.kind === "scan" ? step.carry : undefined) : undefined;
  return { op, wraps, values, value: values.element, result: results.element, range };
}

export function planScan(plan: Plan, step: StepOf<"scan", GpuOperand>): void {
  const { values, inclusive, segments, carry, out, total } = step;
  const common = { ...planCommon(plan, step, out ?? total ?? values), hasPrefixes: out !== undefined };
  if (segments) {
    planPasses(plan, { ...common, inclusive, heads: planHeads(plan, segments, values), out });
    planPasses(plan, { ...common, total });
  } else {
    planPasses(plan, { ...common, inclusive, carry, out, total });
  }
}

export function planReduceSegments(plan: Plan, step: StepOf<"reduceSegments", GpuOperand>): void {
  const { values, segments } = step;
  const { element, rows } = step.totals;
  const scanned = plan.scratch(values.rows * wordsIn(element));
  const heads = planHeads(plan, segments, values);
  const common = planCommon(plan, step, step.totals);
  // Unsigned sums only grow, so every prefix fits if the total does, and a plain scan checks those in one word.
  const onlyEnds = values.element.kind !== "unsigned";
  planPasses(plan, { ...common, inclusive: true, heads, onlyEnds, out: scanned });
  const { threads } = plan.tuning;
  const words = rows * wordsIn(element);
  plan.add({
    shader: segmentTotals,
    constants: { THREADS: threads },
    params: {
      words,
      result_words: wordsIn(element),
      identity_top: IDENTITIES[element.kind === "float" ? (element.type as "f32" | "f64") : element.kind][step.op],
      identity_low: step.op === "min" && element.kind !== "float" ? 0xffffffff : 0,
    },
    arrays: { table: read(segments), scanned: read(scanned), totals: writeResults(step.totals) },
    extent: values,
    muted: !canOverflow(common),
    groups: () => Math.ceil(words / threads),
  });
}

/** Turns sizes into the offsets at which they start, for other primitives. The sums wrap. */
export function planOffsets(plan: Plan, sizes: GpuOperand, total: GpuOperand = plan.scratch(1)): GpuOperand {
  const out = plan.scratch(sizes);
  planScan(plan, { kind: "scan", op: "sum", wraps: true, inclusive: false, values: sizes, out, total });
  return out;
}
