// Sums that just fit their type and that just do not, and sums into other types.
import type { KeyArray } from "@samebits/core";
import { type Constructor, iota } from "../arrays.ts";
import type { Random } from "../random.ts";
import { type CaseList, FEW, MILLION, MILLIONS, SEVERAL_TILES, THREADED } from "./case.ts";
import { KEY_ARRAYS, noise, offsets, words } from "./data.ts";

export type Integers = Uint32Array | Int32Array;

export const INTEGER_WORDS: readonly Constructor<Integers>[] = [Uint32Array, Int32Array];
export const MAX_U32 = 2 ** 32 - 1;
export const MAX_I32 = 2 ** 31 - 1;
export const MIN_I32 = -(2 ** 31);

/** Integers as large as they can be while every sum of them fits their type. */
export function fitting<A extends Integers>(random: Random, type: Constructor<A>, length: number): A {
  const limit = Math.floor(2 ** 32 / (length + 1));
  const middle = type.name === "Int32Array" ? Math.floor(limit / 2) : 0;
  return new type(words(length, () => random.below(limit) - middle).buffer);
}

/** Zeros, but for the given elements. */
function sparse(type: Constructor<Integers>, length: number, elements: Record<number, number>): Integers {
  return Object.assign(new type(length), elements);
}

/** An end of a result's range, as terms of some type reach it: the first terms, then a last one of `step`. */
interface Limit {
  readonly type: Constructor<Integers>;
  readonly as: Constructor<KeyArray>;
  readonly terms: readonly number[];
  readonly step: 1 | -1;
}

export const LIMITS: Record<string, Limit> = {
  "the greatest u32": { type: Uint32Array, as: Uint32Array, terms: [MAX_U32 - 1], step: 1 },
  "the greatest i32": { type: Int32Array, as: Int32Array, terms: [MAX_I32 - 1], step: 1 },
  "the least i32": { type: Int32Array, as: Int32Array, terms: [MIN_I32 + 1], step: -1 },
  "the greatest i32, from u32": { type: Uint32Array, as: Int32Array, terms: [MAX_I32 - 1], step: 1 },
  "the greatest u32, from i32": { type: Int32Array, as: Uint32Array, terms: [MAX_I32, MAX_I32], step: 1 },
  "the least u32, from i32": { type: Int32Array, as: Uint32Array, terms: [1], step: -1 },
  "the least u64, from i32": { type: Int32Array, as: BigUint64Array, terms: [1], step: -1 },
};

/** Values whose sum reaches a limit at index `at`, or passes it by `excess`. */
export function reaching({ type, terms, step }: Limit, length: number, at: number, excess: number): Integers {
  return sparse(type, length, { ...terms, [at]: step * (1 + excess) });
}

/** An i32 sum that is out of range only between `at` and the next element. */
const excursion = (length: number, at: number): Integers =>
  sparse(Int32Array, length, { 0: MAX_I32, [at]: 1, [at + 1]: -1 });

/** Lengths, and in each the indices next to the borders of vectors, tiles, spans, threads' shares and pieces. */
const BORDERS: [length: number, indices: number[]][] = [
  [SEVERAL_TILES, [3, 1023, 1024, 4095, 4096, SEVERAL_TILES - 2]],
  [THREADED, [2 ** 16 - 1, 2 ** 16]],
  [MILLION, [2 ** 19 - 1, 2 ** 19]],
  [MILLIONS, [2 ** 22 - 1]],
  [2 ** 24 + 4097, [2 ** 24]],
];

const tierOf = (length: number): "standard" | "large" => (length >= MILLION ? "large" : "standard");

/** Integers around 2^24 and 2^53, where floats begin to round, with ties and carries into the exponent. */
const ROUNDED_INTEGERS = {
  f32: () => words(FEW, (i) => (i === 0 ? 2 ** 25 - 300 : 1)),
  f64: () => words(2 ** 22 + FEW, (i) => (i < 2 ** 22 ? MAX_U32 : 2 ** 13 + 1)),
};

