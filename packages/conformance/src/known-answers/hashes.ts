import { CHUNK_BYTES, FAULT, type HashMode, type Sampler } from "@samebits/core";
import { concatBytes } from "../arrays.ts";
import { noise } from "../cases/data.ts";
import { chainingValue, rootBytes, treeNode } from "../reference/blake3.ts";
import { rangesBetween } from "../reference/checks.ts";
import { input, leavingTheData, offsetsLike, output, rowBytes, seeded } from "./specimens.ts";

/** An uneven tree, whose last chunk ends inside a word. */
const USUAL_BYTES = 21 * CHUNK_BYTES + 333;

const keyOf = ({ key }: HashMode): number[] => Array.from(key, (word) => word | 0);

export const hash: Sampler<"hash"> = function* (step, resize) {
  const bytes = noise(seeded(), Uint8Array, resize(step.data.byteLength, USUAL_BYTES));
  // More than one block of output, which ends inside a word if the real one does.
  const length = 96 + (step.out.byteLength % 4);
  const out = output(step.out, length / rowBytes(step.out));
  yield {
    steps: [{ ...step, data: input(step.data, bytes), out }],
    answers: async () => [[out, rootBytes(bytes, keyOf(step.mode), step.mode.flags, length)]],
  };
};

export const hashSubtree: Sampler<"hashSubtree"> = function* (step, resize) {
  const chunks = 2 ** Math.floor(Math.log2(resize(step.data.byteLength / CHUNK_BYTES, 32)));
  const bytes = noise(seeded(), Uint8Array, chunks * CHUNK_BYTES);
  const firstChunk = 2 ** 32 + 3 * chunks;
  const out = output(step.out, step.out.rows);
  yield {
    steps: [{ ...step, firstChunk, data: input(step.data, bytes), out }],
    async answers() {
      const root = treeNode(bytes, firstChunk, keyOf(step.mode), step.mode.flags);
      return [[out, Int32Array.from(chainingValue(root))]];
    },
  };
};

export const hashMany: Sampler<"hashMany"> = function* (step, resize) {
  const random = seeded();
  const bytes = noise(random, Uint8Array, resize(step.data.byteLength, USUAL_BYTES));
  const offsets = offsetsLike(random, step.offsets, bytes.length, resize, 12);
  const out = output(step.out, offsets.length - 1);
  const sound = { ...step, data: input(step.data, bytes), offsets: input(step.offsets, offsets), out };
  const digestOf = ([begin, end]: [number, number]): Uint8Array =>
    rootBytes(bytes.subarray(begin, end), keyOf(step.mode), step.mode.flags, 32);
  yield { steps: [sound], answers: async () => [[out, concatBytes(rangesBetween(offsets).map(digestOf))]] };

  const faulty = { ...sound, offsets: input(step.offsets, leavingTheData(offsets)) };
  yield { steps: [faulty], answers: async () => FAULT.offsets };
};
