// Steps that move rows.
import { FAULT, type Sampler } from "@samebits/core";
import { NONE } from "../arrays.ts";
import { changed, words } from "../cases/data.ts";
import type { Random } from "../random.ts";
import { pick, compact as referenceCompact } from "../reference/gather.ts";
import { input, noiseLike, output, rowsFor, seeded } from "./specimens.ts";

/** Now and then, one that addresses nothing. */
export function indicesBelow(random: Random, length: number, limit: number): Uint32Array {
  return words(length, (i) => (limit === 0 || i % 50 === 49 ? NONE : random.below(limit)));
}

export const gather: Sampler<"gather"> = function* (step, resize) {
  const random = seeded();
  const [length, rows] = [rowsFor(step.values, resize, 1001), rowsFor(step.out, resize)];
  const values = noiseLike(random, step.values, length);
  const indices = indicesBelow(random, rows, length);
  const out = output(step.out, rows);
  const sound = { ...step, values: input(step.values, values), indices: input(step.indices, indices), out };
  yield { steps: [sound], answers: async () => [[out, pick(values, indices, rows, step.values.width)]] };

  const faulty = { ...sound, indices: input(step.indices, changed(indices, rows - 1, length)) };
  if (!step.trusted) yield { steps: [faulty], answers: async () => FAULT.index };
};

export const compact: Sampler<"compact"> = function* (step, resize) {
  const random = seeded();
  const like = step.values ?? step.flags;
  const rows = rowsFor(like, resize, 9001);
  const values = noiseLike(random, like, rows);
  const flags = noiseLike<Uint8Array>(random, step.flags, rows).map((flag) => (flag % 3 === 0 ? 0 : flag));
  const outputs = {
    out: step.out && output(step.out, rows),
    indicesOut: step.indicesOut && output(step.indicesOut, rows),
    kept: output(step.kept, 1),
  };
  yield {
    steps: [{ ...step, values: step.values && input(like, values), flags: input(step.flags, flags), ...outputs }],
    async answers() {
      const kept = (await referenceCompact(flags, flags, { indices: true })).indices as Uint32Array;
      return [
        [outputs.out, pick(values, kept, rows, like.width)],
        [outputs.indicesOut, words(rows, (i) => kept[i] ?? 0)],
        [outputs.kept, Uint32Array.of(kept.length)],
      ];
    },
  };
};
