import { FAULT, type KeyArray, type Operand, type Sampler, type WordArray } from "@samebits/core";
import { bytesOf } from "../arrays.ts";
import type { Random } from "../random.ts";
import { radixSort as referenceSort } from "../reference/sort.ts";
import { input, leavingTheData, noiseLike, offsetsLike, output, seeded } from "./specimens.ts";

/** More than the longest tile of a sort, and enough for three rounds of merging. */
const SORT_LENGTH = 12_007;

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
