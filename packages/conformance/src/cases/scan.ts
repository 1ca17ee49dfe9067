import type { WordArray } from "@samebits/core";
import { type Constructor, floatsOf, wordsOf } from "../arrays.ts";
import type { Random } from "../random.ts";
import { type Case, CaseList, FEW, MILLION, MILLIONS, SEVERAL_TILES, THREADED, type Typical } from "./case.ts";
import {
  BAD_SEGMENTS,
  countsUpTo,
  floats,
  floatsWithExponents,
  noise,
  offsets,
  ordinaryFloats,
  SEGMENTINGS,
  specials,
  WORD_ARRAYS,
  words,
  wordsBelow,
} from "./data.ts";
import { addTypes } from "./sum-types.ts";
import { addReduceSums, addScanSums, addSums, fitting } from "./sums.ts";

const OPS = ["sum", "min", "max"] as const;
/** For special values, whose integer sums do not fit. */
const overflow = "wrap";
const GREATEST = (2 - 2 ** -23) * 2 ** 127;

/** Random bits would soon make a float sum NaN, and an integer sum overflow. */
function summable(random: Random, type: Constructor<WordArray>, length: number): WordArray {
  return type === Float32Array ? ordinaryFloats(random, length) : fitting(random, type as typeof Int32Array, length);
}

/** The given floats, each in another tile, with zeros between them. */
function spread(...values: number[]): () => Float32Array {
  return () => floats(4099 * values.length, (i) => (i % 4099 === 4095 ? values[Math.floor(i / 4099)] : 0));
}

/** Floats followed by their negations in another order: the total is exactly zero. */
function cancelling(random: Random, half: Float32Array): Float32Array {
  const bits = wordsOf(half);
  const negated = random.shuffle(bits.map((word) => word ^ 0x80000000));
  return floatsOf(words(2 * bits.length, (i) => (i < bits.length ? bits[i] : negated[i - bits.length])));
}

const FLOAT_SUMS: Record<string, (random: Random) => Float32Array> = {
  "1e8, 1, −1e8 across tiles": spread(1e8, 1, -1e8),
  "1e8, 1, −1e8 repeated": () => floats(SEVERAL_TILES, (i) => [1e8, 1, -1e8][i % 3]),
  "the greatest and the least float": spread(GREATEST, 2 ** -149, -GREATEST),
  "a borrow through every word": spread(2 ** 127, -(2 ** -149), -(2 ** 127)),
  "ties that round to even": () => floats(FEW, (i) => (i === 0 ? 2 ** 24 : 1)),
  "negative ties": () => floats(FEW, (i) => (i === 0 ? -(2 ** 24) : -1)),
  "a tie broken by the least subnormal": spread(2 ** 100, 2 ** 76, 2 ** -149, -(2 ** -148)),
  "ties between doubles": () => floats(FEW, (i) => (i === 0 ? 2 ** 53 : 1)),
  "a tie between doubles, broken far below": spread(-(2 ** 100), -(2 ** 47), -(2 ** -149), 2 ** -148),
  "a double that rounds up to a power of two": spread(2 ** 60, -1, -(2 ** 6), 2 ** -100),
  "overflow and return": spread(GREATEST, GREATEST, -GREATEST, -GREATEST, -GREATEST, -GREATEST),
  "a tie at the edge of overflow": () => Float32Array.of(GREATEST, 2 ** 102, 2 ** 102, -(2 ** -149), 0),
  "many times the greatest float": () => floats(SEVERAL_TILES, (i) => (2 * i < SEVERAL_TILES ? GREATEST : -GREATEST)),
  subnormals: (random) => floatsWithExponents(random, SEVERAL_TILES, 0, 0),
  "subnormals that grow into normals": () => floats(FEW, () => 2 ** -130 + 2 ** -149),
  "every exponent": (random) => floatsWithExponents(random, SEVERAL_TILES, 0, 254),
  "every exponent, cancelling": (random) => cancelling(random, floatsWithExponents(random, 4501, 0, 254)),
  "negative zeros": () => floats(FEW, () => -0),
  "an infinity": spread(1, -Infinity, GREATEST),
  "both infinities": spread(Infinity, 1, -Infinity),
  "a NaN with a payload": () => floatsOf(words(SEVERAL_TILES, (i) => (i === 5000 ? 0xff812345 : 0x3f800000))),
  // Exponent ranges to each side of what two, three and four words of fixed point hold.
  ...Object.fromEntries(
    [0, 7, 24, 26, 39, 41, 56, 58, 72, 90, 104].map((range) => [
      `${range + 1} exponents of one sign`,
      (random: Random) => floatsWithExponents(random, SEVERAL_TILES, 100, 100 + range).map(Math.abs),
    ]),
  ),
};

