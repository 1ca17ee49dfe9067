import { read, write } from "../runtime/accessors.ts";
import type { Plan } from "../runtime/plan.ts";
import type { TileShape } from "../tuning.ts";
import type { Agenda } from "./agenda.ts";
import finish from "./finish.wgsl";
import { keyParams, type SortStep } from "./order.ts";
import type { Side } from "./sides.ts";
import { strideFor, sumCells } from "./workgroups.ts";

/** Tags of a full slot that are compared in one turn of a loop. */
const SLOT_STRIDE = 4;

/** Sorts the windows on the agenda. */
export function planFinish(plan: Plan, step: SortStep, shape: TileShape, sides: readonly Side[], agenda: Agenda): void {
  const { keys, keysOut, segments } = step;
  const { finishers, maxSlot, usualSlot } = plan.tuning.sort;
  const window = shape.threads * shape.items;
  const keyWords = keys.element.bytes / 4;
  const [output, scratch] = sides;
  // Without segments, the first pass has moved every key.
  const input: Side = segments ? sides[2] : {};
  // Windows are at least half full, as a rule.
  const stride = Math.min(strideFor(keys.rows / window, finishers), Math.ceil((2 * keys.rows) / window));
  plan.add({
    shader: finish,
    constants: {
      THREADS: shape.threads,
      ITEMS: shape.items,
      SCAN_WIDTH: shape.threads,
      WINDOW: window,
      KEY_WORDS: keyWords,
      SCANS: 1,
      GAP_EVERY: 2 * window,
      // Keys and one more, or else the slots and the cells of their running sum.
      STAGE_WORDS: Math.max(keyWords * (window + 1), window + sumCells(shape.threads)),
      SEGMENTED: segments !== undefined,
      MAX_SLOT: maxSlot,
      USUAL_SLOT: usualSlot,
      SLOT_STRIDE,
    },
    params: { ...keyParams(step, true, true), ...agenda.params, stride, wants_keys: keysOut ? 1 : 0 },
    arrays: {
      keys: read(input.keys),
      values: read(input.values),
      scratch_keys: read(scratch.keys),
      scratch_values: read(scratch.values),
      keys_out: write(output.keys),
      values_out: write(output.values),
      agenda: read(agenda.words),
    },
    extent: keys,
    groups: (rows) => rows && stride,
  });
}
