import { type Constructor, iota } from "../arrays.ts";
import { type Case, CaseList, FEW, MILLION, SEVERAL_TILES, THREADED, type Typical } from "./case.ts";
import { ALL_ARRAYS, countsUpTo, drawn, noise, specials, withTies, wordsBelow } from "./data.ts";
import { arrayFrom } from "./groups.ts";

export function distinctCases(): Case[] {
  const list = new CaseList("distinct");
  list.sweep("f32", (random, length) => [withTies(random, Float32Array, length), {}]);
  for (const type of ALL_ARRAYS) {
    list.add(`special ${type.name}`, (random) => [specials(random, type, FEW), {}]);
    list.add(`the least special ${type.name}`, (random) => [specials(random, type, FEW), { limit: 7 }]);
  }
  for (const limit of [0, 99, 100, 101, FEW, FEW + 1]) {
    list.add(`limit ${limit} of 100`, () => [iota(FEW).map((i) => 100 - (i % 100)), { limit }]);
  }
  for (const count of countsUpTo(SEVERAL_TILES)) {
    list.add(`count ${count}`, (random) => [wordsBelow(random, SEVERAL_TILES, FEW), { count }]);
  }
  list.essential("a limit past the count", (random) => [noise(random, Int16Array, FEW), { count: 9, limit: 50 }]);
  list.add("one value", () => [new Float64Array(FEW).fill(-0), {}]);
  for (const type of [Uint8Array, Int16Array, Int32Array, BigInt64Array] as Constructor[]) {
    list.sizes(`close ${type.name}, and a few far ones with the same low bits`, [THREADED], (random, n) => [
      arrayFrom(
        type,
        Array.from({ length: n }, (_, i) => random.below(3000) - 1000 + (i % 5000 === 77 ? 2 ** 20 : 0)),
      ),
      {},
    ]);
  }
  // So many values evict each other from a cache of recent ones, and some repeats reach the sort.
  list.sizes("doubles that each repeat", [THREADED, MILLION], (random, n) => [
    drawn(random, noise(random, Float64Array, n >> 2), n),
    {},
  ]);
  list.refuses({
    "a plain array": [[1, 2], {}],
    "a negative limit": [iota(4), { limit: -1 }],
    "a fractional limit": [iota(4), { limit: 1.5 }],
  });
  return list.cases;
}

export const typicalDistinct: Typical<"distinct"> = (random, n) => [wordsBelow(random, n, 1000), {}];
