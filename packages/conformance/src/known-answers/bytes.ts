// Steps that treat each row alone.
import type { Sampler } from "@samebits/core";
import { noise } from "../cases/data.ts";
import { blit as referenceBlit } from "../reference/blit.ts";
import { input, output, rowBytes, rowsFor, seeded } from "./specimens.ts";

export const clear: Sampler<"clear"> = function* (step, resize) {
  const target = output(step.target, rowsFor(step.target, resize));
  const zeros = new Uint8Array(target.rows * rowBytes(step.target));
  yield { steps: [{ ...step, target }], answers: async () => [[target, zeros]] };
};

export const copy: Sampler<"copy"> = function* (step, resize) {
  const [from, to] = [rowBytes(step.source), rowBytes(step.target)];
  // Both sides need whole rows.
  const unit = from === to ? from : from * to;
  const units = resize(Math.ceil(step.target.byteLength / unit), Math.ceil(9001 / unit));
  const bytes = noise(seeded(), Uint8Array, units * unit);
  const target = output(step.target, bytes.length / to);
  yield { steps: [{ ...step, source: input(step.source, bytes), target }], answers: async () => [[target, bytes]] };
};

export const blit: Sampler<"blit"> = function* (step, resize) {
  const { recordWords, salt, flags } = step;
  const count = resize(step.keys.rows, 301);
  // A kernel may depend on whether records are aligned, but not on how far apart they are.
  const strideWords = Math.min(step.strideWords, 64 + (step.strideWords % 4));
  // The last record is cut short.
  const bytes = noise(seeded(), Uint8Array, count && 4 * ((count - 1) * strideWords + recordWords) - 3);
  const [keys, metrics] = [output(step.keys, count), output(step.metrics, count)];
  yield {
    steps: [{ ...step, strideWords, firstRecord: 0, source: input(step.source, bytes), keys, metrics }],
    async answers() {
      const right = await referenceBlit(bytes, { recordWords, strideWords, count, salt, flags });
      return [
        [keys, right.keys],
        [metrics, right.metrics],
      ];
    },
  };
};
