// Reduce, then scan: two dispatches, and no workgroup waits for another. Large plain scans take a single pass instead.
import { type ScanCarry, type ScanOp, type Segments, type StepOf, type WordType, wordsIn } from "@samebits/core";
import { planClear } from "../fill/plan.ts";
import { atomic, inQuads, read, write } from "../runtime/bindings.ts";
import type { GpuRegion } from "../runtime/memory.ts";
import { type Extent, extentOf, type Plan } from "../runtime/plan.ts";
import type { Constants } from "../runtime/shader.ts";
import { orderParams } from "../shared/order.ts";
import order from "../shared/order.wgsl";
import { planSegmentCheck } from "../shared/segments.ts";
import workgroupScan from "../shared/workgroup-scan.wgsl";
import exactSum from "./exact-sum.wgsl";
import exponentRange from "./exponent-range.wgsl";
import extremum from "./extremum.wgsl";
import plainItem from "./plain-item.wgsl";
import reduce from "./reduce.wgsl";
import scan from "./scan.wgsl";
import segmentTotals from "./segment-totals.wgsl";
import segmentedItem from "./segmented-item.wgsl";
import singlePass from "./single-pass.wgsl";
import spans from "./spans.wgsl";
import storeQuad from "./store-quad.wgsl";
import wrappingSum from "./wrapping-sum.wgsl";

/** 96 bits hold 16M floats whose exponents differ by up to 46. */
const NARROW_LIMBS = 3;
/** 277 bits of floats, 32 of carries and a sign. */
const WIDE_LIMBS = 10;

/** A cache line for each tile, so that polling one does not hold up publishing the next. */
const STATE_WORDS = 32;

const IDENTITIES: Record<WordType, Record<ScanOp, number>> = {
  u32: { sum: 0, min: 0xffffffff, max: 0 },
  i32: { sum: 0, min: 0x7fffffff, max: 0x80000000 },
  f32: { sum: 0, min: 0x7f800000, max: 0xff800000 },
};

interface Scan {
  readonly type: WordType;
  readonly op: ScanOp;
  readonly inclusive: boolean;
  readonly values: GpuRegion;
  readonly extent: Extent;
  readonly heads?: GpuRegion;
  readonly carry?: ScanCarry<GpuRegion> | undefined;
  readonly out?: GpuRegion | undefined;
  readonly total?: GpuRegion;
}

/** One way to hold a running total. */
interface Kind {
  readonly sources: readonly string[];
  readonly constants: Constants & { readonly TOTAL_WORDS: number; readonly QUADS: number };
  readonly range?: GpuRegion | undefined;
}

function spanShape(
  plan: Plan,
  quads: number,
): { constants: Constants & { THREADS: number }; spansFor(elements: number): number } {
  const { threads } = plan.tuning;
  const { maxSpans } = plan.tuning.scan;
  return {
    constants: { THREADS: threads, MAX_SPANS: maxSpans, QUADS: quads },
    spansFor: (elements) => Math.min(maxSpans, Math.ceil(elements / (threads * quads * 4))),
  };
}

function planExponentRange(plan: Plan, { values, extent }: Scan): GpuRegion {
  const range = plan.scratch(2);
  const { constants, spansFor } = spanShape(plan, plan.tuning.scan.burstQuads);
  planClear(plan, range);
  plan.add({
    label: "exponent range",
    sources: [spans, exponentRange],
    constants,
    arrays: { values: inQuads(read(values)), range: atomic(range) },
    extent,
    groups: spansFor,
  });
  return range;
}

/** Float sums have two kinds, of which the one that does not suit the data returns at once. */
function kindsFor(plan: Plan, job: Scan): Kind[] {
  const { quads, exactQuads } = plan.tuning.scan;
  const oneWord = { TOTAL_WORDS: 1, QUADS: quads };
  if (job.op !== "sum") return [{ sources: [order, extremum], constants: oneWord }];
  if (job.type !== "f32") return [{ sources: [wrappingSum], constants: oneWord }];
  const exact = (limbs: number, words: number, QUADS: number, range?: GpuRegion): Kind => ({
    sources: [exactSum],
    constants: { LIMBS: limbs, NARROW_LIMBS, TOTAL_WORDS: words, QUADS },
    range,
  });
  // A carry needs the same format in every piece. Those calls wait on transfers anyway.
  const range = job.carry ? undefined : planExponentRange(plan, job);
  const wide = exact(WIDE_LIMBS, WIDE_LIMBS + 1, 1, range);
  return range ? [exact(NARROW_LIMBS, NARROW_LIMBS, exactQuads, range), wide] : [wide];
}

function opParams({ type, op }: Scan): Record<string, number> {
  return { ...orderParams(type), least: Number(op === "min") };
}

