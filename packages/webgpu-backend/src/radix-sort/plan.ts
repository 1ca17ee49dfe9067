// 32-bit keys are sorted directly. Anything wider, which includes a key within its segment, is sorted a word at a
// time as positions, by which keys and values are then gathered.
import { ELEMENTS } from "@samebits/core";
import { planGather } from "../gather/plan.ts";
import { type GpuOperand, read, write } from "../runtime/accessors.ts";
import type { Plan } from "../runtime/plan.ts";
import { planEach } from "../shared/each.ts";
import { orderParams } from "../shared/order.ts";
import { planSegmentCheck } from "../shared/segments.ts";
import keyWord from "./key-word.wgsl";
import { mergeStages } from "./merges.ts";
import { Passes } from "./passes.ts";
import segmentWord from "./segment-word.wgsl";
import { chooseSize, type SortStep } from "./sizes.ts";
import type { Stage, WordOrder } from "./stage.ts";

function planStages(plan: Plan, step: SortStep, stages: readonly Stage[]): void {
  const { keysOut, valuesOut } = step;
  const scratchIf = (needed: unknown): GpuOperand | undefined => (needed ? plan.scratch(step.keys) : undefined);
  // Stages alternate between two sides, so as to end on the outputs.
  const sides = [
    { keys: keysOut ?? scratchIf(stages.length > 2), values: valuesOut },
    { keys: scratchIf(stages.length > 1), values: scratchIf(stages.length > 1 && valuesOut) },
  ];
  let { keys } = step;
  let values = valuesOut && step.values;
  for (const [i, stage] of stages.entries()) {
    const left = stages.length - 1 - i;
    const side = sides[left % 2];
    stage({ keys, values, keysOut: left === 0 ? keysOut : side.keys, valuesOut: side.values });
    [keys, values] = [side.keys as GpuOperand, side.values];
  }
}

/** One 32-bit word of a wide key. */
interface KeyWord extends WordOrder {
  /** Gives the word of each key in the order `sorted`, for which it may fill `words`. */
  list(sorted: GpuOperand | undefined, words: GpuOperand): GpuOperand;
}

/** The halves of 64-bit keys that have bits to compare, the low one first. There is always at least one. */
function halvesOf(plan: Plan, step: SortStep): KeyWord[] {
  const { keys, descending } = step;
  const [low, high] = [0, 1].map((half): KeyWord => {
    const [lowBit, highBit] = [step.lowBit, step.highBit].map((bit) => Math.max(0, Math.min(32, bit - 32 * half)));
    const list: KeyWord["list"] = (sorted, words) => {
      planEach(plan, {
        shader: keyWord,
        params: { ...orderParams(keys.element), high: half },
        arrays: { keys: read(keys), sorted: read(sorted), words: write(words) },
        extent: keys,
      });
      return words;
    };
    return { element: ELEMENTS.u32, descending, lowBit, highBit, list };
  });
  const compared = [low, high].filter(({ lowBit, highBit }) => lowBit < highBit);
  return compared.length > 0 ? compared : [high];
}

/** The number of each key's segment, unless there is only one. */
function segmentNumbers(plan: Plan, offsets: GpuOperand): KeyWord[] {
  const segments = offsets.rows - 1;
  const bits = 32 - Math.clz32(Math.max(1, segments) - 1);
  const highBit = Math.max(bits, plan.choose(bits));
  const list: KeyWord["list"] = (sorted, words) => {
    planEach(plan, {
      shader: segmentWord,
      params: { segments },
      arrays: { table: read(offsets), sorted: read(sorted), words: write(words) },
      extent: words,
    });
    return words;
  };
  return highBit > 0 ? [{ element: ELEMENTS.u32, descending: false, lowBit: 0, highBit, list }] : [];
}

function planSortByPositions(plan: Plan, step: SortStep, passes: Passes, words: readonly KeyWord[]): void {
  const { keysOut, values, valuesOut } = step;
  const stagesOfWords = words.map((word) => passes.stages(word, false));
  const scratch = (): GpuOperand => plan.scratch(step.keys);
  const indices = valuesOut && !values ? valuesOut : scratch();
  const keySides = [scratch(), scratch()];
  const positionSides = [indices, scratch()];
  let left = stagesOfWords.flat().length;
  let sorted: GpuOperand | undefined;
  for (const [i, stages] of stagesOfWords.entries()) {
    let keys = words[i].list(sorted, keySides[left % 2]);
    for (const stage of stages) {
      const side = --left % 2;
      const wordsOut = stage === stages.at(-1) ? undefined : keySides[side];
      stage({ keys, values: sorted, keysOut: wordsOut, valuesOut: positionSides[side] });
      [keys, sorted] = [keySides[side], positionSides[side]];
    }
  }
  if (keysOut) planGather(plan, { values: step.keys, indices, out: keysOut, trusted: true });
  if (values && valuesOut) planGather(plan, { values, indices, out: valuesOut, trusted: true });
}

export function planRadixSort(plan: Plan, step: SortStep): void {
  const { keys, segments, valuesOut, descending, lowBit, highBit } = step;
  const order: WordOrder = { element: keys.element, descending, lowBit, highBit };
  const size = chooseSize(plan, step);
  if (segments) planSegmentCheck(plan, segments, keys);
  if (size === "merged") {
    planStages(plan, step, mergeStages(plan, keys, order));
  } else if (keys.element.bytes === 4 && !segments) {
    const passes = new Passes(plan, keys, size, valuesOut !== undefined);
    const tiesAreAlike = !valuesOut && highBit - lowBit === 32;
    planStages(plan, step, passes.stages(order, tiesAreAlike));
  } else {
    const words = keys.element.bytes === 4 ? [{ ...order, list: () => keys }] : halvesOf(plan, step);
    if (segments) words.push(...segmentNumbers(plan, segments));
    planSortByPositions(plan, step, new Passes(plan, keys, size, true), words);
  }
}
