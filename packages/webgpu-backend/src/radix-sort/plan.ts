// 32-bit keys are sorted directly. Anything wider, which includes a key within its segment, is sorted a word at a
// time as positions, by which keys and values are then gathered.
import { ELEMENTS, type StepOf, type WordType, wordsIn } from "@samebits/core";
import { planGatherBy } from "../gather/plan.ts";
import { read, write } from "../runtime/bindings.ts";
import type { GpuRegion } from "../runtime/memory.ts";
import { type Extent, extentOf, type Plan } from "../runtime/plan.ts";
import { planEach } from "../shared/each.ts";
import { orderParams } from "../shared/order.ts";
import order from "../shared/order.wgsl";
import search from "../shared/search.wgsl";
import { planSegmentCheck } from "../shared/segments.ts";
import keyWord from "./key-word.wgsl";
import { mergeStages } from "./merges.ts";
import { Passes } from "./passes.ts";
import segmentWord from "./segment-word.wgsl";
import type { WordOrder } from "./stage.ts";

type SortStep = StepOf<"radixSort", GpuRegion>;

export interface WordSort extends WordOrder {
  readonly keys: GpuRegion;
  /** Without them, `valuesOut` gets positions. */
  readonly values?: GpuRegion | undefined;
  readonly keysOut?: GpuRegion | undefined;
  readonly valuesOut?: GpuRegion | undefined;
}

export function planWordSort(plan: Plan, sort: WordSort, extent: Extent): void {
  const { keysOut, valuesOut } = sort;
  const tiesAreAlike = !valuesOut && sort.highBit - sort.lowBit === 32;
  const stages = plan.tuning.sort.merges
    ? mergeStages(plan, extent, sort)
    : new Passes(plan, extent, valuesOut !== undefined).stages(sort, tiesAreAlike);
  const scratchIf = (needed: unknown): GpuRegion | undefined => (needed ? plan.scratch(extent.capacity) : undefined);
  // Stages alternate between two sides, so as to end on the outputs.
  const sides = [
    { keys: keysOut ?? scratchIf(stages.length > 2), values: valuesOut },
    { keys: scratchIf(stages.length > 1), values: scratchIf(stages.length > 1 && valuesOut) },
  ];
  let { keys, values } = sort;
  for (const [i, stage] of stages.entries()) {
    const left = stages.length - 1 - i;
    const side = sides[left % 2];
    stage({ keys, values, keysOut: left === 0 ? keysOut : side.keys, valuesOut: side.values });
    [keys, values] = [side.keys as GpuRegion, side.values];
  }
}

/** One 32-bit word of a wide key. */
interface KeyWord extends WordOrder {
  /** Gives the word of each element in the order `sorted`, for which it may fill `words`. */
  list(sorted: GpuRegion | undefined, words: GpuRegion): GpuRegion;
}

function keyWords(plan: Plan, step: SortStep, extent: Extent): KeyWord[] {
  const { type, descending, keys, segments } = step;
  const found: KeyWord[] = [];
  if (type === "u32" || type === "i32" || type === "f32") {
    found.push({ ...step, type, list: () => keys });
  } else {
    for (const high of [0, 1]) {
      const [lowBit, highBit] = [step.lowBit, step.highBit].map((bit) => Math.max(0, Math.min(32, bit - 32 * high)));
      if (lowBit === highBit && (high === 0 || found.length > 0)) continue;
      const list: KeyWord["list"] = (sorted, words) => {
        planEach(plan, {
          label: "sort key word",
          sources: [order, keyWord],
          params: { ...orderParams(type), high },
          arrays: { keys: read(keys), sorted: read(sorted), words: write(words) },
          extent,
        });
        return words;
      };
      found.push({ type: "u32", descending, lowBit, highBit, list });
    }
  }
  const segmentCount = segments ? wordsIn(segments.table) - 1 : 0;
  if (segmentCount > 1) {
    const list: KeyWord["list"] = (sorted, words) => {
      planEach(plan, {
        label: "sort segment word",
        sources: [search, segmentWord],
        params: { segments: segmentCount },
        arrays: { table: read(segments?.table), sorted: read(sorted), words: write(words) },
        extent,
      });
      return words;
    };
    found.push({ type: "u32", descending: false, lowBit: 0, highBit: 32 - Math.clz32(segmentCount - 1), list });
  }
  return found;
}

function planSortByPositions(plan: Plan, step: SortStep, extent: Extent): void {
  const passes = new Passes(plan, extent, true);
  const words = keyWords(plan, step, extent).map((word) => ({ list: word.list, stages: passes.stages(word, false) }));
  const scratch = (): GpuRegion => plan.scratch(extent.capacity);
  const keySides = [scratch(), scratch()];
  const positionSides = [step.indicesOut ?? scratch(), scratch()];
  let left = words.reduce((sum, { stages }) => sum + stages.length, 0);
  let sorted: GpuRegion | undefined;
  for (const { list, stages } of words) {
    let keys = list(sorted, keySides[left % 2]);
    for (const stage of stages) {
      const side = --left % 2;
      const keysOut = stage === stages.at(-1) ? undefined : keySides[side];
      stage({ keys, values: sorted, keysOut, valuesOut: positionSides[side] });
      [keys, sorted] = [keySides[side], positionSides[side]];
    }
  }
  const indices = positionSides[0];
  const valueBytes = ELEMENTS[step.type].bytes;
  if (step.keysOut) planGatherBy(plan, { valueBytes, values: step.keys, indices, out: step.keysOut }, extent);
  if (step.values)
    planGatherBy(plan, { valueBytes: 4, values: step.values.source, indices, out: step.values.out }, extent);
}

export function planRadixSort(plan: Plan, step: SortStep): void {
  const { bytes } = ELEMENTS[step.type];
  const extent = extentOf(step, step.keys.byteLength / bytes);
  const { values, indicesOut, segments } = step;
  if (segments) planSegmentCheck(plan, segments, extent);
  if (bytes === 8 || segments) {
    planSortByPositions(plan, step, extent);
    return;
  }
  const carried = indicesOut ? undefined : values;
  const sort = { ...step, type: step.type as WordType, values: carried?.source, valuesOut: indicesOut ?? carried?.out };
  planWordSort(plan, sort, extent);
  if (indicesOut && values) {
    planGatherBy(plan, { valueBytes: 4, values: values.source, indices: indicesOut, out: values.out }, extent);
  }
}
