import { ELEMENTS, operandAt, type StepOf } from "@samebits/core";
import { planClear } from "../fill/plan.ts";
import { type ArrayUse, asWords, atomic, type GpuOperand, inQuads, read, write } from "../runtime/accessors.ts";
import type { Plan } from "../runtime/plan.ts";
import type { Shader } from "../runtime/shader.ts";
import { planEach } from "../shared/each.ts";
import { kindOf } from "../shared/numbers.ts";
import { groupsOver } from "../tuning.ts";
import binNumbers from "./bin-numbers.wgsl";
import count from "./count.wgsl";
import betweenEdges from "./edges.wgsl";
import manyBins from "./many-bins.wgsl";
import placeEdges from "./place-edges.wgsl";
import privateBins from "./private-bins.wgsl";
import { HISTOGRAM } from "./tuning.ts";

type Histogram = Omit<StepOf<"histogram", GpuOperand>, "kind">;

/** How a workgroup keeps its counts. */
interface Counting {
  readonly shader: Shader;
  readonly words: number;
  readonly threads: number;
  readonly maxGroups: number;
}

/** The workgroup memory that count.wgsl needs for itself. */
const OWN_BYTES = 64;

/** Gives the arrays that edges.wgsl reads. */
function planEdges(plan: Plan, step: Histogram, edges: GpuOperand): Record<string, ArrayUse> {
  const { values, trusted = false } = step;
  const bins = edges.rows - 1;
  const isWide = values.element.bytes === 8;
  const starts = plan.scratch((isWide ? 2 : 1) * (bins + 1));
  const bounds = operandAt(plan.scratch(8).block, 0, ELEMENTS.u64, 4);
  const { counts, outside } = step.accumulate ? ({} as Partial<Histogram>) : step;
  planEach(plan, {
    shader: placeEdges,
    constants: { WIDE: isWide, WIDE_EDGES: edges.element.bytes === 8, CHECKS: !trusted },
    params: { bins, kind: kindOf(values.element), edge_kind: kindOf(edges.element) },
    arrays: {
      edges: read(edges),
      starts: write(starts),
      bounds: write(bounds),
      counts: write(counts),
      outside: write(outside),
    },
    extent: { rows: bins },
    muted: trusted,
  });
  return { starts: read(starts), bounds: read(bounds) };
}

function chooseCounting(plan: Plan, rows: number, bins: number): Counting {
  const { threads, limits } = plan.tuning;
  const { maxGroups, privateSizes, hotLines } = HISTOGRAM;
  const freeWords = (limits.workgroupBytes - OWN_BYTES) / 4;
  const words = plan.choose(privateSizes.find((size) => size >= bins && size <= freeWords) ?? 0);
  if (words > 0) return { shader: privateBins, words, threads, maxGroups };

  const packedWords = Math.min(freeWords - 2 * hotLines, 8192);
  const packs = rows >= HISTOGRAM.packedValuesPerBin * bins && 8 * packedWords >= HISTOGRAM.packedCoverage * bins;
  if (!plan.choose(packs)) return { shader: manyBins, words: 0, threads, maxGroups };
  const packedThreads = Math.min(HISTOGRAM.packedThreads, limits.threads);
  return { shader: manyBins, words: packedWords, threads: packedThreads, maxGroups: HISTOGRAM.packedGroups };
}

export function planHistogram(plan: Plan, step: Histogram): void {
  const { values, edges, counts, outside } = step;
  if (!step.accumulate && !edges) planClear(plan, counts, outside);
  const edgeArrays = edges && planEdges(plan, step, edges);
  const { shader, words, threads, maxGroups } = chooseCounting(plan, values.rows, counts.rows);
  const isWide = values.element.bytes === 8;
  const quads = edges ? HISTOGRAM.edgeQuads : values.element.bytes < 4 ? HISTOGRAM.narrowQuads : HISTOGRAM.quads;
  const tile = (threads * quads * 16) / values.element.bytes;
  // Each workgroup has the same bytes to pay for its flush with, whatever its tile.
  const shares = Math.ceil(values.byteLength / (threads * HISTOGRAM.quads * 16));
  const groups = groupsOver(shares, edges && shader === privateBins ? HISTOGRAM.edgeGroups : maxGroups);
  plan.add({
    shader: count,
    plugs: { binning: edges ? betweenEdges : binNumbers, counting: shader },
    constants: {
      THREADS: threads,
      QUADS: quads,
      WIDE: isWide,
      IS_FLOAT: values.element.kind === "float",
      PRIVATE_WORDS: words,
      HOT_LINES: HISTOGRAM.hotLines,
    },
    params: { bins: counts.rows, groups },
    arrays: {
      values: inQuads(read(isWide ? asWords(values) : values)),
      ...edgeArrays,
      counts: atomic(counts),
      outside: atomic(outside),
    },
    extent: values,
    muted: outside !== undefined,
    groups: (rows) => Math.min(groups, Math.ceil(rows / tile)),
  });
}
