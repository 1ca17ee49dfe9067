import type { KeyArray } from "@samebits/core";
import { type Constructor, iota, NONE } from "../arrays.ts";
import type { Random } from "../random.ts";
import { type Case, CaseList, FEW, MILLION, SEVERAL_TILES, THREADED, type Typical } from "./case.ts";
import { changed, countsUpTo, KEY_ARRAYS, noise, specials, words, wordsBelow } from "./data.ts";
import { arrayFrom, NUMBER_ARRAYS } from "./groups.ts";
import { floatsBetween, shortIntegers } from "./summands.ts";

type Floats = Float32Array | Float64Array;

const ops = ["size", "sum", "min", "max"] as const;
const sum = ["sum"] as const;
const FLOAT_ARRAYS: readonly Constructor<Floats>[] = [Float32Array, Float64Array];

/** Keys that leave the last group empty, and of which one in eight skips. */
function someKeys(random: Random, length: number, bins: number): Uint32Array {
  return words(length, () => (random.below(8) === 0 ? NONE : random.below(bins - 1)));
}

/** Each list of numbers is a group. */
function grouped(type: Constructor<KeyArray>, groups: readonly (number | bigint)[][]): [KeyArray, Uint32Array] {
  const keys = groups.flatMap((group, key) => group.map(() => key));
  return [arrayFrom(type, groups.flat()), Uint32Array.from(keys)];
}

function addIntegerLimits(list: CaseList<"reduceByKey">): void {
  for (const [as, least, greatest] of [
    [Uint32Array, 0n, 2n ** 32n - 1n],
    [Int32Array, -(2n ** 31n), 2n ** 31n - 1n],
    [BigUint64Array, 0n, 2n ** 64n - 1n],
    [BigInt64Array, -(2n ** 63n), 2n ** 63n - 1n],
  ] as const) {
    for (const [limit, step] of [
      [least, -1n],
      [greatest, 1n],
    ]) {
      // The sum leaves 64 bits on the way.
      const [half, detour] = [limit / 2n, 2n ** 63n - 1n];
      const terms = [half, half, limit % 2n, detour, detour, detour, -detour, -detour, -detour];
      const options = { bins: 2, ops: sum, as };
      list.add(`a sum of ${limit} as ${as.name}`, () => [...grouped(BigInt64Array, [[], terms]), options]);
      list.faults(`a sum just past ${limit} as ${as.name}`, () => [
        ...grouped(BigInt64Array, [[step, ...terms]]),
        options,
      ]);
    }
  }
  const bytes = (length: number): [Uint16Array, Uint8Array] => [
    new Uint16Array(length).fill(65_535),
    new Uint8Array(length),
  ];
  list.add("16-bit values whose sum just fits", () => [...bytes(65_537), { bins: 1, ops }]);
  list.faults("16-bit values whose sum does not fit", () => [...bytes(65_538), { bins: 1, ops }]);
}

/** Groups that lie on or next to a tie, for floats of this precision whose greatest is below 2^top. */
function ties(precision: number, top: number, far: number): number[][] {
  const half = 2 ** -precision;
  const greatest = 2 ** (top - 1) * (2 - 2 * half);
  const near = [[1, half], [1 + 2 * half, half], [1, half, far], [1, half, -far], [1, -half / 2, -far], [1, -1], [-0]];
  const huge =
    far > 2 ** -100
      ? []
      : [
          [greatest, 2 ** (top - 1) * half],
          [greatest, 2 ** (top - 1) * half, -far],
        ];
  return [...near, ...huge].flatMap((group) => [group, group.map((term) => -term)]);
}

/** The exponent in each row, for floats below 2^top. A method that expects exponents like the last ones must cope. */
const DRIFTS: Record<string, (row: number, top: number) => number> = {
  "that grow": (row) => (row >> 9) - 30,
  "with a few outliers": (row, top) => (row % 1009 === 1008 ? (row % (2 * top - 2)) + 1 - top : row % 7),
  "that are nearly subnormal": (row, top) => 1 - top + (row % 9),
  "that are nearly infinite": (row, top) => top - 1 - (row % 9),
};

/** The second half mirrors the first with the other sign, but for a few. So a sum shows any bit that it lost. */
function cancelling(
  random: Random,
  type: Constructor<Floats>,
  length: number,
  exponentAt: (row: number) => number,
): Floats {
  const values = floatsBetween(random, type, length, 0, 0).map((value, i) => value * 2 ** exponentAt(i));
  for (let i = 20; i < length >> 1; i++) values[length - 1 - i] = -values[i];
  return values.fill(0, length - 20);
}