/** What `scan` and `reduce` have in common. */
function addTotals(list: CaseList<"scan"> | CaseList<"reduce">): void {
  addSums(list);
  addTypes(list);
  list.sweep("u32 sum", (random, length) => [fitting(random, Uint32Array, length), {}]);
  for (const type of WORD_ARRAYS) {
    for (const op of OPS) {
      const name = `${type.name} ${op}`;
      list.add(name, (random) => [summable(random, type, SEVERAL_TILES), { op }], "quick");
      list.add(`${name} of nothing`, () => [new type(0), { op }]);
      list.add(`${name} of special values`, (random) => [specials(random, type, FEW), { op, overflow }]);
      list.add(`${name} of special values in segments`, (random) => [
        specials(random, type, FEW),
        { op, overflow, segments: offsets(random, FEW, FEW >> 1) },
      ]);
    }
  }
  for (const op of ["min", "max"] as const) {
    list.add(`${op} of NaNs alone`, () => [floatsOf(words(FEW, (i) => 0x7fc00001 | (i << 31))), { op }]);
    list.add(`${op} of both zeros`, () => [floats(FEW, (i) => (i < 300 === (op === "min") ? 0 : -0)), { op }]);
    list.add(`${op} of subnormals`, (random) => [floatsWithExponents(random, FEW, 0, 0), { op }], "quick");
    const direction = op === "min" ? -1 : 1;
    list.add(`${op} that changes at every element`, () => [floats(SEVERAL_TILES, (i) => direction * (i - 99)), { op }]);
  }
  for (const [name, values] of Object.entries(FLOAT_SUMS)) {
    list.add(`float sum, ${name}`, (random) => [values(random), {}], name.includes("cancel") ? "quick" : "standard");
    list.add(`float sum as f64, ${name}`, (random) => [values(random), { as: Float64Array }]);
  }
  for (const type of [Int32Array, Float32Array]) {
    for (const [name, segments] of Object.entries(SEGMENTINGS)) {
      list.add(`${type.name} sum, ${name}`, (random) => [
        summable(random, type, SEVERAL_TILES),
        { segments: segments(random, SEVERAL_TILES) },
      ]);
    }
    for (const count of countsUpTo(SEVERAL_TILES)) {
      list.add(`${type.name} sum, count ${count}`, (random) => [summable(random, type, SEVERAL_TILES), { count }]);
    }
    list.essential(`${type.name} sum, segments cut by a count`, (random) => [
      summable(random, type, SEVERAL_TILES),
      { segments: offsets(random, SEVERAL_TILES, 20), count: 4099 },
    ]);
    list.sizes(`${type.name} sum in segments`, [THREADED, MILLION], (random, length) => [
      summable(random, type, length),
      { segments: offsets(random, length, 40) },
    ]);
  }
  list.essential("a NaN past the count", () => [floatsOf(Uint32Array.of(1, 2, 0x7fc00000)), { count: 2 }]);
  list.add("float sum of every exponent in segments", (random) => [
    floatsWithExponents(random, SEVERAL_TILES, 0, 254),
    { segments: offsets(random, SEVERAL_TILES, 300) },
  ]);
  list.essential("segments that end at the count", (random) => [
    fitting(random, Uint32Array, SEVERAL_TILES),
    { segments: offsets(random, 4099, 20), count: 4099 },
  ]);
  list.faults("segments that end before the count", () => [
    new Uint32Array(8),
    { segments: Uint32Array.of(0, 4), count: 5 },
  ]);
  list.essential("no segments", () => [new Uint32Array(0), { segments: Uint32Array.of(0) }]);
  list.essential("only empty segments", () => [new Float32Array(0), { op: "min", segments: new Uint32Array(3) }]);
  // The last is past 2^24: three levels of tiles.
  list.sizes("u32 sum", [THREADED, 300_007, MILLIONS, 2 ** 24 + 4097], (r, n) => [fitting(r, Uint32Array, n), {}]);
  list.sizes("f32 sum", [THREADED, MILLIONS], (random, length) => [ordinaryFloats(random, length), {}]);
  list.sizes("f32 sum as f64", [THREADED, MILLION], (r, n) => [ordinaryFloats(r, n), { as: Float64Array }]);
  list.sizes("f32 sum as f64 in segments", [MILLION], (random, n) => [
    floatsWithExponents(random, n, 0, 240),
    { as: Float64Array, segments: offsets(random, n, 40) },
  ]);
  list.sizes("f32 sum of every exponent", [MILLION], (random, n) => [floatsWithExponents(random, n, 0, 240), {}]);
  list.sizes("f32 max", [THREADED, MILLIONS], (random, n) => [noise(random, Float32Array, n), { op: "max" }]);
  const values = new Uint32Array(8);
  for (const [name, segments] of Object.entries(BAD_SEGMENTS)) list.faults(name, () => [values, { segments }]);
  list.faults("one offset that falls among many", () => [
    values,
    { segments: Uint32Array.of(0, 1, 2, 3, 4, 6, 5, 7, 8, 8) },
  ]);
  list.refuses({
    "a plain array": [[1, 2], {}],
    "an unknown op": [values, { op: "product" }],
    "a count above the length": [values, { count: 9 }],
    "a fractional count": [values, { count: 1.5 }],
    "an unknown option": [values, { exclusive: true }],
  });
}

export function scanCases(): Case[] {
  const list = new CaseList("scan");
  addTotals(list);
  addScanSums(list);
  list.sweep("inclusive f32 sum", (random, length) => [ordinaryFloats(random, length), { inclusive: true }]);
  for (const type of WORD_ARRAYS) {
    for (const op of OPS) {
      list.add(`inclusive ${type.name} ${op}`, (random) => [
        summable(random, type, SEVERAL_TILES),
        { op, inclusive: true },
      ]);
      list.add(`inclusive ${type.name} ${op} of special values in segments`, (random) => [
        specials(random, type, FEW),
        { op, overflow, inclusive: true, segments: offsets(random, FEW, FEW >> 1) },
      ]);
    }
  }
  return list.cases;
}

export function reduceCases(): Case[] {
  const list = new CaseList("reduce");
  addTotals(list);
  addReduceSums(list);
  return list.cases;
}

export const typicalScan: Typical<"scan"> = (r, n) => [ordinaryFloats(r, n), {}];

export const typicalReduce: Typical<"reduce"> = (r, n) => [
  Int32Array.from(wordsBelow(r, n, 199), (word) => word - 99),
  {},
];
