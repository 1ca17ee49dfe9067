import type { StepOf } from "@samebits/core";
import { type GpuOperand, read, write } from "../runtime/accessors.ts";
import type { Plan } from "../runtime/plan.ts";
import { planEach } from "../shared/each.ts";
import { sortKeyOf } from "../shared/sort-key.ts";
import check from "./check.wgsl";
import search from "./search.wgsl";

export function planSearchSorted(plan: Plan, step: StepOf<"searchSorted", GpuOperand>): void {
  const { sorted, queries } = step;
  const { constants, params: keyParams } = sortKeyOf(sorted.element);
  const params = { ...keyParams, length: sorted.rows, right: Number(step.right) };
  const arrays = { sorted: read(sorted), sorted_count: read(step.sortedCount) };
  planEach(plan, { shader: check, light: true, constants, params, arrays, extent: { rows: Math.max(1, sorted.rows) } });
  planEach(plan, {
    shader: search,
    constants,
    params,
    arrays: { ...arrays, queries: read(queries), out: write(step.out) },
    extent: queries,
  });
}
