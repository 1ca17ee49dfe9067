import { FAULT, type KeyArray, type Operand, type Sampler, type WordArray } from "@samebits/core";
import { bytesOf } from "../arrays.ts";
import { changed } from "../cases/data.ts";
import type { Random } from "../random.ts";
import { radixSort as referenceSort } from "../reference/sort.ts";
import { input, leavingTheData, noiseLike, offsetsLike, output, seeded } from "./specimens.ts";

/** More than the longest tile of a sort, and enough for three rounds of merging. */
const SORT_LENGTH = 12_007;

/** Random keys differ in their top bytes, so every other key is made of these few, which lets each byte decide. */
const FEW_BYTES = [0x00, 0x7f, 0x80, 0xff];

function crowdedKeys(random: Random, like: Operand, rows: number, lowBit: number): KeyArray {
  const keys = noiseLike<KeyArray>(random, like, rows);
  const [bytes, size] = [bytesOf(keys), like.element.bytes];
  for (let i = 0; i < bytes.length; i++) {
    if (Math.floor(i / size) % 2 === 1) bytes[i] = random.pick(FEW_BYTES);
  }
  // The last third differ only in their lowest compared byte, so that a sort from the top needs every pass.
  for (let row = rows - Math.floor(rows / 3); row < rows; row++) {
    bytes.copyWithin(row * size, 0, size);
    bytes[row * size + Math.min(lowBit >> 3, size - 1)] = random.word();
  }
  return keys;
}

/** Spread well enough to be split from the top, but with one bucket to split again, and one key that fills a slot. */
function spreadKeys(random: Random, like: Operand, rows: number): KeyArray {
  const keys = noiseLike<KeyArray>(random, like, rows);
  const [bytes, size] = [bytesOf(keys), like.element.bytes];
  for (let row = 0; row < rows; row += 5) bytes[row * size + size - 1] = 0x42;
  for (let row = 0; row < rows; row += 151) keys[row] = keys[0];
  return keys;
}

export const radixSort: Sampler<"radixSort"> = function* (step, resize) {
  const random = seeded();
  const rows = resize(step.keys.rows, SORT_LENGTH);
  const values = step.values && noiseLike<WordArray>(random, step.values, rows);
  // The last segment is too long for a window.
  const cuts = step.segments && offsetsLike(random, step.segments, rows >>> 1, resize, 12);
  const segments = cuts && changed(cuts, cuts.length - 1, rows);
  const stepOn = (keys: KeyArray, offsets: Uint32Array | undefined) => ({
    ...step,
    keys: input(step.keys, keys),
    values: step.values && values && input(step.values, values),
    segments: step.segments && offsets && input(step.segments, offsets),
    keysOut: step.keysOut && output(step.keysOut, rows),
    valuesOut: step.valuesOut && output(step.valuesOut, rows),
  });
  const samples = [crowdedKeys(random, step.keys, rows, step.lowBit), spreadKeys(random, step.keys, rows)];
  for (const keys of samples) {
    const sound = stepOn(keys, segments);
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
  }
  if (segments) yield { steps: [stepOn(samples[0], leavingTheData(segments))], answers: async () => FAULT.offsets };
};
