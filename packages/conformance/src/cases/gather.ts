import { type Constructor, iota, NONE } from "../arrays.ts";
import type { Random } from "../random.ts";
import { type Case, CaseList, FEW, MILLION, MILLIONS, SEVERAL_TILES, THREADED, type Typical } from "./case.ts";
import { ALL_ARRAYS, changed, countsUpTo, noise, specials, words, wordsBelow } from "./data.ts";

/** The widths that kernels treat apart, and two that they do not. */
const ROW_WIDTHS = [2, 3, 5, 8, 67];

/** Rows of narrow elements that fill no word, half a word and whole words. */
const NARROW_ROWS: readonly [Constructor, number][] = [
  [Uint8Array, 2],
  [Uint8Array, 3],
  [Int8Array, 4],
  [Uint8Array, 67],
  [Int16Array, 2],
  [Uint16Array, 3],
];

/** Indices below `limit`, of which one in eight skips. */
export function someIndices(random: Random, length: number, limit: number): Uint32Array {
  return words(length, () => (random.below(8) === 0 ? NONE : random.below(limit)));
}

export function gatherCases(): Case[] {
  const list = new CaseList("gather");
  list.sweep("u32", (random, length) => [noise(random, Uint32Array, FEW), someIndices(random, length, FEW), {}]);
  for (const type of ALL_ARRAYS) {
    list.add(type.name, (random) => [specials(random, type, FEW), someIndices(random, SEVERAL_TILES, FEW), {}]);
  }
  for (const count of countsUpTo(SEVERAL_TILES)) {
    list.add(`count ${count}`, (random) => [iota(99), someIndices(random, SEVERAL_TILES, 99), { count }]);
  }
  for (const width of ROW_WIDTHS) {
    list.add(`rows of ${width}`, (random) => [
      noise(random, Float32Array, 99 * width),
      someIndices(random, FEW, 99),
      { width },
    ]);
  }
  for (const [type, width] of NARROW_ROWS) {
    list.add(`rows of ${width} ${type.name}`, (random) => [
      noise(random, type, 99 * width),
      someIndices(random, FEW, 99),
      { width, count: 499 },
    ]);
  }
  list.essential("bytes by signed indices, and a count", (random) => [
    noise(random, Int8Array, 99),
    new Int32Array(someIndices(random, FEW, 99)),
    { count: 499 },
  ]);
  list.sizes("i16", [THREADED, MILLION], (random, n) => [noise(random, Int16Array, n), someIndices(random, n, n), {}]);
  list.faults("a negative index", () => [iota(4), Int32Array.of(-1, -2), {}]);
  list.essential("rows of three doubles, and a count", (random) => [
    noise(random, Float64Array, 3 * 99),
    someIndices(random, FEW, 99),
    { width: 3, count: 500 },
  ]);
  list.sizes("rows of eight", [THREADED, MILLION], (random, n) => [
    noise(random, Int32Array, 8 * n),
    someIndices(random, n, n),
    { width: 8 },
  ]);
  list.faults("an index of an element, past the rows", () => [iota(12), Uint32Array.of(3, 4), { width: 3 }]);
  list.essential("only skips, from no values", () => [new Float32Array(0), new Uint32Array(5).fill(NONE), {}]);
  list.essential("a bad index past the count", (random) => [
    specials(random, Float64Array, 99),
    changed(someIndices(random, FEW, 99), 500, 99),
    { count: 500 },
  ]);
  list.sizes("f32", [THREADED, MILLIONS], (random, n) => [
    noise(random, Float32Array, n),
    someIndices(random, n, n),
    {},
  ]);
  list.faults("an index equal to the length", () => [iota(FEW), changed(iota(FEW), FEW - 1, FEW), {}]);
  list.faults("the index below the skip", () => [iota(4), Uint32Array.of(NONE - 1), {}]);
  list.refuses({
    "16-bit indices": [iota(4), new Uint16Array(4), {}],
    "float indices": [iota(4), new Float32Array(4), {}],
    "a partial row": [iota(4), iota(1), { width: 3 }],
    "a width of zero": [iota(4), iota(1), { width: 0 }],
  });
  return list.cases;
}