function addFloatSums(list: CaseList<"reduceByKey">): void {
  const keyAt = (row: number): number => (row > 30_000 && row % 17 === 0 ? NONE : row % 5);
  for (const type of FLOAT_ARRAYS) {
    const top = type === Float32Array ? 128 : 1024;
    for (const as of FLOAT_ARRAYS) {
      const name = `${type.name} as ${as.name}`;
      // Sums take more room as exponents spread. The last three are subnormal, overflow, and span everything.
      for (const [least, most] of [
        [0, 3],
        [-9, 9],
        [-20, 20],
        [-40, 40],
        [1 - top, 5 - top],
        [top - 3, top - 1],
        [1 - top, top - 1],
      ]) {
        list.add(`${name}, exponents from ${least} to ${most}`, (random) => [
          floatsBetween(random, type, FEW, least, most),
          someKeys(random, FEW, 99),
          { bins: 99, ops: sum, as },
        ]);
      }
      for (const far of [2 ** -26, 2 ** -60, 2 ** -149]) {
        const groups = type === Float64Array && as === type ? ties(53, 1024, far) : ties(24, 128, far);
        list.add(`${name}, ties and ${far}`, () => [...grouped(type, groups), { bins: groups.length, ops: sum, as }]);
      }
    }
    list.sizes(`${type.name} that cancel but for the least`, [SEVERAL_TILES, THREADED], (random, length) => {
      const values = floatsBetween(random, type, length, -90, 90);
      for (let i = 100; i < (length + 100) >> 1; i++) values[length + 99 - i] = -values[i];
      return [values, words(length, (i) => Math.min(i, length + 99 - i) % 7), { bins: 7, ops: sum }];
    });
    list.sizes(`${type.name} in one group`, [THREADED, MILLION], (random, length) => [
      floatsBetween(random, type, length, 0, 0).map(Math.abs),
      new Uint8Array(length).fill(1),
      { bins: 3, ops },
    ]);
    for (const [name, exponentAt] of Object.entries(DRIFTS)) {
      list.sizes(`${type.name} ${name}`, [THREADED], (random, length) => [
        cancelling(random, type, length, (i) => exponentAt(i, top)),
        words(length, (i) => keyAt(Math.min(i, length - 1 - i))),
        { bins: 6, ops: ["size", "sum"], as: Float64Array },
      ]);
    }
    list.sizes(`${type.name} that use every bit, in one group`, [4 * THREADED], (random, length) => {
      const [least, most] = type === Float32Array ? [-24, 25] : [-10, 10];
      const values = floatsBetween(random, type, length, most, most).map(Math.abs).fill(1, 0, 600);
      values.set(floatsBetween(random, type, FEW, least - 1, least), FEW);
      values.set(
        values.slice(2 * FEW, length >> 1).map((value) => -value),
        length >> 1,
      );
      return [values.fill(0, length - 2 * FEW), new Uint32Array(length), { bins: 1, ops: sum, as: Float64Array }];
    });
    list.faults(`a bad key among many rows of ${type.name}`, () => [
      new type(THREADED),
      changed(new Uint32Array(THREADED), 50_000, 3),
      { bins: 3, ops: sum },
    ]);
    list.sizes(`${type.name} of every size in many groups`, [THREADED], (random, length) => [
      noise(random, type, length),
      someKeys(random, length, length),
      { bins: length, ops },
    ]);
  }
}

