import type { OptionsOf } from "../backend.ts";
import type { Random } from "../random.ts";
import { type Case, CaseList, MILLIONS, type Typical } from "./case.ts";
import { noise, words } from "./data.ts";

/** Runs of empty, full, sparse, dense, alternating and random words, which reach every flag and cap. */
function texture(random: Random, length: number): Uint32Array {
  const kinds = [
    () => 0,
    () => 0xffffffff,
    () => random.word() & random.word() & random.word(),
    () => random.word() | random.word() | random.word(),
    (i: number) => -(i & 1),
    () => random.word(),
  ];
  let next = kinds[0];
  return words(length, (i) => {
    if (random.below(90) === 0) next = random.pick(kinds);
    return next(i);
  });
}

export function blitCases(): Case[] {
  const list = new CaseList("blit");
  list.sweep("records of two words", (random, length) => [texture(random, 2 * length), { recordWords: 2 }]);
  list.essential("defaults, with a partial record", (random) => [texture(random, 64 * 257 + 5), {}]);
  list.essential("bytes that end inside a word", (random) => [
    noise(random, Uint8Array, 4099),
    { recordWords: 7, strideWords: 3, offsetWords: 2, salt: 0xdeadbeef, flags: 9 },
  ]);
  // To each side of a vector, of the 63-byte cap on a class, and of the largest record.
  for (const recordWords of [1, 3, 4, 5, 15, 16, 17, 32, 33, 63, 64]) {
    list.add(`${recordWords} words a record`, (random) => [texture(random, 300 * recordWords + 1), { recordWords }]);
  }
  const settings: Record<string, OptionsOf<"blit">> = {
    "overlapping records": { strideWords: 1 },
    "gaps between records": { recordWords: 5, strideWords: 67 },
    "a stride past the end": { strideWords: 0x7fffffff },
    "an offset": { offsetWords: 3 },
    "an offset at the end": { offsetWords: 1000 },
    "an offset past the end": { offsetWords: 2000 },
    "a smaller count": { count: 3 },
    "a count of zero": { count: 0 },
    "a count whose last records are mostly past the end": { strideWords: 1, count: 1000 },
    "a salt": { salt: 0xffffffff },
    "flags above four bits": { flags: 0xfff8 },
  };
  for (const [name, options] of Object.entries(settings)) list.add(name, (random) => [texture(random, 1000), options]);
  for (const length of [1, 2, 3, 255, 257]) {
    list.add(`${length} bytes`, (random) => [noise(random, Uint8Array, length), {}]);
  }
  list.sizes("defaults", [300_007, MILLIONS], (random, length) => [texture(random, length), {}]);
  const source = new Uint32Array(128);
  list.refuses({
    "a record of 65 words": [source, { recordWords: 65 }],
    "a record of no words": [source, { recordWords: 0 }],
    "a stride of zero": [source, { strideWords: 0 }],
    "a record that starts at the end": [source, { count: 3 }],
    "an unknown option": [source, { stride: 4 }],
  });
  return list.cases;
}

export const typicalBlit: Typical<"blit"> = (r, n) => [
  noise(r, Uint32Array, n),
  { recordWords: 9, strideWords: 7, salt: 3 },
];
