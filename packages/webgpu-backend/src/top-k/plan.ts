// A segment's first k keys all lie in the k chunks whose own first keys come first. So one pass finds the first key of
// each chunk, and only those keys and the chosen chunks are sorted. No size depends on the data.
import { ELEMENTS, operandAt, rowsOf, type StepOf } from "@samebits/core";
import { planRadixSort } from "../radix-sort/plan.ts";
import { type GpuOperand, read, write } from "../runtime/accessors.ts";
import type { Dispatch, Extent, Plan } from "../runtime/plan.ts";
import { planSegmentCheck } from "../shared/segments.ts";
import { sortKeyOf } from "../shared/sort-key.ts";
import bests from "./bests.wgsl";
import chunkOffsets from "./chunk-offsets.wgsl";
import firsts from "./firsts.wgsl";
import list from "./list.wgsl";
import { CHUNK_ITEMS, MAX_TEAM, MAX_UNCHUNKED_KEYS, MIN_CHUNK } from "./tuning.ts";

type TopK = StepOf<"topK", GpuOperand>;
type Kernel = Pick<Dispatch, "shader" | "arrays" | "params"> & { readonly extent?: Extent };

/** What the dispatches of one step share. */
class Selection {
  /** Rows in a chunk, or 1 where all keys are sorted. */
  readonly chunk: number;
  readonly #plan: Plan;
  readonly #step: TopK;

  constructor(plan: Plan, step: TopK) {
    this.#plan = plan;
    this.#step = step;
    // At this size, there are as many chunks as there are rows in the chosen ones.
    const even = 2 ** Math.round(Math.log2(step.keys.rows / step.indices.rows) / 2);
    const chosen = plan.choose(even >= MIN_CHUNK && step.keys.rows > MAX_UNCHUNKED_KEYS ? even : 1);
    // With the chunks of a long step, a miniature would have so few that it chose them all, and tested nothing.
    this.chunk = Math.min(chosen, Math.max(even, MIN_CHUNK));
  }

  /** Adds a dispatch of `rows` invocations. By default its `row_count()` is that of the keys. */
  add(rows: number, { params, ...kernel }: Kernel): void {
    const { keys, descending, k } = this.#step;
    const { threads } = this.#plan.tuning;
    const key = sortKeyOf(keys.element, descending);
    this.#plan.add({
      extent: keys,
      ...kernel,
      constants: { ...("keys" in kernel.arrays && key.constants), THREADS: threads, ITEMS: CHUNK_ITEMS },
      params: { ...key.params, rows, k, chunk: this.chunk, ...params },
      groups: () => Math.ceil(rows / threads),
    });
  }

  /** Room for what `sort_key` gives. */
  scratchKeys({ rows, count }: Extent): GpuOperand {
    const element = this.#step.keys.element.bytes === 8 ? ELEMENTS.u64 : ELEMENTS.u32;
    return operandAt(this.#plan.scratch((rows * element.bytes) / 4).block, 0, element, rows, 1, count);
  }

  /** Sorts such keys, and gives their values or positions in that order. */
  sort(keys: GpuOperand, segments: GpuOperand | undefined, values?: GpuOperand): GpuOperand {
    const highBit = 8 * keys.element.bytes;
    const lowBit = highBit - 8 * this.#step.keys.element.bytes;
    const valuesOut = this.#plan.scratch(keys);
    const order = { descending: false, lowBit, highBit };
    this.#plan.addPart({ kind: "radixSort", ...order, keys, segments, values, valuesOut }, planRadixSort);
    return valuesOut;
  }

  takeFirsts(source: GpuOperand, segments: GpuOperand | undefined, out: GpuOperand): GpuOperand {
    const arrays = { source: read(source), segments: read(segments), out: write(out) };
    this.add(out.rows, { shader: firsts, arrays, extent: source });
    return out;
  }
}

/** Each segment's k first chunks, in rising order, which keeps equal keys in the order of their positions. */
function planChosenChunks(plan: Plan, { keys, segments, indices }: TopK, selection: Selection): GpuOperand {
  const chunks = Math.floor(keys.rows / selection.chunk) + indices.rows;
  const table = segments && plan.scratch(segments.rows);
  if (table) {
    planSegmentCheck(plan, segments, keys);
    const arrays = { segments: read(segments), out: write(table) };
    selection.add(table.rows, { shader: chunkOffsets, params: { chunks }, arrays });
  }

  const team = Math.min(MAX_TEAM, selection.chunk / CHUNK_ITEMS);
  const bestKeys = selection.scratchKeys({ rows: chunks });
  selection.add(chunks * team, {
    shader: bests,
    params: { chunks, team, segments: table ? table.rows - 1 : 0 },
    arrays: { keys: read(keys), segments: read(segments), table: read(table), out: write(bestKeys) },
  });

  const ranked = selection.sort(bestKeys, table);
  const best = table ? selection.takeFirsts(ranked, table, plan.scratch(indices)) : rowsOf(ranked, 0, indices.rows);
  const keysOut = plan.scratch(indices);
  plan.addPart({ kind: "radixSort", descending: false, lowBit: 0, highBit: 32, keys: best, keysOut }, planRadixSort);
  return keysOut;
}

export function planTopK(plan: Plan, step: TopK): void {
  const { keys, segments, indices, k } = step;
  if (indices.rows === 0) {
    if (segments) planSegmentCheck(plan, segments, keys);
    return;
  }
  const selection = new Selection(plan, step);
  const { chunk } = selection;
  const chosen = chunk > 1 ? planChosenChunks(plan, step, selection) : undefined;
  const listed = selection.scratchKeys(chosen ? { rows: indices.rows * chunk } : keys);
  const positions = chosen && plan.scratch(listed);
  selection.add(listed.rows, {
    shader: list,
    arrays: {
      keys: read(keys),
      segments: read(chosen && segments),
      chosen: read(chosen),
      out: write(listed),
      positions: write(positions),
    },
  });

  const cuts = chosen && segments ? plan.table(new Uint32Array(segments.rows).map((_, i) => i * k * chunk)) : segments;
  selection.takeFirsts(selection.sort(listed, cuts, positions), cuts, indices);
}