export function reduceByKeyCases(): Case[] {
  const list = new CaseList("reduceByKey");
  const overflow = "wrap";
  const delays = (random: Random, length: number, bins: number): [Int32Array, Uint32Array] => [
    Int32Array.from(noise(random, Int16Array, length)),
    someKeys(random, length, bins),
  ];
  list.sweep("i32", (random, length) => [...delays(random, length, 300), { bins: 300, ops }]);
  for (const type of NUMBER_ARRAYS) {
    list.add(`special ${type.name}`, (random) => [
      specials(random, type, FEW),
      someKeys(random, FEW, 400),
      { bins: 400, ops, overflow },
    ]);
    list.sizes(type.name, [2 * THREADED], (random, n) => [
      noise(random, type, n),
      someKeys(random, n, 9),
      { bins: 9, ops, overflow },
    ]);
    for (const as of type.name.includes("Big") || type === Int8Array ? KEY_ARRAYS : []) {
      list.add(`${type.name} as ${as.name}`, (random) => [
        noise(random, type, FEW),
        someKeys(random, FEW, 99),
        { bins: 99, ops: sum, as: as as Float64ArrayConstructor, overflow },
      ]);
    }
  }
  for (const bytes of [2, 6]) {
    list.sizes(`64-bit values of ${bytes} bytes, in sorted groups`, [THREADED], (random, n) => [
      shortIntegers(random, BigInt64Array, n, bytes, true),
      wordsBelow(random, n, 300).sort(),
      { bins: 300, ops },
    ]);
  }
  for (const type of [Uint8Array, Int16Array]) {
    list.add(`${type.name} keys`, (random) => [
      iota(SEVERAL_TILES),
      type.from(wordsBelow(random, SEVERAL_TILES, 200)),
      { bins: 256, ops: ["max", "size"] },
    ]);
  }
  for (const [what, keys] of Object.entries({
    "a key equal to bins": Uint32Array.of(0, 256),
    "a key of −2": Int32Array.of(-1, -2),
    "an 8-bit key of −1": Int8Array.of(0, -1),
    "a 64-bit key of −1": BigInt64Array.of(0n, -1n),
    "a 64-bit key of 0xFFFFFFFF": BigInt64Array.of(0n, 2n ** 32n - 1n),
    "a key whose low word is below bins": BigInt64Array.of(0n, 2n ** 32n),
  })) {
    for (const op of ["size", "sum"] as const)
      list.faults(`${what}, for ${op}`, () => [iota(2), keys, { bins: 256, ops: [op] }]);
  }
  list.add("64-bit keys", (random) => [
    iota(FEW),
    arrayFrom(BigInt64Array, [...wordsBelow(random, FEW, 99)]),
    { bins: 99, ops: ["size", "sum"] },
  ]);
  for (const op of ops) list.add(`only ${op}`, (random) => [...delays(random, FEW, 99), { bins: 99, ops: [op, op] }]);
  // To each side of what workgroup memory holds.
  for (const bins of [1, 512, 513, 4097, 8193]) {
    list.add(`${bins} groups`, (random) => [
      iota(SEVERAL_TILES),
      wordsBelow(random, SEVERAL_TILES, bins),
      { bins, ops: ["sum", "min"] },
    ]);
  }
  list.sizes("twice as many groups as rows", [THREADED, MILLION], (random, n) => [
    ...delays(random, n, 2 * n),
    { bins: 2 * n, ops: n < MILLION ? ops : ["size", "sum"] },
  ]);
  for (const count of countsUpTo(SEVERAL_TILES)) {
    list.add(`count ${count}`, (random) => [...delays(random, SEVERAL_TILES, 99), { bins: 99, ops, count }]);
  }
  list.essential("doubles, with a bad key and a huge value past the count", (random) => [
    floatsBetween(random, Float64Array, FEW, -70, 70).fill(1e300, 501),
    new Int32Array(changed(someKeys(random, FEW, 99), 501, 99)),
    { bins: 99, ops: ["sum", "min"], count: 501 },
  ]);
  addIntegerLimits(list);
  addFloatSums(list);
  const four = iota(4);
  list.refuses({
    "no ops": [four, four, { bins: 4 }],
    "an empty list of ops": [four, four, { bins: 4, ops: [] }],
    "an op that is not in a list": [four, four, { bins: 4, ops: "sum" }],
    "an unknown op": [four, four, { bins: 4, ops: ["sum", "mean"] }],
    "an undefined op": [four, four, { bins: 4, ops: [undefined] }],
    "no bins": [four, four, { ops }],
    "too many bins": [four, four, { bins: 2 ** 25 + 1, ops }],
    "too few keys": [four, iota(3), { bins: 4, ops }],
    "float keys": [four, new Float32Array(4), { bins: 4, ops }],
    "`as` without a sum": [four, four, { bins: 4, ops: ["min"], as: Float64Array }],
    "floats as integers": [new Float32Array(4), four, { bins: 4, ops, as: Int32Array }],
  });
  return list.cases;
}

export const typicalReduceByKey: Typical<"reduceByKey"> = (random, n) => [
  wordsBelow(random, n, 100),
  wordsBelow(random, n, 256),
  { bins: 256, ops },
];
