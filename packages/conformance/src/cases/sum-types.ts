// Scans and reductions of 8-, 16- and 64-bit values.
import type { TypedArray } from "@samebits/core";
import type { Constructor } from "../arrays.ts";
import type { Random } from "../random.ts";
import { type CaseList, FEW, MILLION, MILLIONS, SEVERAL_TILES, THREADED } from "./case.ts";
import { KEY_ARRAYS, noise, offsets, smallLongs, specials } from "./data.ts";
import { floatsBetween, shortIntegers } from "./summands.ts";

type List = CaseList<"scan"> | CaseList<"reduce">;

const NARROW_ARRAYS = [Uint8Array, Int8Array, Uint16Array, Int16Array];
const LONG_ARRAYS = [BigUint64Array, BigInt64Array];
const GREATEST = Number.MAX_VALUE;
const LEAST = Number.MIN_VALUE;

/** Values whose sums fit the default type. */
function summable(random: Random, type: Constructor, length: number): TypedArray {
  if (type === Float64Array) return floatsBetween(random, Float64Array, length, -7, 7);
  if (type.BYTES_PER_ELEMENT < 8) return noise(random, type, length);
  return shortIntegers(random, type, length, 5, type === BigInt64Array);
}

/** The given doubles, each in another tile, with zeros between them. */
function spread(...values: number[]): () => Float64Array {
  return () =>
    new Float64Array(1031 * values.length).map((_, i) => (i % 1031 === 1023 ? values[(i - 1023) / 1031] : 0));
}

function doubles(least: number, most: number, length = SEVERAL_TILES): (random: Random) => Float64Array {
  return (random) => floatsBetween(random, Float64Array, length, least, most);
}

/** Doubles followed by their negations, last first: the total is exactly zero. */
const cancelling = (half: Float64Array): Float64Array => Float64Array.of(...half, ...half.map((x) => -x).reverse());

const DOUBLE_SUMS: Record<string, (random: Random) => Float64Array> = {
  "tenths and hundredths": () => new Float64Array(SEVERAL_TILES).map((_, i) => (i % 2 ? 0.1 : -0.01)),
  "1e100, 1, −1e100 repeated": () => new Float64Array(FEW).map((_, i) => [1e100, 1, -1e100][i % 3]),
  "the greatest and the least": spread(GREATEST, LEAST, -GREATEST),
  "a borrow through every word": spread(2 ** 1023, -LEAST, -(2 ** 1023)),
  "ties that round to even": () => new Float64Array(FEW).fill(-1).fill(-(2 ** 53), 0, 1),
  "a tie broken by the least subnormal": spread(2 ** 500, 2 ** 447, LEAST, -2 * LEAST),
  "a tie between floats, broken far below": spread(1, 2 ** -24, 2 ** -700, -(2 ** -699)),
  "overflow and return": spread(GREATEST, GREATEST, -GREATEST, -GREATEST, -GREATEST, -GREATEST),
  "a tie at the edge of overflow": () => Float64Array.of(GREATEST, 2 ** 969, 2 ** 969, -LEAST, 0),
  "a tie at the edge of the floats' overflow": () => Float64Array.of(2 ** 128, -(2 ** 103), -LEAST, 0),
  "ties between subnormal floats": () =>
    Float64Array.of(2 ** -150, LEAST, 2 ** -149, -LEAST, -(2 ** -149), -(2 ** -150), -LEAST, 0),
  "many times the greatest": () => new Float64Array(FEW).map((_, i) => (2 * i < FEW - 1 ? GREATEST : -GREATEST)),
  subnormals: doubles(-1023, -1023, FEW),
  "subnormals of every size": () => new Float64Array(53).map((_, i) => LEAST * 2 ** i),
  "the floats' subnormals": doubles(-160, -130, FEW),
  "every exponent": doubles(-1023, 1023, FEW),
  "every exponent, cancelling": (random) => cancelling(doubles(-1023, 1010, FEW)(random)),
  "negative zeros": () => new Float64Array(FEW).fill(-0),
  "an infinity": spread(1, -Infinity, GREATEST),
  "both infinities": spread(Infinity, 1, -Infinity),
  // To each side of what two doubles hold, and of one and two of the GPU's windows.
  ...Object.fromEntries(
    [30, 45, 95, 96, 191, 192].map((range) => [
      `${range + 1} exponents, cancelling`,
      (random: Random) => cancelling(doubles(-20, range - 20, 1500)(random)),
    ]),
  ),
};

function addDoubleSums(list: List): void {
  for (const [name, values] of Object.entries(DOUBLE_SUMS)) {
    list.add(`f64 sum, ${name}`, (r) => [values(r), {}], name === "every exponent, cancelling" ? "quick" : "standard");
    list.add(`f64 sum as f32, ${name}`, (random) => [values(random), { as: Float32Array }]);
  }
  list.add("f64 sum of many exponents in segments", (random) => [
    doubles(-200, 200)(random),
    { segments: offsets(random, SEVERAL_TILES, 300) },
  ]);
  list.sizes("f64 sum", [THREADED, MILLION], (random, n) => [doubles(-7, 7, n)(random), {}]);
}

