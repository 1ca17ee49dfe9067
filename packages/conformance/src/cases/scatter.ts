import type { Combine, TypedArray } from "@samebits/core";
import { type Constructor, iota, NONE } from "../arrays.ts";
import type { Random } from "../random.ts";
import { type Case, CaseList, FEW, MILLION, MILLIONS, SEVERAL_TILES, THREADED, type Typical } from "./case.ts";
import { ALL_ARRAYS, changed, countsUpTo, noise, specials, words, wordsBelow } from "./data.ts";
import { someIndices } from "./gather.ts";
import { NUMBER_ARRAYS } from "./groups.ts";
import { addScatterSums } from "./scatter-sums.ts";
import { fitting } from "./sums.ts";

const COMBINABLE: [Combine, readonly Constructor[]][] = [
  ["last", ALL_ARRAYS],
  ["first", NUMBER_ARRAYS],
  ["min", NUMBER_ARRAYS],
  ["max", NUMBER_ARRAYS],
  ["sum", NUMBER_ARRAYS.filter((type) => type.BYTES_PER_ELEMENT >= 4)],
  ["or", NUMBER_ARRAYS.filter((type) => !type.name.startsWith("Float"))],
];

export function scatterCases(): Case[] {
  const list = new CaseList("scatter");
  const pairs = (random: Random, length: number, slots: number): [Uint32Array, Uint32Array] => [
    noise(random, Uint32Array, length),
    someIndices(random, length, slots),
  ];
  // Random bits and special values have sums that do not fit.
  const overflow = "wrap";
  addScatterSums(list);
  list.sweep("last", (random, length) => [...pairs(random, length, length), { length }]);
  for (const [combine, types] of COMBINABLE) {
    for (const type of types) {
      // With as many slots as values, a third of the slots get none, and a quarter get several.
      list.add(`${combine} of ${type.name}`, (random) => [
        specials(random, type, FEW),
        someIndices(random, FEW, FEW),
        { combine, overflow, length: FEW },
      ]);
      list.add(
        `${combine} of ${type.name} into an array`,
        (random) => [
          specials(random, type, FEW),
          someIndices(random, FEW, FEW),
          { combine, overflow, into: specials(random, type, FEW) },
        ],
        type === (combine === "or" ? Int32Array : Float32Array) ? "quick" : "standard",
      );
    }
    list.add(`${combine}, all into one slot`, (random) => [
      ...pairs(random, SEVERAL_TILES, 1),
      { combine, overflow, length: 2 },
    ]);
    list.sizes(combine, [THREADED, MILLION], (random, length) => [
      ...pairs(random, length, length >> 2),
      { combine, overflow, length: length >> 2 },
    ]);
  }
  for (const [type, other] of [
    [Uint8Array, Uint8ClampedArray],
    [Uint8ClampedArray, Uint8Array],
  ] as Constructor[][]) {
    list.add(`${type.name} into a ${other.name}`, (random) => [
      noise(random, type, FEW),
      someIndices(random, FEW, FEW),
      { into: noise(random, other, FEW) },
    ]);
  }
  for (const [type, width] of [
    [Float32Array, 2],
    [Float32Array, 3],
    [Float64Array, 5],
    [Uint8Array, 3],
    [Int16Array, 2],
    [Uint16Array, 11],
  ] as const) {
    const rows = (random: Random, count: number): TypedArray => specials<TypedArray>(random, type, count * width);
    list.add(`last rows of ${width} ${type.name}`, (random) => [
      rows(random, SEVERAL_TILES),
      someIndices(random, SEVERAL_TILES, SEVERAL_TILES),
      { width, length: SEVERAL_TILES },
    ]);
    list[width === 3 ? "essential" : "add"](
      `first rows of ${width} ${type.name} into an array, with a count`,
      (random) => [
        rows(random, FEW),
        someIndices(random, FEW, 300),
        { width, combine: "first", into: rows(random, 300), count: 500 },
      ],
    );
  }
  list.add(
    "Int32Array indices",
    (random) => [iota(FEW), new Int32Array(someIndices(random, FEW, 99)), { length: 99 }],
    "quick",
  );
  list.faults("an index of −2", () => [iota(2), Int32Array.of(0, -2), { length: 2 }]);
  list.faults("an index past the last row", () => [iota(6), Uint32Array.of(0, 2), { width: 3, length: 2 }]);
  list.add("a permutation", (random) => [noise(random, Float32Array, FEW), random.shuffle(iota(FEW)), { length: FEW }]);
  // Far more slots than any cache holds.
  list.sizes("a slot for each value", [MILLIONS, 2 ** 24], (random, n) => [...pairs(random, n, n), { length: n }]);
  for (const combine of ["first", "min", "sum"] as const) {
    list.sizes(`${combine}, with a third of the values crowded into a few of many slots`, [MILLIONS], (random, n) => [
      noise(random, Int32Array, n),
      words(n, () => (random.below(3) === 0 ? random.below(FEW) : random.below(n) & ~255)),
      { combine, length: n, as: combine === "sum" ? BigInt64Array : Int32Array },
    ]);
  }
  list.add("far more slots than values", (random) => [...pairs(random, 5, THREADED), { length: THREADED }]);
  list.essential("no values into an array", (random) => [
    ...pairs(random, 0, 0),
    { into: noise(random, Uint32Array, FEW) },
  ]);
  list.essential("only skips, into no slots", () => [iota(5), new Uint32Array(5).fill(NONE), { length: 0 }]);
  for (const count of countsUpTo(SEVERAL_TILES)) {
    list.add(`count ${count}`, (random) => [...pairs(random, SEVERAL_TILES, FEW), { length: FEW, count }]);
  }
  list.essential("a bad index past the count", (random) => [
    fitting(random, Int32Array, FEW),
    changed(someIndices(random, FEW, 99), 500, 99),
    { into: fitting(random, Int32Array, 99), combine: "sum", count: 500 },
  ]);
  for (const combine of ["last", "min"] as const) {
    list.faults(`an index equal to the length, for ${combine}`, (random) => [
      iota(SEVERAL_TILES),
      changed(someIndices(random, SEVERAL_TILES, FEW), SEVERAL_TILES - 1, FEW),
      { length: FEW, combine },
    ]);
  }
  list.faults("an index whose byte offset wraps", () => [iota(2), Uint32Array.of(0, 2 ** 30), { length: 2 }]);
  list.faults("an index into no slots", () => [iota(1), iota(1), { length: 0 }]);
  const four = iota(4);
  list.refuses({
    "neither length nor into": [four, four, {}],
    "both length and into": [four, four, { length: 4, into: new Uint32Array(4) }],
    "into of another type": [four, four, { into: new Int32Array(4) }],
    "too few indices": [four, iota(3), { length: 4 }],
    "16-bit indices": [four, new Uint16Array(4), { length: 4 }],
    "an or of floats": [new Float32Array(4), four, { length: 4, combine: "or" }],
    "a sum of rows": [four, iota(2), { length: 4, combine: "sum", width: 2 }],
    "an index for each element of a row": [four, four, { length: 4, width: 2 }],
    "into with part of a row": [four, iota(2), { into: iota(5), width: 2 }],
    "a width of zero": [iota(0), iota(0), { length: 4, width: 0 }],
    "an unknown combine": [four, four, { length: 4, combine: "and" }],
  });
  return list.cases;
}

export const typicalScatter: Typical<"scatter"> = (random, n) => [
  noise(random, Uint32Array, n),
  wordsBelow(random, n, n),
  { length: n },
];