/** Where integer noise needs `overflow` to sum into `as`. */
export function wrapsUnlessItFits(type: Constructor, as: Constructor): "wrap" | "fault" {
  const fits = as.name.startsWith("Float") || as === BigInt64Array || (as === BigUint64Array && type === Uint32Array);
  return fits ? "fault" : "wrap";
}

export const WRONG_TYPES = {
  "a sum as bytes": [new Uint32Array(4), { as: Uint8Array }],
  "a name for a type": [new Uint32Array(4), { as: "Float64Array" }],
  "an unknown overflow": [new Uint32Array(4), { overflow: "saturate" }],
} as const;

/** What `scan` and `reduce` have in common. */
export function addSums(list: CaseList<"scan"> | CaseList<"reduce">): void {
  for (const [name, limit] of Object.entries(LIMITS)) {
    const { as } = limit;
    list.add(`a sum of ${name}`, () => [reaching(limit, FEW, FEW - 1, 0), { as }]);
    list.faults(`a sum past ${name}`, () => [reaching(limit, FEW, FEW - 1, 1), { as }]);
  }
  const limit = LIMITS["the greatest u32"];
  for (const [length, indices] of BORDERS) {
    for (const at of indices) {
      const where = `at ${at} of ${length}`;
      list.add(`a sum that just fits, ${where}`, () => [reaching(limit, length, at, 0), {}], tierOf(length));
      list.faults(`a sum that just overflows, ${where}`, () => [reaching(limit, length, at, 1), {}], tierOf(length));
    }
  }
  for (const type of INTEGER_WORDS) {
    for (const as of KEY_ARRAYS) {
      const overflow = wrapsUnlessItFits(type, as);
      list.add(`${type.name} sum as ${as.name}`, (random) => [noise(random, type, SEVERAL_TILES), { as, overflow }]);
      list.add(`${type.name} sum as ${as.name} in segments`, (random) => [
        noise(random, type, FEW),
        { as, overflow, segments: offsets(random, FEW, 99) },
      ]);
    }
    list.sizes(`${type.name} sum as i64`, [THREADED, MILLION], (r, n) => [noise(r, type, n), { as: BigInt64Array }]);
  }
  list.sizes("wrapping sum", [THREADED, MILLIONS], (r, n) => [noise(r, Int32Array, n), { overflow: "wrap" }]);
  list.sizes("u64 sum in long segments", [MILLION], (random, n) => [
    noise(random, Uint32Array, n),
    { as: BigUint64Array, segments: Uint32Array.of(0, 5, n - 9, n - 9, n) },
  ]);
  list.add("integers that round to f32", () => [ROUNDED_INTEGERS.f32(), { as: Float32Array }]);
  list.add("integers that round to f64", () => [ROUNDED_INTEGERS.f64(), { as: Float64Array }], "large");

  const column = (): Int32Array => new Int32Array(1000).fill(2_194_861).fill(2_195_069, 999);
  list.faults("an i32 column whose sum is 2,194,861,208", () => [column(), {}]);
  list.essential("an i32 column whose sum is 2,194,861,208, as i64", () => [column(), { as: BigInt64Array }]);
  list.essential("an overflow past the count", () => [reaching(limit, FEW, 500, 1), { count: 500 }]);
  list.faults("a sum of exactly 2^32 times a whole number", () => [new Uint32Array(4096).fill(2 ** 31), {}]);
  list.faults("a segment whose sum overflows", () => [
    sparse(Int32Array, FEW, { 9: -9, 100: MAX_I32, 101: 1 }),
    { segments: Uint32Array.of(0, 99, FEW) },
  ]);
  list.add("a maximum as its own type", () => [Uint32Array.of(MAX_U32, MAX_U32), { op: "max", as: Uint32Array }]);
  list.refuses({
    ...WRONG_TYPES,
    "a float sum as integers": [new Float32Array(4), { as: Int32Array }],
    "a maximum as another type": [new Float32Array(4), { op: "max", as: Float64Array }],
  });
}

