import { CHUNK_BYTES, FAULT, type HashMode, type Sampler } from "@samebits/core";
import { concatBytes } from "../arrays.ts";
import { noise } from "../cases/data.ts";
import { chainingValue, nodeOverValues, rootBytes, treeNode } from "../reference/blake3.ts";
import { rangesBetween } from "../reference/checks.ts";
import { input, leavingTheData, offsetsLike, output, rowBytes, seeded } from "./specimens.ts";

/** An uneven tree, whose last chunk ends inside a word. */
const USUAL_BYTES = 21 * CHUNK_BYTES + 333;

const modeOf = ({ key, flags }: HashMode): [number[], number] => [Array.from(key, (word) => word | 0), flags];

export const hash: Sampler<"hash"> = function* (step, resize) {
  const { data, ofValues, mode } = step;
  const dataBytes = ofValues ? 32 * resize(data.byteLength / 32, 21) : resize(data.byteLength, USUAL_BYTES);
  const bytes = noise(seeded(), Uint8Array, dataBytes);
  // More than one block of output, which ends inside a word if the real one does.
  const length = 96 + (step.out.byteLength % 4);
  const out = output(step.out, length / rowBytes(step.out));
  yield {
    steps: [{ ...step, data: input(data, bytes), out }],
    async answers() {
      const root = ofValues ? nodeOverValues(bytes, ...modeOf(mode)) : treeNode(bytes, 0, ...modeOf(mode));
      return [[out, rootBytes(root, length)]];
    },
  };
};

export const hashSubtree: Sampler<"hashSubtree"> = function* (step, resize) {
  const bytes = noise(seeded(), Uint8Array, resize(step.data.byteLength, USUAL_BYTES));
  const firstChunk = 2 ** 32 + 2 ** 31;
  const out = output(step.out, step.out.rows);
  yield {
    steps: [{ ...step, firstChunk, data: input(step.data, bytes), out }],
    answers: async () => [[out, Int32Array.from(chainingValue(treeNode(bytes, firstChunk, ...modeOf(step.mode))))]],
  };
};

export const hashMany: Sampler<"hashMany"> = function* (step, resize) {
  const random = seeded();
  const bytes = noise(random, Uint8Array, resize(step.data.byteLength, USUAL_BYTES));
  const offsets = offsetsLike(random, step.offsets, bytes.length, resize, 12);
  const out = output(step.out, offsets.length - 1);
  const sound = { ...step, data: input(step.data, bytes), offsets: input(step.offsets, offsets), out };
  const digestOf = ([begin, end]: [number, number]): Uint8Array =>
    rootBytes(treeNode(bytes.subarray(begin, end), 0, ...modeOf(step.mode)), 32);
  yield { steps: [sound], answers: async () => [[out, concatBytes(rangesBetween(offsets).map(digestOf))]] };

  const faulty = { ...sound, offsets: input(step.offsets, leavingTheData(offsets)) };
  yield { steps: [faulty], answers: async () => FAULT.offsets };
};
