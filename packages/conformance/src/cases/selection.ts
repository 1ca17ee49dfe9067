import type { TypedArray } from "@samebits/core";
import { type Constructor, floatsOf, iota, NONE } from "../arrays.ts";
import type { Random } from "../random.ts";
import { type Case, CaseList, FEW, MILLION, MILLIONS, SEVERAL_TILES, THREADED, type Typical } from "./case.ts";
import {
  ALL_ARRAYS,
  BAD_SEGMENTS,
  changed,
  countsUpTo,
  drawn,
  noise,
  offsets,
  SEGMENTINGS,
  smallLongs,
  specials,
  withTies,
  words,
  wordsBelow,
} from "./data.ts";
import { inOrder } from "./in-order.ts";

/** Inputs on which a method that keeps the best keys so far would do its least and its most work. */
const PATTERNS: Record<string, (length: number) => Uint32Array> = {
  rising: iota,
  falling: (length) => iota(length).reverse(),
  "all zero": (length) => new Uint32Array(length),
  "all ones": (length) => new Uint32Array(length).fill(NONE),
  sawtooth: (length) => words(length, (i) => i % 1000),
};

export function topKCases(): Case[] {
  const list = new CaseList("topK");
  list.sweep("f32", (random, length) => [withTies(random, Float32Array, length), 10, {}]);
  for (const [i, type] of ALL_ARRAYS.entries()) {
    for (const order of ["descending", "ascending"] as const) {
      list.add(`special ${type.name}, ${order}`, (random) => [specials(random, type, FEW), FEW, { order }]);
      list.add(`a few special ${type.name}, ${order}`, (random) => [specials(random, type, FEW), 11, { order }]);
    }
    const order = i % 2 === 0 ? "descending" : "ascending";
    list.sizes(`${type.name} with ties`, [THREADED], (random, n) => [withTies(random, type, n), 100, { order }]);
  }
  for (const order of ["descending", "ascending"] as const) {
    list.add(`small BigInt64Array, ${order}`, (random) => [smallLongs(random, THREADED, 2000), 100, { order }]);
  }
  for (const k of [0, 1, 2000, THREADED - 1, THREADED + 1]) {
    list.add(`k ${k}`, (random) => [withTies(random, Int32Array, THREADED), k, {}]);
  }
  for (const [name, pattern] of Object.entries(PATTERNS)) {
    list.sizes(`${name} keys`, [THREADED, MILLION], (_, n) => [pattern(n), 100, {}]);
  }
  for (const [name, cut] of Object.entries(SEGMENTINGS)) {
    list.add(name, (random) => [
      withTies(random, Int16Array, SEVERAL_TILES),
      3,
      { segments: cut(random, SEVERAL_TILES) },
    ]);
    list.sizes(name, [THREADED], (random, n) => [withTies(random, Float32Array, n), 3, { segments: cut(random, n) }]);
  }
  for (const type of [Uint8Array, Float32Array, BigInt64Array] as Constructor[]) {
    for (const k of [5, 200]) {
      list.add(`k ${k} in short segments of ${type.name}`, (random) => [
        specials(random, type, SEVERAL_TILES),
        k,
        { segments: offsets(random, SEVERAL_TILES, 200) },
      ]);
    }
  }
  for (const count of [...countsUpTo(THREADED), 37]) {
    list.add(`count ${count}`, (random) => [wordsBelow(random, THREADED, 3), 50, { count }]);
  }
  list.essential("signed segments and a count", (random) => [
    specials(random, Float32Array, FEW),
    7,
    { segments: new Int32Array(offsets(random, FEW, 5)), count: 500, order: "ascending" },
  ]);
  for (const type of [Float32Array, Float64Array] as Constructor[]) {
    list.add(
      `long segments of ${type.name} and a count`,
      (random) => [withTies(random, type, THREADED), 20, { segments: offsets(random, THREADED, 5), count: 50_001 }],
      type === Float32Array ? "quick" : "standard",
    );
  }
  list.essential("no segments", () => [iota(0), 3, { segments: Uint32Array.of(0) }]);
  list.sizes("k 5,000", [MILLIONS], (random, n) => [noise(random, Float32Array, n), 5000, {}]);
  list.sizes("many segments", [MILLION], (random, n) => [
    noise(random, Uint16Array, n),
    4,
    { segments: offsets(random, n, 999) },
  ]);
  for (const [name, segments] of Object.entries(BAD_SEGMENTS)) list.faults(name, () => [iota(8), 2, { segments }]);
  list.faults("segments that fall, with k 0", () => [iota(8), 0, { segments: Uint32Array.of(0, 5, 3, 8) }]);
  list.faults("long segments that fall", () => [iota(THREADED), 2, { segments: Uint32Array.of(0, 9, 5, THREADED) }]);
  list.refuses({
    "no k": [iota(4), undefined, {}],
    "a negative k": [iota(4), -1, {}],
    "a fractional k": [iota(4), 1.5, {}],
    "an unknown order": [iota(4), 1, { order: "largest" }],
  });
  return list.cases;
}

/** Special values in runs of about `mean` elements. */
function inRuns<A extends TypedArray>(random: Random, type: Constructor<A>, length: number, mean: number): A {
  const values = specials(random, type, length);
  for (let i = 1; i < length; i++) if (random.below(mean) > 0) values.copyWithin(i, i - 1, i);
  return values;
}