export function compactCases(): Case[] {
  const list = new CaseList("compact");
  /** Half are zero; each of the rest has a single bit, anywhere in its element. */
  const someFlags = (random: Random, length: number, bits: number): Uint32Array =>
    words(length, () => random.below(2) << random.below(bits));
  list.sweep("byte flags", (random, n) => [noise(random, Uint32Array, n), new Uint8Array(someFlags(random, n, 8)), {}]);
  for (const type of ALL_ARRAYS) {
    list.add(`${type.name} with word flags`, (random) => [
      specials(random, type, SEVERAL_TILES),
      someFlags(random, SEVERAL_TILES, 32),
      {},
    ]);
  }
  for (const type of [Int8Array, Int16Array, Int32Array]) {
    list.essential(`${type.name} flags and a count`, (random) => [
      specials(random, Float64Array, SEVERAL_TILES),
      new type(someFlags(random, SEVERAL_TILES, 8 * type.BYTES_PER_ELEMENT)),
      { count: 4099 },
    ]);
  }
  for (const width of ROW_WIDTHS) {
    list.add(`rows of ${width}`, (random) => [
      noise(random, Float32Array, FEW * width),
      someFlags(random, FEW, 32),
      { width },
    ]);
  }
  list.essential("rows of three with their indices, and a count", (random) => [
    noise(random, Float32Array, 3 * SEVERAL_TILES),
    new Uint8Array(someFlags(random, SEVERAL_TILES, 8)),
    { width: 3, indices: true, count: 4099 },
  ]);
  list.sizes("rows of two with their indices", [0, THREADED, MILLION], (random, n) => [
    noise(random, Uint32Array, 2 * n),
    someFlags(random, n, 32),
    { width: 2, indices: true },
  ]);
  for (const [type, width] of NARROW_ROWS) {
    list.add(`rows of ${width} ${type.name}`, (random) => [
      noise(random, type, FEW * width),
      someFlags(random, FEW, 32),
      { width, count: 499 },
    ]);
  }
  list.essential("no values, and a count", (random) => [
    null,
    new Uint8Array(someFlags(random, FEW, 8)),
    { count: 499 },
  ]);
  list.sizes("no values", [0, THREADED, MILLION], (random, n) => [null, new Uint8Array(someFlags(random, n, 8)), {}]);
  list.sizes("i16", [THREADED, MILLION], (random, n) => [noise(random, Int16Array, n), someFlags(random, n, 32), {}]);
  const keeps = { none: () => 0, all: () => 1, "only the last": (i: number) => Number(i === SEVERAL_TILES - 1) };
  for (const [name, flag] of Object.entries(keeps)) {
    list.add(`keeps ${name}`, (random) => [noise(random, Int32Array, SEVERAL_TILES), words(SEVERAL_TILES, flag), {}]);
  }
  for (const count of countsUpTo(SEVERAL_TILES)) {
    list.add(`count ${count}`, (random) => [iota(SEVERAL_TILES), wordsBelow(random, SEVERAL_TILES, 2), { count }]);
  }
  list.sizes("f32", [THREADED, MILLIONS], (random, n) => [
    noise(random, Float32Array, n),
    someFlags(random, n, 32),
    {},
  ]);
  list.refuses({
    "too few flags": [iota(4), new Uint8Array(3), {}],
    "a flag for each element of a row": [iota(4), new Uint8Array(4), { width: 2 }],
    "float flags": [iota(4), new Float32Array(4), {}],
    "undefined values": [undefined, iota(4), {}],
    "a width without values": [null, iota(4), { width: 2 }],
    "neither values nor indices": [null, iota(4), { indices: false }],
  });
  return list.cases;
}

export const typicalGather: Typical<"gather"> = (random, n) => [
  noise(random, Uint32Array, n),
  wordsBelow(random, n, n),
  {},
];

export const typicalCompact: Typical<"compact"> = (random, n) => [
  noise(random, Uint32Array, n),
  wordsBelow(random, n, 2),
  {},
];
