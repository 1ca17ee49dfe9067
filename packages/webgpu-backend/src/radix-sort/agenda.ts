// The work that the kernels of one sort leave for each other. Twin: agenda.wgsl.
import { rowsOf } from "@samebits/core";
import { planClear } from "../fill/plan.ts";
import type { GpuOperand } from "../runtime/accessors.ts";
import { roundUp } from "../runtime/flags.ts";
import type { Plan } from "../runtime/plan.ts";
import { planSegmentCheck } from "../shared/segments.ts";
import type { SortStep } from "./order.ts";

export const HEADER_WORDS = 32;
const RANGE_WORDS = 4;
const WINDOW_WORDS = 2;

export interface Agenda {
  readonly words: GpuOperand;
  readonly params: Readonly<Record<string, number>>;
}

export interface AgendaSize {
  /** The words of the rows for spans and bands. */
  readonly sums: number;
  readonly tiles: number;
  readonly windows: number;
}

/** With segments, they are checked and their first keys are marked. */
export function planAgenda(plan: Plan, { keys, segments }: SortStep, size: AgendaSize, clears: boolean): Agenda {
  const { sums, tiles, windows } = size;
  const headsAt = HEADER_WORDS + sums;
  const headWords = segments ? roundUp(keys.rows / 32, RANGE_WORDS) : 0;
  const rangesAt = headsAt + headWords;
  // The survey's reports take twice the room of ranges.
  const windowsAt = rangesAt + RANGE_WORDS * 2 * tiles;
  const words = plan.scratch(windowsAt + WINDOW_WORDS * windows);
  if (clears) planClear(plan, rowsOf(words, 0, rangesAt));
  if (segments) planSegmentCheck(plan, segments, keys, rowsOf(words, headsAt, headWords));
  return { words, params: { heads_at: headsAt, ranges_at: rangesAt, windows_at: windowsAt, most_windows: windows } };
}
