// A scatter takes its slots in turns, a window at a time. In each, values claim the words of a table with atomics, and
// a second dispatch turns each slot's words into its result.
import { FAULT } from "@samebits/core";
import { planClear } from "../fill/plan.ts";
import { type ArrayUse, atomic, type GpuOperand, read, write } from "../runtime/accessors.ts";
import type { Plan } from "../runtime/plan.ts";
import type { Constants, Shader } from "../runtime/shader.ts";
import { planEach } from "../shared/each.ts";
import { groupsOver } from "../tuning.ts";
import claim from "./claim.wgsl";
import { SCATTER } from "./tuning.ts";

export interface Scatter {
  readonly values: GpuOperand;
  /** Integers of any size. */
  readonly indices: GpuOperand;
  readonly into?: GpuOperand | undefined;
  readonly out: GpuOperand;
  /** Set for `reduceByKey`, whose empty slots get the identity and whose indices are called keys. */
  readonly byKey?: boolean;
}

/** What differs between the ways to combine values. */
export interface Method {
  /** Words for each slot. With `range` this is the most, and the device finds out how many the data needs. */
  readonly planes: number;
  readonly range?: GpuOperand | undefined;
  readonly usesMarks: boolean;
  /** For both kernels. */
  readonly constants: Constants;
  readonly params: Readonly<Record<string, number>>;
  /** What claim.wgsl imports, what it reads, and its own params for each of its dispatches in a turn. */
  readonly claiming: Shader;
  readonly claimed: GpuOperand | undefined;
  readonly passes: readonly Readonly<Record<string, number>>[];
  readonly resolve: Shader;
  readonly resolveConstants?: Constants;
  readonly resolveArrays: Readonly<Record<string, ArrayUse>>;
  /** Invocations for each slot. */
  readonly width: number;
}

/** The workgroups of a kernel that strides over tiles of rows. */
export function stridesOver(plan: Plan, { rows }: GpuOperand, items = SCATTER.items) {
  const tile = plan.tuning.threads * items;
  const most = groupsOver(Math.ceil(rows / tile), SCATTER.maxGroups);
  return {
    constants: { THREADS: plan.tuning.threads, ITEMS: items },
    most,
    groups: (used: number): number => Math.min(most, Math.ceil(used / tile)),
  };
}

function tableWordsFor({ indices, out }: Scatter, { planes, range }: Method): number {
  const { windowSlots, maxWindows, floatWords, maxTableWords } = SCATTER;
  // Each window reads all the indices again, which is wasted on few values.
  const windows = Math.min(maxWindows, Math.ceil(Math.min(out.rows, indices.rows) / windowSlots));
  const slots = Math.max(1, Math.ceil(out.rows / Math.max(1, windows)));
  const floatBudget = range ? Math.max(floatWords * slots, windowSlots) : maxTableWords;
  return Math.min(planes * slots, floatBudget, maxTableWords);
}

function hotLinesFor(plan: Plan, slots: number): number {
  const { hotLines, moreLinesFrom, moreLinesUpTo } = SCATTER;
  const most = plan.tuning.limits.workgroupBytes >= 32768 ? 4 * hotLines : 2 * hotLines;
  return plan.choose(slots > moreLinesFrom && slots <= moreLinesUpTo ? most : hotLines);
}

export function planTurns(plan: Plan, scatter: Scatter, method: Method): void {
  const { indices, out } = scatter;
  const { planes, range } = method;
  const length = out.rows;
  const table = plan.scratch(tableWordsFor(scatter, method));
  const marks = method.usesMarks ? plan.scratch(Math.ceil(length / 8)) : undefined;
  if (marks) planClear(plan, marks);
  const strides = stridesOver(plan, indices, method.claimed ? SCATTER.items : SCATTER.positionItems);
  const constants = { ...method.constants, PLANES: range ? 0 : planes };
  const isWide = method.claimed?.element.bytes === 8;
  const claimConstants = {
    ...strides.constants,
    ...constants,
    WIDE: isWide,
    WIDE_KEYS: indices.element.bytes === 8,
    HOT_LINES: hotLinesFor(plan, length),
  };
  const claimParams = {
    groups: strides.most,
    index_mask: indices.element.bytes === 4 ? 0xffffffff : 0x7fffffff,
    looks_first: Number(indices.rows >= SCATTER.looksFirstFrom * length),
    index_fault: scatter.byKey ? FAULT.key : FAULT.index,
  };

  const leastSlots = Math.floor(table.rows / planes);
  // Several invocations read the word of a wide row, so none of them can clear it.
  const isClearedByResults = method.width === 1;
  for (let turn = 0; turn === 0 || turn * leastSlots < length; turn++) {
    const start = turn * leastSlots;
    // With `range` the device works out the window, which is never longer than the ones before it.
    const slots = range ? Math.floor(length / (turn + 1)) : Math.min(leastSlots, length - start);
    const params = { spare_bits: 0, ...method.params, length, turn, start, slots, table_words: table.rows };
    if (turn === 0 || !isClearedByResults) planClear(plan, table);
    for (const pass of method.passes) {
      plan.add({
        shader: claim,
        plugs: { claiming: method.claiming },
        constants: claimConstants,
        params: { ...params, ...claimParams, ...pass },
        arrays: {
          values: read(method.claimed),
          indices: read(indices),
          table: atomic(table),
          marks: atomic(marks),
          range: read(range),
        },
        extent: indices,
        groups: strides.groups,
      });
    }
    planEach(plan, {
      shader: method.resolve,
      constants: { ...constants, ...method.resolveConstants },
      params: { ...params, clears: Number(isClearedByResults && start + leastSlots < length) },
      arrays: { table: write(table), marks: read(marks), range: read(range), ...method.resolveArrays },
      extent: { rows: slots * method.width },
    });
  }
}
