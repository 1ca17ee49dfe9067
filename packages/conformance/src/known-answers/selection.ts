import { type Answer, FAULT, type Sample, type Sampler, type TypedArray } from "@samebits/core";
import { drawn, specials, withTies, words } from "../cases/data.ts";
import { inOrder } from "../cases/in-order.ts";
import { pick } from "../reference/gather.ts";
import * as reference from "../reference/selection.ts";
import { input, leavingTheData, offsetsLike, output, rowsFor, seeded, typeOf, unlessRefused } from "./specimens.ts";

export const runs: Sampler<"runs"> = function* (step, resize) {
  const random = seeded();
  const rows = rowsFor(step.values, resize, 9001);
  const values = drawn(random, specials(random, typeOf(step.values), 9), rows, true);
  const outputs = { out: output(step.out, rows), starts: output(step.starts, rows + 1), kept: output(step.kept, 1) };
  yield {
    steps: [{ ...step, values: input(step.values, values), ...outputs }],
    async answers() {
      const { starts, count } = await reference.runs(values);
      return [
        [outputs.out, pick(values, starts.subarray(0, count), rows)],
        [outputs.starts, words(rows + 1, (i) => starts[i] ?? rows)],
        [outputs.kept, Uint32Array.of(count)],
      ];
    },
  };
};

export const topK: Sampler<"topK"> = function* (step, resize) {
  const random = seeded();
  const [rows, k] = [rowsFor(step.keys, resize, 12_007), resize(step.k, 5)];
  const keys = withTies(random, typeOf(step.keys), rows);
  const segments = step.segments && offsetsLike(random, step.segments, rows, resize, 6);
  const indices = output(step.indices, k * (segments ? segments.length - 1 : 1));
  const cutBy = (offsets: Uint32Array | undefined): Sample["steps"] => [
    {
      ...step,
      k,
      keys: input(step.keys, keys),
      segments: step.segments && offsets && input(step.segments, offsets),
      indices,
    },
  ];
  const options = { order: step.descending ? "descending" : "ascending", segments } as const;
  yield { steps: cutBy(segments), answers: async () => [[indices, (await reference.topK(keys, k, options)).indices]] };
  if (segments) yield { steps: cutBy(leavingTheData(segments)), answers: async () => FAULT.offsets };
};

export const searchSorted: Sampler<"searchSorted"> = function* (step, resize) {
  const random = seeded();
  const [length, rows] = [rowsFor(step.sorted, resize, 1201), rowsFor(step.queries, resize, 601)];
  const pool = withTies(random, typeOf(step.sorted), length + 1);
  const queries = drawn(random, pool, rows);
  const unsorted = pool.subarray(1);
  const sorted = inOrder(unsorted);
  const out = output(step.out, rows);
  const stepsOn = (elements: TypedArray, used: number): Sample["steps"] => [
    {
      ...step,
      sorted: input(step.sorted, elements),
      queries: input(step.queries, queries),
      sortedCount: step.sortedCount && input(step.sortedCount, Uint32Array.of(used)),
      out,
    },
  ];
  const options = { side: step.right ? "right" : "left" } as const;
  for (const elements of [sorted, unsorted]) {
    const answers = async (): Promise<Answer[]> => [[out, await reference.searchSorted(elements, queries, options)]];
    yield { steps: stepsOn(elements, length), answers: () => unlessRefused(FAULT.unsorted, answers) };
  }
};