/** Two segments of which the first has a sum out of range from index `at` on, though the sum of both is in range. */
function overflowingSegment(at: number, end: number): [Integers, Uint32Array] {
  const values = sparse(Int32Array, SEVERAL_TILES, { 0: MAX_I32, [at]: 1, [SEVERAL_TILES - 1]: -9 });
  return [values, Uint32Array.of(0, end, end, SEVERAL_TILES)];
}

/** Segments whose sums fit, while the sum of both does not. */
const HALVES = Uint32Array.of(0, 1, 2);

export function addScanSums(list: CaseList<"scan">): void {
  for (const [length, indices] of BORDERS.slice(0, -1)) {
    for (const at of indices) {
      const name = `a prefix that overflows and comes back, at ${at} of ${length}`;
      list.faults(name, () => [excursion(length, at), { inclusive: at % 2 === 0 }], tierOf(length));
    }
  }
  list.faults("a 64-bit prefix that overflows and comes back", () => [
    Object.assign(new BigInt64Array(FEW), [2n ** 62n, 2n ** 62n, -(2n ** 62n)]),
    {},
  ]);
  for (const end of [7, 32, 1024, 4096]) {
    const args = (at: number, inclusive: boolean): [Integers, { segments: Uint32Array; inclusive: boolean }] => {
      const [values, segments] = overflowingSegment(at, end);
      return [values, { segments, inclusive }];
    };
    list.add(`an exclusive scan drops a segment's total that overflows, at ${end}`, () => args(end - 1, false));
    list.faults(`a segment's inclusive total that overflows, at ${end}`, () => args(end - 1, true));
    list.faults(`a segment's last exclusive prefix that overflows, at ${end}`, () => args(end - 2, false));
  }
  for (const as of [Uint32Array, BigUint64Array]) {
    list.add(`an exclusive scan as ${as.name} drops the negative total of a segment that the count cuts`, () => [
      Int32Array.of(9, 1, -2, 5),
      { as, segments: Uint32Array.of(0, 1, 4), count: 3 },
    ]);
  }
  list.faults("a total over all segments that overflows", () => [Uint32Array.of(MAX_U32, 1), { segments: HALVES }]);
  list.add("a total over all segments that overflows and comes back", () => [
    Int32Array.of(MAX_I32, 1, -1),
    { segments: iota(4), inclusive: true },
  ]);
  list.add("an inclusive scan as f64", (random) => [
    noise(random, Int32Array, FEW),
    { as: Float64Array, inclusive: true },
  ]);
}

export function addReduceSums(list: CaseList<"reduce">): void {
  for (const [length, indices] of BORDERS) {
    for (const at of indices) {
      const name = `a sum that overflows and comes back, at ${at} of ${length}`;
      list.add(name, () => [excursion(length, at), {}], tierOf(length));
    }
  }
  for (const end of [7, 32, 1024, 4096]) {
    list.add(`a segment that overflows and comes back, at ${end}`, () => [
      excursion(SEVERAL_TILES, end - 2),
      { segments: Uint32Array.of(0, end, SEVERAL_TILES) },
    ]);
    list.faults(`a segment's total that overflows, at ${end}`, () => {
      const [values, segments] = overflowingSegment(end - 1, end);
      return [values, { segments }];
    });
  }
  list.add("segments that fit, though not all together", () => [Uint32Array.of(MAX_U32, 1), { segments: HALVES }]);
  list.add("short segments of close floats, which a count cuts", (random) => [
    new Float32Array(FEW).map(() => 1 + random.fraction()),
    { segments: offsets(random, FEW, 300), count: 502 },
  ]);
  list.faults("a segment that overflows where the count cuts it", () => [
    excursion(FEW, 499),
    { segments: Uint32Array.of(0, FEW), count: 500 },
  ]);
}