/** Terms that reach an end of a result's range, and the step that passes it. */
const LONG_LIMITS: Record<string, [terms: BigInt64Array | BigUint64Array, as: Constructor, step: bigint]> = {
  "the greatest u64": [BigUint64Array.of(2n ** 63n, 2n ** 63n - 1n), BigUint64Array, 1n],
  "the greatest i64": [BigInt64Array.of(2n ** 62n, 2n ** 62n - 1n), BigInt64Array, 1n],
  "the least i64": [BigInt64Array.of(-(2n ** 62n), -(2n ** 62n)), BigInt64Array, -1n],
  "the greatest i64, from u64": [BigUint64Array.of(2n ** 63n - 1n), BigInt64Array, 1n],
  "the greatest u64, from i64": [BigInt64Array.of(2n ** 63n - 1n, 2n ** 63n - 1n, 1n), BigUint64Array, 1n],
  "the least u64, from i64": [BigInt64Array.of(2n ** 40n, -(2n ** 40n)), BigUint64Array, -1n],
  "the least i32, from i64": [BigInt64Array.of(-(2n ** 31n)), Int32Array, -1n],
  "the greatest u32, from u64": [BigUint64Array.of(2n ** 32n - 1n), Uint32Array, 1n],
};

function addIntegerLimits(list: List): void {
  for (const [name, [terms, type, step]] of Object.entries(LONG_LIMITS)) {
    const as = type as Constructor<BigInt64Array>;
    const endingWith = (last: bigint): TypedArray =>
      Object.assign(new (terms.constructor as typeof as)(FEW), terms, { [FEW - 1]: last });
    list.add(`a sum of ${name}, of 64-bit terms`, () => [endingWith(0n), { as }]);
    list.faults(`a sum past ${name}, of 64-bit terms`, () => [endingWith(step), { as }]);
  }
  list.faults("a u32 sum whose only term is 2^32", () => [BigUint64Array.of(2n ** 32n), { as: Uint32Array }]);
  list.faults("a u64 sum of exactly 2^65", () => [new BigUint64Array(4).fill(2n ** 63n), {}]);
  list.add("u16 that sum to the greatest u32", () => [new Uint16Array(65_537).fill(65_535), {}]);
  list.faults("u16 that sum past the greatest u32", () => [new Uint16Array(65_538).fill(65_535).fill(1, -1), {}]);
  list.add("i16 that sum to the least i32", () => [new Int16Array(65_536).fill(-32_768), {}]);
  list.faults("i16 that sum past the least i32", () => [new Int16Array(65_537).fill(-32_768).fill(-1, -1), {}]);
  list.faults("a negative i8 sum as u32", () => [Int8Array.of(1, -2), { as: Uint32Array }]);
  // A tie between two doubles, which the last term breaks.
  list.add("u64 that round to f64", () => [
    BigUint64Array.of(2n ** 63n, 2n ** 63n, 2048n, 1n, 0n),
    { as: Float64Array },
  ]);
}

export function addTypes(list: List): void {
  list.sweep("u8 sum", (random, length) => [noise(random, Uint8Array, length), {}]);
  for (const type of [...NARROW_ARRAYS, ...LONG_ARRAYS, Float64Array] as Constructor[]) {
    const tier = type === BigInt64Array ? "quick" : "standard";
    list.add(`${type.name} sum`, (random) => [summable(random, type, SEVERAL_TILES), {}], tier);
    list.add(`${type.name} sum in segments cut by a count`, (random) => [
      summable(random, type, SEVERAL_TILES),
      { segments: Int32Array.from(offsets(random, SEVERAL_TILES, 999)), count: 8191 },
    ]);
    for (const op of ["min", "max"] as const) {
      list.add(`${type.name} ${op}`, (random) => [noise(random, type, SEVERAL_TILES), { op }]);
      list.add(`${type.name} ${op} of nothing`, () => [new type(0), { op }]);
      list.add(`${type.name} ${op} of special values in segments`, (random) => [
        specials(random, type, FEW),
        { op, segments: offsets(random, FEW, FEW >> 1) },
      ]);
    }
    list.sizes(`${type.name} max`, [MILLIONS], (random, n) => [noise(random, type, n), { op: "max" }]);
  }
  for (const op of ["min", "max"] as const) {
    list.add(`${op} of small BigInt64Array in segments`, (random) => [
      smallLongs(random, SEVERAL_TILES, 300),
      { op, segments: offsets(random, SEVERAL_TILES, 40) },
    ]);
  }
  for (const type of [Int16Array, ...LONG_ARRAYS] as Constructor[]) {
    for (const as of KEY_ARRAYS) {
      const options = { as, overflow: "wrap" } as const;
      list.add(`${type.name} noise as ${as.name}`, (random) => [noise(random, type, FEW), options]);
      list.add(
        `${type.name} noise as ${as.name} in segments`,
        (random) => [noise(random, type, SEVERAL_TILES), { ...options, segments: offsets(random, SEVERAL_TILES, 999) }],
        "large",
      );
    }
  }
  list.add("f64 sum of special values in segments", (random) => [
    specials(random, Float64Array, FEW),
    { segments: offsets(random, FEW, FEW >> 1) },
  ]);
  list.add("clamped bytes", (random) => [noise(random, Uint8ClampedArray, FEW), {}]);
  list.add("max of clamped bytes", (random) => [noise(random, Uint8ClampedArray, FEW), { op: "max" }]);
  list.sizes("u8 sum", [300_007, MILLIONS], (random, n) => [noise(random, Uint8Array, n), {}]);
  list.sizes("i64 sum", [MILLION], (random, n) => [summable(random, BigInt64Array, n), {}]);
  addDoubleSums(list);
  addIntegerLimits(list);
  list.faults("a negative segment offset", () => [new Uint8Array(8), { segments: Int32Array.of(0, -1, 8) }]);
  list.refuses({
    "an f64 sum as integers": [new Float64Array(4), { as: BigInt64Array }],
    "a sum of bytes as bytes": [new Uint8Array(4), { as: Uint8Array }],
    "a maximum of bytes as words": [new Uint8Array(4), { op: "max", as: Uint32Array }],
  });
}
