// Steps that move rows.
import {
  type Answer,
  FAULT,
  type KeyArray,
  type Operand,
  type Sample,
  type Sampler,
  type WordArray,
} from "@samebits/core";
import { bytesOf, NONE } from "../arrays.ts";
import { changed, words } from "../cases/data.ts";
import type { Random } from "../random.ts";
import { pick, compact as referenceCompact, scatter as referenceScatter } from "../reference/scatter.ts";
import { radixSort as referenceSort } from "../reference/sort.ts";
import { input, leavingTheData, noiseLike, offsetsLike, output, rowsFor, seeded, unlessRefused } from "./specimens.ts";
import { smallLike, summingOptions, valuesToCombine } from "./sums.ts";

/** More than the longest tile of a sort, and enough for three rounds of merging. */
const SORT_LENGTH = 12_007;

/** Now and then, one that addresses nothing. */
function indicesBelow(random: Random, length: number, limit: number): Uint32Array {
  return words(length, (i) => (limit === 0 || i % 50 === 49 ? NONE : random.below(limit)));
}

export const gather: Sampler<"gather"> = function* (step, resize) {
  const random = seeded();
  const [length, rows] = [rowsFor(step.values, resize, 1001), rowsFor(step.out, resize)];
  const values = noiseLike<KeyArray>(random, step.values, length);
  const indices = indicesBelow(random, rows, length);
  const out = output(step.out, rows);
  const sound = { ...step, values: input(step.values, values), indices: input(step.indices, indices), out };
  yield { steps: [sound], answers: async () => [[out, pick(values, indices, rows, step.values.width)]] };

  const faulty = { ...sound, indices: input(step.indices, changed(indices, rows - 1, length)) };
  if (!step.trusted) yield { steps: [faulty], answers: async () => FAULT.index };
};

export const scatter: Sampler<"scatter"> = function* (step, resize) {
  const random = seeded();
  const [length, rows] = [rowsFor(step.out, resize, 3001), rowsFor(step.values, resize)];
  const indices = indicesBelow(random, rows, length);
  const into = step.into && (step.op === "sum" ? smallLike : noiseLike)<KeyArray>(random, step.into, length);
  const out = output(step.out, length);
  const stepsOn = (values: WordArray, slots: Uint32Array): Sample["steps"] => [
    {
      ...step,
      values: input(step.values, values),
      indices: input(step.indices, slots),
      into: step.into && into && input(step.into, into),
      out,
    },
  ];
  const options = {
    ...(into ? { into } : { length }),
    ...summingOptions(step, step.out),
    combine: step.op,
    width: step.values.width,
  };
  for (const values of valuesToCombine(random, step, step.out, rows)) {
    const answers = async (): Promise<Answer[]> => [[out, await referenceScatter(values, indices, options)]];
    yield { steps: stepsOn(values, indices), answers: () => unlessRefused(FAULT.overflow, answers) };
  }
  if (rows === 0) return;
  const steps = stepsOn(noiseLike(random, step.values, rows), changed(indices, rows - 1, length));
  yield { steps, answers: async () => FAULT.index };
};

export const compact: Sampler<"compact"> = function* (step, resize) {
  const random = seeded();
  const { width } = step.values;
  const rows = rowsFor(step.values, resize, 9001);
  const values = noiseLike<KeyArray>(random, step.values, rows);
  const flags = noiseLike<Uint8Array>(random, step.flags, rows).map((flag) => (flag % 3 === 0 ? 0 : flag));
  const outputs = {
    out: output(step.out, rows),
    indicesOut: step.indicesOut && output(step.indicesOut, rows),
    kept: output(step.kept, 1),
  };
  yield {
    steps: [{ ...step, values: input(step.values, values), flags: input(step.flags, flags), ...outputs }],
    async answers() {
      const kept = (await referenceCompact(values, flags, { width, indices: true })).indices as Uint32Array;
      return [
        [outputs.out, pick(values, kept, rows, width)],
        [outputs.indicesOut, words(rows, (i) => kept[i] ?? 0)],
        [outputs.kept, Uint32Array.of(kept.length)],
      ];
    },
  };
};

/** Random keys differ in their top bytes, so every other key is made of these few, which lets each byte decide. */
const FEW_BYTES = [0x00, 0x7f, 0x80, 0xff];

function keysLike(random: Random, like: Operand, rows: number): KeyArray {
  const keys = noiseLike<KeyArray>(random, like, rows);
  const bytes = bytesOf(keys);
  for (let i = 0; i < bytes.length; i++) {
    if (Math.floor(i / like.element.bytes) % 2 === 1) bytes[i] = random.pick(FEW_BYTES);
  }
  return keys;
}

export const radixSort: Sampler<"radixSort"> = function* (step, resize) {
  const random = seeded();
  const rows = resize(step.keys.rows, SORT_LENGTH);
  const keys = keysLike(random, step.keys, rows);
  const values = step.values && noiseLike<WordArray>(random, step.values, rows);
  const segments = step.segments && offsetsLike(random, step.segments, rows, resize, 12);
  const sound = {
    ...step,
    keys: input(step.keys, keys),
    values: step.values && values && input(step.values, values),
    segments: step.segments && segments && input(step.segments, segments),
    keysOut: step.keysOut && output(step.keysOut, rows),
    valuesOut: step.valuesOut && output(step.valuesOut, rows),
  };
  yield {
    steps: [sound],
    async answers() {
      const isWhole = step.highBit - step.lowBit === 8 * keys.BYTES_PER_ELEMENT;
      const bits = isWhole ? undefined : ([step.lowBit, step.highBit] as const);
      const order = step.descending ? "descending" : "ascending";
      const right = await referenceSort(keys, { values, indices: !values, order, bits, segments });
      return [
        [sound.keysOut, right.keys as KeyArray],
        [sound.valuesOut, (right.values ?? right.indices) as WordArray],
      ];
    },
  };
  if (!step.segments || !segments) return;
  const faulty = { ...sound, segments: input(step.segments, leavingTheData(segments)) };
  yield { steps: [faulty], answers: async () => FAULT.offsets };
};
