import type { KeyArray } from "@samebits/core";
import { type Constructor, iota, NONE } from "../arrays.ts";
import type { Random } from "../random.ts";
import { type CaseList, FEW, MILLIONS, SEVERAL_TILES, THREADED } from "./case.ts";
import { KEY_ARRAYS, noise, specials, words, wordsBelow } from "./data.ts";
import { floatsBetween } from "./summands.ts";
import {
  INTEGER_WORDS,
  type Integers,
  LIMITS,
  MAX_I32,
  MAX_U32,
  MIN_I32,
  reaching,
  WRONG_TYPES,
  wrapsUnlessItFits,
} from "./sums.ts";

/** Noise, then its negation, each to the same slots: every slot leaves its range again and again, and ends at zero. */
function cancellingPairs(random: Random, length: number, slots: number): [Int32Array, Uint32Array] {
  const half = noise(random, Int32Array, length >> 1).map((value) => value | 1);
  const indices = wordsBelow(random, half.length, slots);
  return [
    new Int32Array(2 * half.length).map((_, i) => (i < half.length ? half[i] : -half[i - half.length])),
    words(2 * half.length, (i) => indices[i % half.length]),
  ];
}

export function addScatterSums(list: CaseList<"scatter">): void {
  const combine = "sum";
  // The terms meet in one workgroup's own memory, or only in the slot.
  for (const length of [FEW, SEVERAL_TILES]) {
    for (const [name, limit] of Object.entries(LIMITS)) {
      const indices = (): Uint32Array => new Uint32Array(length).fill(1);
      const options = { combine, as: limit.as, length: 3 } as const;
      list.add(`a sum of ${name}, of ${length}`, () => [reaching(limit, length, length - 1, 0), indices(), options]);
      list.faults(`a sum past ${name}, of ${length}`, () => [
        reaching(limit, length, length - 1, 1),
        indices(),
        options,
      ]);
    }
  }
  const ends: [Constructor<KeyArray>, number | bigint, number][] = [
    [Uint32Array, MAX_U32 - 1, 1],
    [Int32Array, MAX_I32 - 1, 1],
    [Int32Array, MIN_I32 + 1, -1],
    [BigUint64Array, 2n ** 64n - 2n, 1],
    [BigUint64Array, 1n, -1],
    [BigInt64Array, 2n ** 63n - 2n, 1],
    [BigInt64Array, 1n - 2n ** 63n, -1],
  ];
  for (const [as, start, step] of ends) {
    const options = { combine, as, into: Object.assign(new as(2), { 1: start }) } as const;
    const terms = (): Integers => (as === Uint32Array ? Uint32Array : Int32Array).of(step, step);
    list.add(`${start} in ${as.name} reaches its limit`, () => [terms(), Uint32Array.of(1, NONE), options]);
    list.faults(`${start} in ${as.name} passing its limit`, () => [terms(), Uint32Array.of(1, 1), options]);
  }
  for (const type of INTEGER_WORDS) {
    for (const as of KEY_ARRAYS) {
      const overflow = wrapsUnlessItFits(type, as);
      list.add(`sum of ${type.name} as ${as.name}`, (random) => [
        noise(random, type, SEVERAL_TILES),
        wordsBelow(random, SEVERAL_TILES, 3000),
        { combine, as, overflow, length: 3000 },
      ]);
    }
    list.add(`wrapping sum of ${type.name} into i64`, (random) => [
      noise(random, type, FEW),
      wordsBelow(random, FEW, 99),
      { combine, as: BigInt64Array, overflow: "wrap", into: new BigInt64Array(99).fill(2n ** 63n - 1n) },
    ]);
  }
  list.sizes("sums that leave the range and come back", [SEVERAL_TILES, THREADED, MILLIONS], (random, length) => [
    ...cancellingPairs(random, length, length >> 2),
    { combine, into: noise(random, Int32Array, length >> 2) },
  ]);
  list.essential("a sum that only `into` brings back into range", () => [
    Int32Array.of(MAX_I32, MAX_I32),
    new Uint32Array(2),
    { combine, into: Int32Array.of(MIN_I32) },
  ]);
  list.essential("an overflow past the count", () => [
    Uint32Array.of(MAX_U32, 1),
    new Uint32Array(2),
    { combine, length: 1, count: 1 },
  ]);
  for (const [type, as] of [
    [Float32Array, Float32Array],
    [Float32Array, Float64Array],
    [Float64Array, Float32Array],
    [Float64Array, Float64Array],
  ] as const) {
    for (const reach of [2, 15, 120]) {
      list.add(`sum of ${type.name} into ${as.name}, with exponents up to ±${reach}`, (random) => [
        floatsBetween<Float32Array | Float64Array>(random, type, FEW, -reach, reach),
        wordsBelow(random, FEW, FEW),
        { combine, as, into: floatsBetween<Float32Array | Float64Array>(random, as, FEW, 0, reach) },
      ]);
    }
  }
  list.sizes("doubles of every size into many slots", [THREADED], (random, length) => [
    noise(random, Float64Array, length),
    wordsBelow(random, length, length),
    { combine, into: specials(random, Float64Array, length) },
  ]);
  list.add("bytes into words", (random) => [
    noise(random, Int8Array, FEW),
    wordsBelow(random, FEW, 99),
    { combine, into: new Int32Array(99).fill(1000) },
  ]);
  list.add("a sum of 64 bits that only `into` brings back into range", () => [
    BigUint64Array.of(2n ** 63n, 2n ** 63n - 1n),
    new Uint32Array(2),
    { combine, as: BigInt64Array, into: BigInt64Array.of(-(2n ** 63n)) },
  ]);
  list.faults("many floats and no slot", () => [
    new Float32Array(SEVERAL_TILES),
    iota(SEVERAL_TILES),
    { combine, length: 0 },
  ]);
  const four = iota(4);
  for (const [what, [, options]] of Object.entries(WRONG_TYPES)) {
    list.refuses({ [what]: [four, four, { combine, length: 4, ...options }] });
  }
  list.refuses({
    "a sum of integers into floats": [four, four, { combine, as: Float64Array, into: new Float64Array(4) }],
    "into of another type than as": [four, four, { combine, as: BigUint64Array, into: new Uint32Array(4) }],
    "last as another type": [four, four, { as: Int32Array, length: 4 }],
  });
}