function planSinglePass(plan: Plan, job: Scan, kind: Kind): void {
  const { threads, rows, window, patience } = plan.tuning.singlePassScan;
  const tilesFor = (elements: number): number => Math.max(1, Math.ceil(elements / (threads * rows * 4)));
  const states = plan.scratch(STATE_WORDS * tilesFor(job.extent.capacity));
  planClear(plan, states);
  plan.add({
    label: "single-pass scan",
    sources: [...kind.sources, plainItem, workgroupScan, storeQuad, singlePass],
    constants: {
      THREADS: threads,
      SCAN_WIDTH: threads,
      ROWS: rows,
      WINDOW: window,
      STATE_WORDS,
      INCLUSIVE: job.inclusive,
    },
    params: { ...opParams(job), patience, rows },
    arrays: {
      values: inQuads(read(job.values)),
      states: atomic(states),
      out: inQuads(write(job.out)),
      total: write(job.total),
    },
    extent: job.extent,
    groups: tilesFor,
  });
}

function planPasses(plan: Plan, job: Scan, kinds: readonly Kind[] = kindsFor(plan, job)): void {
  const { extent, carry, out } = job;
  const plain = out && !carry && !job.heads && kinds[0].constants.TOTAL_WORDS === 1;
  if (plain && extent.capacity >= plan.tuning.singlePassScan.from) {
    planSinglePass(plan, job, kinds[0]);
    return;
  }
  for (const kind of kinds) {
    const { TOTAL_WORDS, QUADS } = kind.constants;
    const { constants: spanConstants, spansFor } = spanShape(plan, QUADS);
    const constants = { ...spanConstants, ...kind.constants, SCAN_WIDTH: spanConstants.THREADS };
    const partials = plan.scratch((spansFor(extent.capacity) + 1) * (TOTAL_WORDS + 1));
    const sources = [...kind.sources, job.heads ? segmentedItem : plainItem, workgroupScan, spans];
    const params = opParams(job);
    const arrays = { values: inQuads(read(job.values)), heads: read(job.heads), range: read(kind.range) };
    plan.add({
      label: "reduce",
      sources: [...sources, reduce],
      constants: { ...constants, BURST: TOTAL_WORDS > 1 ? QUADS : plan.tuning.scan.burstQuads },
      params,
      arrays: { ...arrays, carry: read(carry?.resume ? carry.state : undefined), partials: write(partials) },
      extent,
      groups: (elements) => Math.max(1, spansFor(elements)),
    });
    plan.add({
      label: "scan",
      sources: [...sources, storeQuad, scan],
      constants: { ...constants, INCLUSIVE: job.inclusive },
      params,
      arrays: {
        ...arrays,
        partials: read(partials),
        out: inQuads(write(out)),
        total: write(job.total),
        carry: write(carry?.state),
      },
      extent,
      groups: (elements) => (out ? spansFor(elements) : 0) + 1,
    });
  }
}

function planHeads(plan: Plan, segments: Segments<GpuRegion>, extent: Extent): GpuRegion {
  const heads = plan.scratch(Math.ceil(extent.capacity / 32));
  planClear(plan, heads);
  planSegmentCheck(plan, segments, extent, heads);
  return heads;
}

export function planScan(plan: Plan, step: StepOf<"scan", GpuRegion>): void {
  const job: Scan = { ...step, extent: extentOf(step, wordsIn(step.values)) };
  const kinds = kindsFor(plan, job);
  if (step.segments) {
    planPasses(plan, { ...job, heads: planHeads(plan, step.segments, job.extent), total: undefined }, kinds);
  }
  planPasses(plan, step.segments ? { ...job, inclusive: false, out: undefined } : job, kinds);
}

export function planReduceSegments(plan: Plan, step: StepOf<"reduceSegments", GpuRegion>): void {
  const extent = extentOf(step, wordsIn(step.values));
  const scanned = plan.scratch(extent.capacity);
  const heads = planHeads(plan, step.segments, extent);
  planPasses(plan, { ...step, extent, inclusive: true, heads, out: scanned });
  const { threads } = plan.tuning;
  const segments = wordsIn(step.totals);
  plan.add({
    label: "segment totals",
    sources: [segmentTotals],
    constants: { THREADS: threads },
    params: { segments, identity: IDENTITIES[step.type][step.op] },
    arrays: { table: read(step.segments.table), scanned: read(scanned), totals: write(step.totals) },
    extent,
    groups: () => Math.ceil(segments / threads),
  });
}

/** Turns sizes into the offsets at which they start, for other primitives. */
export function planOffsets(plan: Plan, sizes: GpuRegion, extent: Extent, total?: GpuRegion): GpuRegion {
  const starts = plan.scratch(extent.capacity);
  planPasses(plan, { type: "u32", op: "sum", inclusive: false, values: sizes, extent, out: starts, total });
  return starts;
}
