import { type Answer, FAULT, type Operand, type Sample, type Sampler, type TypedArray } from "@samebits/core";
import { wordsOf } from "../arrays.ts";
import { drawn, specials, words } from "../cases/data.ts";
import { inOrder } from "../cases/in-order.ts";
import type { Random } from "../random.ts";
import { pick } from "../reference/gather.ts";
import * as reference from "../reference/selection.ts";
import {
  input,
  leavingTheData,
  noiseLike,
  offsetsLike,
  output,
  rowsFor,
  seeded,
  typeOf,
  unlessRefused,
} from "./specimens.ts";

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

/** Keys of 32 or 64 bits get few bits in each byte, so that some are equal and others differ only in their low word. */
function closeKeys(random: Random, like: Operand, rows: number): TypedArray {
  const keys = noiseLike(random, like, rows);
  if (like.element.bytes >= 4) wordsOf(keys).set(wordsOf(keys).map((word) => word & 0xc1818183));
  return keys;
}

export const topK: Sampler<"topK"> = function* (step, resize) {
  const random = seeded();
  const rows = rowsFor(step.keys, resize);
  const keys = closeKeys(random, step.keys, rows);
  const segments = step.segments && offsetsLike(random, step.segments, rows, resize, 4);
  const k = step.indices.rows === 0 ? 0 : resize(step.k, 40);
  const order = step.descending ? "descending" : "ascending";
  function sample(offsets: Uint32Array | undefined): Sample {
    const indices = output(step.indices, k * (offsets ? offsets.length - 1 : 1));
    const inputs = {
      keys: input(step.keys, keys),
      segments: step.segments && offsets && input(step.segments, offsets),
    };
    const answers = async (): Promise<Answer[]> => [
      [indices, (await reference.topK(keys, k, { order, segments: offsets })).indices],
    ];
    return { steps: [{ ...step, k, ...inputs, indices }], answers: () => unlessRefused(FAULT.offsets, answers) };
  }
  yield sample(segments);
  if (segments) yield sample(leavingTheData(segments));
};

export const searchSorted: Sampler<"searchSorted"> = function* (step, resize) {
  const random = seeded();
  const [length, rows] = [rowsFor(step.sorted, resize, 1201), rowsFor(step.queries, resize, 601)];
  const pool = closeKeys(random, step.sorted, length + 1);
  const queries = drawn(random, pool, rows);
  const unsorted = pool.subarray(1);
  const sorted = inOrder(unsorted);
  const out = output(step.out, rows);
  const stepsOn = (elements: TypedArray): Sample["steps"] => [
    {
      ...step,
      sorted: input(step.sorted, elements),
      queries: input(step.queries, queries),
      sortedCount: step.sortedCount && input(step.sortedCount, Uint32Array.of(length)),
      out,
    },
  ];
  const options = { side: step.right ? "right" : "left" } as const;
  for (const elements of [sorted, unsorted]) {
    const answers = async (): Promise<Answer[]> => [[out, await reference.searchSorted(elements, queries, options)]];
    yield { steps: stepsOn(elements), answers: () => unlessRefused(FAULT.unsorted, answers) };
  }
};
