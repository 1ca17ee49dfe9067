// Values claim their slots with atomics, and a second dispatch turns each slot's claims into its result.
import type { StepOf } from "@samebits/core";
import { planClear } from "../fill/plan.ts";
import { asWords, atomic, type GpuOperand, read, write } from "../runtime/accessors.ts";
import type { Plan } from "../runtime/plan.ts";
import { hasWordResults, isChecked, type Summing, sumParams } from "../scan/sums.ts";
import { planEach } from "../shared/each.ts";
import { HOT_COMBINE } from "../shared/hot-slots.ts";
import { orderParams } from "../shared/order.ts";
import { groupsOver } from "../tuning.ts";
import claim from "./claim.wgsl";
import resolve from "./resolve.wgsl";
import resolveRows from "./resolve-rows.wgsl";
import resolveSums from "./resolve-sums.wgsl";

type Scatter = StepOf<"scatter", GpuOperand>;

/** The scratch that claim.wgsl fills, and the uniforms that say what it means. */
interface Claims {
  readonly slots: GpuOperand;
  /** One bit for each slot, set if a minimum or maximum got a value whose claim is zero. */
  readonly hits: GpuOperand | undefined;
  /** One word, set if any sum has wrapped. */
  readonly wrapped: GpuOperand | undefined;
  /** How many times 2^32 each slot's sum has lost by wrapping. */
  readonly carries: GpuOperand | undefined;
  readonly params: Readonly<Record<string, number>>;
}

const movesRows = ({ op }: Scatter): boolean => op === "last" || op === "first";

const summingOf = ({ values, out, wraps }: Scatter): Summing => ({ value: values.element, result: out.element, wraps });

function planEmptyClaims(plan: Plan, step: Scatter): Claims {
  const { op, values, out } = step;
  const summing = summingOf(step);
  const inWords = hasWordResults(summing);
  const wrapped = op === "sum" && (isChecked(summing) || !inWords) ? plan.scratch(1) : undefined;
  // An unsigned sum that has passed a word never comes back, so then it is enough to know that one has.
  const carries = wrapped && (values.element.kind === "signed" || !inWords) ? plan.scratch(out.rows) : undefined;
  const hits = op === "min" || op === "max" ? plan.scratch(Math.ceil(out.rows / 32)) : undefined;
  const slots = plan.scratch(out.rows);
  planClear(plan, slots, wrapped);
  if (carries) planClear(plan, carries);
  if (hits) planClear(plan, hits);
  const params = {
    ...orderParams(values.element),
    ...sumParams(summing),
    least: Number(op === "min" || op === "first"),
  };
  return { slots, hits, wrapped, carries, params };
}

function planClaims(plan: Plan, step: Scatter, { slots, hits, wrapped, carries, params }: Claims): void {
  const { op, values, indices } = step;
  const { threads } = plan.tuning;
  const { items, maxGroups, windowSlots, maxWindows } = plan.tuning.scatter;
  const length = step.out.rows;
  const groups = groupsOver(Math.ceil(indices.rows / (threads * items)), maxGroups);
  // Each window reads all the indices again, which is wasted on few values.
  const windows = Math.min(maxWindows, Math.ceil(Math.min(length, indices.rows) / windowSlots));
  const window = Math.max(1, Math.ceil(length / Math.max(1, windows)));
  for (let start = 0; start === 0 || start < length; start += window) {
    plan.add({
      shader: claim,
      constants: {
        THREADS: threads,
        ITEMS: items,
        HOT_LINES: plan.tuning.hotLines,
        COMBINE: op === "sum" || op === "or" ? HOT_COMBINE[op] : HOT_COMBINE.max,
        BY_POSITION: movesRows(step),
      },
      params: { ...params, length, groups, window_start: start, window_length: Math.min(window, length - start) },
      arrays: {
        values: read(movesRows(step) ? undefined : values),
        indices: read(indices),
        slots: atomic(slots),
        hits: atomic(hits),
        wrapped: atomic(wrapped),
        carries: atomic(carries),
      },
      extent: indices,
      groups: (rows) => Math.min(groups, Math.ceil(rows / (threads * items))),
    });
  }
}

function planResults(plan: Plan, step: Scatter, { slots, hits, wrapped, carries, params }: Claims): void {
  const out = asWords(step.out);
  const arrays = { slots: read(slots), into: read(step.into && asWords(step.into)), out: write(out) };
  if (movesRows(step)) {
    planEach(plan, {
      shader: resolveRows,
      params: { ...params, width: out.width },
      arrays: { ...arrays, values: read(asWords(step.values)) },
      extent: { rows: out.rows * out.width },
    });
  } else if (step.op === "sum") {
    planEach(plan, {
      shader: resolveSums,
      constants: { LIMBS: 2, RESULT_WORDS: out.width },
      params,
      arrays: { ...arrays, wrapped: read(wrapped), carries: read(carries) },
      extent: { rows: out.rows },
      muted: !isChecked(summingOf(step)),
    });
  } else {
    planEach(plan, { shader: resolve, params, arrays: { ...arrays, hits: read(hits) }, extent: { rows: out.rows } });
  }
}

export function planScatter(plan: Plan, step: Scatter): void {
  const claims = planEmptyClaims(plan, step);
  planClaims(plan, step, claims);
  planResults(plan, step, claims);
}
