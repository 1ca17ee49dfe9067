import { FAULT, type IntegerArray, type Resize, type Sample, type Sampler, type StepOf } from "@samebits/core";
import { changed, wordsBelow } from "../cases/data.ts";
import { histogram as referenceHistogram } from "../reference/histogram.ts";
import { input, output, seeded, typeOf, USUAL_LENGTH } from "./specimens.ts";

/** More than the longest tile of a histogram. */
const LONG_LENGTH = 20_011;

/** Bins of equal width, and values of which some miss them on either side. */
function histogramData({ values: like, edges, counts }: StepOf<"histogram">, resize: Resize) {
  // Kernels differ by the number of bins, up to some thousands.
  const bins = resize(counts.rows, Math.min(Math.max(counts.rows, 100), 9001));
  // The reference tries every edge for every value.
  const rows = resize(like.rows, edges ? Math.min(USUAL_LENGTH, Math.ceil(1e6 / bins)) : LONG_LENGTH);
  const type = typeOf<IntegerArray>(like);
  const width = edges && like.element.bytes === 4 ? 3 : 1;
  const least = edges && like.element.kind !== "unsigned" ? -Math.ceil(bins / 2) * width : 0;
  const random = seeded();
  return {
    bins,
    values: new type(rows).map(() => least - 2 + random.below(width * bins + 5)),
    edges: edges && new type(bins + 1).map((_, i) => least + width * i),
  };
}

export const histogram: Sampler<"histogram"> = function* (step, resize) {
  const { bins, values, edges } = histogramData(step, resize);
  const earlier = wordsBelow(seeded(), bins + 1, step.accumulate ? 1000 : 1);
  const counts = step.accumulate ? input(step.counts, earlier.subarray(0, bins)) : output(step.counts, bins);
  const outside = step.accumulate ? input(step.outside, earlier.subarray(bins)) : output(step.outside, 1);
  const stepsOn = (table: IntegerArray | undefined): Sample["steps"] => [
    {
      ...step,
      values: input(step.values, values),
      edges: step.edges && table && input(step.edges, table),
      counts,
      outside,
    },
  ];
  yield {
    steps: stepsOn(edges),
    async answers() {
      const right = await referenceHistogram(values, edges ? { edges } : { bins });
      return [
        [counts, right.counts.map((count, bin) => count + earlier[bin])],
        [outside, Uint32Array.of(right.outside + earlier[bins])],
      ];
    },
  };
  if (edges) yield { steps: stepsOn(changed(edges as Int32Array, bins, edges[0])), answers: async () => FAULT.edges };
};