export function runsCases(): Case[] {
  const list = new CaseList("runs");
  list.sweep("f32", (random, length) => [inRuns(random, Float32Array, length, 3), {}]);
  for (const type of ALL_ARRAYS) list.add(type.name, (random) => [inRuns(random, type, SEVERAL_TILES, 5), {}]);
  for (const [name, pattern] of Object.entries(PATTERNS)) list.sizes(name, [THREADED], (_, n) => [pattern(n), {}]);
  for (const count of countsUpTo(SEVERAL_TILES)) {
    list.add(`count ${count}`, (random) => [inRuns(random, Float64Array, SEVERAL_TILES, 9), { count }]);
  }
  list.essential("16 bits and a count", (random) => [inRuns(random, Int16Array, FEW, 4), { count: 499 }]);
  for (const mean of [2, 50_000]) {
    list.sizes(`runs of ${mean} doubles, and a count`, [THREADED, MILLION], (random, n) => [
      inRuns(random, Float64Array, n, mean),
      { count: n - 1000 },
    ]);
  }
  list.sizes("bytes", [MILLIONS], (random, n) => [inRuns(random, Uint8Array, n, 7), {}]);
  list.refuses({ "a plain array": [[1, 2], {}], "a width": [iota(4), { width: 2 }] });
  return list.cases;
}

/** Sorted elements with ties, and queries of which some are among them. */
function searches<A extends TypedArray>(random: Random, pool: A, length: number, queries: number): [A, A] {
  return [inOrder(drawn(random, pool, length)), drawn(random, pool, queries)];
}

export function searchSortedCases(): Case[] {
  const list = new CaseList("searchSorted");
  const floats = (random: Random, length: number, queries: number): [Float32Array, Float32Array] =>
    searches(random, noise(random, Float32Array, length + 1), length, queries);
  list.sweep("f32", (random, length) => [...floats(random, length, FEW), {}]);
  for (const type of ALL_ARRAYS) {
    for (const side of ["left", "right"] as const) {
      list.add(`special ${type.name}, ${side}`, (random) => [
        ...searches(random, specials(random, type, 99), 50, FEW),
        { side },
      ]);
    }
    list.add(type.name, (random) => [...searches(random, noise(random, type, FEW), FEW, FEW), {}]);
    list.faults(`a ${type.name} whose last element is out of order`, () => {
      const sorted = new type(FEW);
      sorted.fill((type.name.startsWith("Big") ? 1n : 1) as never, FEW - 2, FEW - 1);
      return [sorted, new type(1), {}];
    });
  }
  list.add("NaNs of both signs, in order", (random) => [
    floatsOf(Uint32Array.of(0x7f800000, 0x7f800001, 0x7fffffff, 0xffffffff, 0xff800001)),
    specials(random, Float32Array, FEW),
    { side: "right" },
  ]);
  for (const count of countsUpTo(SEVERAL_TILES)) {
    list.add(`count ${count}`, (random) => [...floats(random, 99, SEVERAL_TILES), { count }]);
  }
  list.essential("no queries", (random) => [...floats(random, FEW, 0), {}]);
  list.essential("a count of each, and disorder past it", (random) => [
    changed(iota(FEW), 500, 0),
    wordsBelow(random, FEW, FEW),
    { sortedCount: Uint32Array.of(500), count: 499, side: "right" },
  ]);
  list.add("a number as sortedCount", (random) => [...floats(random, FEW, FEW), { sortedCount: 77 }]);
  list.sizes("f32", [THREADED, MILLION], (random, n) => [...floats(random, n, n), {}]);
  list.sizes("sorted queries", [THREADED], (random, n) => [
    inOrder(wordsBelow(random, n, n)),
    inOrder(wordsBelow(random, n, n)),
    { side: "right" },
  ]);
  list.faults("+0 before −0", () => [Float32Array.of(0, -0), new Float32Array(1), {}]);
  list.faults("NaN first, with no queries", () => [floatsOf(Uint32Array.of(NONE, 0)), new Float32Array(0), {}]);
  list.faults("disorder at the border of two shares", () => [changed(iota(2 ** 18), 2 ** 17, 0), iota(1), {}]);
  list.faults("a sortedCount above the length", () => [iota(4), iota(4), { sortedCount: Uint32Array.of(5) }]);
  list.refuses({
    "two types": [iota(4), new Int32Array(4), {}],
    "an unknown side": [iota(4), iota(4), { side: "before" }],
    "a number above the length as sortedCount": [iota(4), iota(4), { sortedCount: 5 }],
    "two counts as sortedCount": [iota(4), iota(4), { sortedCount: iota(2) }],
  });
  return list.cases;
}

export const typicalTopK: Typical<"topK"> = (random, n) => [
  noise(random, Uint32Array, n),
  Math.min(100, 1 + (n >> 4)),
  {},
];

export const typicalRuns: Typical<"runs"> = (random, n) => [wordsBelow(random, n, 2), {}];

export const typicalSearchSorted: Typical<"searchSorted"> = (random, n) => [
  noise(random, Uint32Array, n).sort(),
  noise(random, Uint32Array, n),
  {},
];
