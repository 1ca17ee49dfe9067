import {
  FAULT,
  type KeyArray,
  type Operand,
  type Resize,
  type Sample,
  type Sampler,
  type StepOf,
} from "@samebits/core";
import { wordsBelow } from "../cases/data.ts";
import { arrayFrom } from "../cases/groups.ts";
import { histogram as referenceHistogram } from "../reference/histogram.ts";
import { input, output, seeded, typeOf, USUAL_LENGTH } from "./specimens.ts";

/** More than the longest tile of a histogram. */
const LONG_LENGTH = 20_011;

function arrayLike(like: Operand, length: number, next: (i: number) => number): KeyArray {
  return arrayFrom(
    typeOf<KeyArray>(like),
    Array.from({ length }, (_, i) => next(i)),
  );
}

/** Values of which some miss the bins, unless they are keys, and edges that are far from even. */
function histogramData({ values, edges, counts, outside }: StepOf<"histogram">, resize: Resize) {
  // Kernels differ by the number of bins, up to some thousands.
  const bins = resize(counts.rows, Math.min(Math.max(counts.rows, 100), 9001));
  // The reference tries every edge for every value.
  const rows = resize(values.rows, edges ? Math.min(USUAL_LENGTH, Math.ceil(1e6 / bins)) : LONG_LENGTH);
  const reach = edges ? 120 : Math.min(bins, values.element.bytes === 1 ? 120 : bins);
  const least = edges && values.element.kind !== "unsigned" && edges.element.kind !== "unsigned" ? -60 : 0;
  const random = seeded();
  // Later values crowd into fewer bins.
  const valueAt = (i: number): number => least + random.below(outside ? reach + 5 : reach) / (i > rows / 2 ? 32 : 1);
  return {
    bins,
    values: arrayLike(values, rows, valueAt),
    edges: edges && arrayLike(edges, bins + 1, (i) => least + 1 + reach * (i / bins) * (i / bins)),
  };
}

export const histogram: Sampler<"histogram"> = function* (step, resize) {
  const { bins, values, edges } = histogramData(step, resize);
  const earlier = wordsBelow(seeded(), bins + 1, step.accumulate ? 1000 : 1);
  const counts = step.accumulate ? input(step.counts, earlier.subarray(0, bins)) : output(step.counts, bins);
  const outside = step.outside && input(step.outside, step.accumulate ? earlier.subarray(bins) : Uint32Array.of(1));
  const stepsOn = (data: KeyArray, table: KeyArray | undefined): Sample["steps"] => [
    {
      ...step,
      values: input(step.values, data),
      edges: step.edges && table && input(step.edges, table),
      counts,
      outside,
    },
  ];
  yield {
    steps: stepsOn(values, edges),
    async answers() {
      const right = await referenceHistogram(values, edges ? { edges } : { bins });
      return [
        [counts, right.counts.map((count, bin) => count + earlier[bin])],
        [outside, Uint32Array.of(right.outside + earlier[bins])],
      ];
    },
  };
  if (edges && !step.trusted) yield { steps: stepsOn(values, edges.toReversed()), answers: async () => FAULT.edges };
  const strays = arrayLike(step.values, values.length, () => bins);
  if (!outside && Number(strays[0]) === bins)
    yield { steps: stepsOn(strays, undefined), answers: async () => FAULT.key };
};
