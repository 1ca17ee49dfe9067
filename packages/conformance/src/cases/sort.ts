import type { TypedArray } from "@samebits/core";
import { iota, NONE } from "../arrays.ts";
import type { Random } from "../random.ts";
import { type Case, CaseList, FEW, MILLION, MILLIONS, SEVERAL_TILES, THREADED, type Typical } from "./case.ts";
import {
  ALL_ARRAYS,
  BAD_SEGMENTS,
  changed,
  countsUpTo,
  drawn,
  floats,
  KEY_ARRAYS,
  noise,
  offsets,
  SEGMENTINGS,
  specials,
  withTies,
  words,
  wordsBelow,
} from "./data.ts";

/** A few more than WASM's sorting network takes alone. */
const FEWEST = 11;
/** Enough for WASM threads to share a counting pass, and for one thread to take it in several slices. */
const TILED = 270_001;
/** Enough for WASM to make two counting passes. */
const TWO_PASSES = 2 ** 17 + 9;
const ORDERS = ["ascending", "descending"] as const;

const DISTRIBUTIONS: Record<string, (random: Random, length: number) => Uint32Array | Float32Array> = {
  "all equal": (_, length) => new Uint32Array(length).fill(0x12345678),
  // Kernels pad partial tiles with the greatest key.
  "all the greatest key": (_, length) => new Uint32Array(length).fill(0xffffffff),
  sorted: (random, length) => withTies(random, Uint32Array, length).sort(),
  reversed: (random, length) => withTies(random, Uint32Array, length).sort().reverse(),
  skewed: (random, length) => drawn(random, noise(random, Uint32Array, 500), length, true),
  "two values": (random, length) => wordsBelow(random, length, 2),
  "constant middle digits": (random, length) => words(length, () => (random.word() & 0xff0000ff) | 0x00abcd00),
  "equal but for the last": (_, length) => words(length, (i) => (i === length - 1 ? 0 : 0x01010101)),
  depths: (random, length) => floats(length, () => 1 + 99 * random.fraction()),
};

function addNarrowCases(list: CaseList<"radixSort">): void {
  for (const type of ALL_ARRAYS.filter((type) => type.BYTES_PER_ELEMENT < 4)) {
    // So many random keys hold nearly every bit pattern, the NaNs of both signs among them.
    list.add(`${type.name} keys alone`, (random) => [noise(random, type, THREADED), {}]);
    list.add(`${type.name} descending`, (random) => [
      noise(random, type, SEVERAL_TILES),
      { order: "descending", indices: true },
    ]);
    list.add(`${type.name} in segments, with values of its type`, (random) => [
      withTies(random, type, FEW),
      { segments: Int32Array.from(offsets(random, FEW, 9)), values: noise(random, type, FEW) },
    ]);
  }
  list.essential("16-bit keys, rows of three bytes and a count", (random) => [
    withTies(random, Int16Array, FEW),
    { values: noise(random, Uint8Array, 3 * FEW), width: 3, count: 499 },
  ]);
  list.sizes("16-bit keys with 64-bit values", [0, 1, FEWEST, TILED, MILLION], (random, length) => [
    noise(random, Uint16Array, length),
    { values: noise(random, Float64Array, length), keys: length % 2 === 1 },
  ]);
  list.sizes("some bits of 16-bit keys", [FEWEST, THREADED], (random, length) => [
    noise(random, Uint16Array, length),
    { bits: [3, 13], order: "descending", indices: true },
  ]);
}

/** Keys whose deciding bits lie oddly, which WASM finds by measuring them. */
function addSpanCases(list: CaseList<"radixSort">): void {
  const pairs = (high: Uint32Array, low: Uint32Array): BigUint64Array =>
    new BigUint64Array(words(2 * high.length, (i) => (i % 2 === 0 ? low : high)[i >> 1]).buffer);
  for (const [i, length] of [FEW, THREADED].entries()) {
    list.add(`two packed numbers, length ${length}`, (random) => [
      pairs(wordsBelow(random, length, 100), wordsBelow(random, length, 100)),
      { order: ORDERS[i] },
    ]);
    list.add(`64-bit keys in tight clusters, length ${length}`, (random) => [
      pairs(drawn(random, noise(random, Uint32Array, 50), length), noise(random, Uint32Array, length)),
      { indices: true, order: ORDERS[i] },
    ]);
    list.add(`keys of every magnitude, length ${length}`, (random) => [
      words(length, () => random.word() >>> random.below(32)),
      { order: ORDERS[i] },
    ]);
  }
  list.add("small 64-bit keys to each side of zero", (random) => [
    BigInt64Array.from(wordsBelow(random, THREADED, 5000), (key) => BigInt(4 * key - 9999)),
    { indices: true },
  ]);
  list.add("few bits to compare, below bits that vary", (random) => [
    noise(random, Uint32Array, THREADED),
    { bits: [4, 12] },
  ]);
  list.add("floats of which only the last is negative", (random) => [
    floats(THREADED, (i) => (i < THREADED - 1 ? random.fraction() : -1)),
    { indices: true },
  ]);
  list.add("a bucket that must be partitioned again, indices alone", (random) => [
    changed(wordsBelow(random, TWO_PASSES, 2 ** 20), 7, NONE),
    { keys: false, indices: true },
  ]);
}

export function radixSortCases(): Case[] {
  const list = new CaseList("radixSort");
  addSpanCases(list);
  addNarrowCases(list);
  list.sweep("u32 keys", (random, length) => [noise(random, Uint32Array, length), {}]);
  list.sweep("f32 pairs", (random, length) => [withTies(random, Float32Array, length), { values: iota(length) }]);
  for (const type of KEY_ARRAYS) {
    for (const order of ORDERS) {
      list.add(`${type.name} ${order}`, (random) => [withTies(random, type, SEVERAL_TILES), { order, indices: true }]);
      list.add(
        `${type.name} ${order}, special values`,
        (random) => [specials(random, type, FEW), { order, indices: true }],
        order === "descending" ? "quick" : "standard",
      );
    }
    list.sizes(`${type.name} keys alone`, [FEWEST, SEVERAL_TILES], (random, n) => [specials(random, type, n), {}]);
    list.add(`${type.name} in segments`, (random) => [
      withTies(random, type, FEW),
      { segments: offsets(random, FEW, 9), order: "descending" },
    ]);
  }
  // 64-bit tiles hold half as many keys.
  list.sizes("u64 pairs", [0, 1, 1023, 1024, 1025, 2047, 2048, 2049, 4097, THREADED, MILLION], (random, length) => [
    withTies(random, BigUint64Array, length),
    { values: noise(random, Int32Array, length) },
  ]);
  for (const [name, keys] of Object.entries(DISTRIBUTIONS)) {
    list.add(name, (random) => [keys(random, 2 * SEVERAL_TILES), { indices: true }]);
    list.add(`${name}, keys alone, descending`, (random) => [keys(random, SEVERAL_TILES), { order: "descending" }]);
  }
  // No bits, one bit, part of a digit, ranges across digits, and each number of passes.
  const ranges = [
    [0, 0],
    [7, 7],
    [0, 1],
    [31, 32],
    [0, 8],
    [3, 7],
    [5, 14],
    [8, 24],
    [0, 24],
    [1, 31],
    [0, 32],
  ] as const;
  const wideRanges = [
    [0, 32],
    [32, 64],
    [27, 37],
    [63, 64],
    [3, 60],
    [0, 64],
  ] as const;
  for (const [type, all] of [
    [Uint32Array, ranges],
    [BigUint64Array, wideRanges],
  ] as const) {
    for (const [i, bits] of all.entries()) {
      list.sizes(`${type.name} bits ${bits.join(" to ")}`, [FEWEST, SEVERAL_TILES], (random, length) => [
        noise<Uint32Array | BigUint64Array>(random, type, length),
        { bits, indices: i % 3 > 0, order: ORDERS[i % 2] },
      ]);
    }
  }
  for (const [name, segments] of Object.entries(SEGMENTINGS)) {
    list.add(name, (random) => [
      withTies(random, Int32Array, SEVERAL_TILES),
      { segments: segments(random, SEVERAL_TILES), indices: true },
    ]);
  }
  for (const count of countsUpTo(SEVERAL_TILES)) {
    list.add(`count ${count}`, (random) => [withTies(random, Float32Array, SEVERAL_TILES), { count, indices: true }]);
  }
  list.essential("NaN values, indices and a count", (random) => [
    withTies(random, Float32Array, SEVERAL_TILES),
    { values: specials(random, Float32Array, SEVERAL_TILES), indices: true, order: "descending", count: 4099 },
  ]);
  list.essential("every option at once", (random) => [
    noise(random, BigUint64Array, FEW),
    {
      values: noise(random, Int32Array, FEW),
      indices: true,
      order: "descending",
      bits: [29, 35],
      segments: offsets(random, FEW, 5),
      count: 500,
    },
  ]);
  list.essential("indices without the keys", (random) => [
    withTies(random, Float32Array, SEVERAL_TILES),
    { keys: false, indices: true, order: "descending", count: 4099 },
  ]);
  list.essential("rows of three without the keys", (random) => [
    withTies(random, Uint32Array, FEW),
    { keys: false, values: noise(random, Float32Array, 3 * FEW), width: 3, count: 500 },
  ]);
  list.sizes("values without the keys", [0, FEWEST, THREADED, MILLION], (random, length) => [
    withTies(random, Int32Array, length),
    { keys: false, values: noise(random, Uint32Array, length) },
  ]);
  // Without the keys, WASM makes one counting pass for up to 18 deciding bits, and two for up to 25.
  for (const [i, [name, keys]] of Object.entries(DISTRIBUTIONS).entries()) {
    list.add(`${name}, indices alone`, (random) => [
      keys(random, TWO_PASSES),
      { keys: false, indices: true, order: ORDERS[i % 2] },
    ]);
  }
  for (const [i, bits] of ranges.entries()) {
    const length = bits[1] - bits[0] < 16 ? SEVERAL_TILES : TWO_PASSES;
    list.add(`bits ${bits.join(" to ")} without the keys`, (random) => [
      noise(random, Uint32Array, length),
      { keys: false, values: noise(random, Float32Array, length), bits, order: ORDERS[i % 2] },
    ]);
  }
  for (const order of ORDERS) {
    list.add(`floats to each side of zero, ${order}, indices alone, in tiles`, (random) => [
      new Float32Array(words(TILED, () => random.word() & 0x801fffff).buffer),
      { keys: false, indices: true, order, count: TILED - 77 },
    ]);
    list.add(`huge floats and NaNs, ${order}, indices alone`, (random) => [
      new Float32Array(words(TWO_PASSES, () => 0x7f000000 + random.below(2 ** 24)).buffer),
      { keys: false, indices: true, order },
    ]);
  }
  list.add("groups of one round size, which two passes do not suit", () => [
    iota(2 ** 18 + 5),
    { keys: false, indices: true },
  ]);
  list.add("high digits in groups of one round size, for the second of two passes", (random) => [
    words(2 ** 18, (i) => ((i % 256) << 12) | random.below(4096)),
    { keys: false, indices: true },
  ]);
  for (const least of [0, 2 ** 32 - 2 ** 18]) {
    list.add(`keys of 18 bits from ${least} on, which are their own digits`, (random) => [
      words(TWO_PASSES, () => least + random.below(2 ** 18)),
      { indices: true },
    ]);
  }
  list.add("small signed keys, indices alone, in tiles", (random) => [
    new Int32Array(wordsBelow(random, TILED, 3000)).map((key) => 8 * (key - 1500)),
    { keys: false, indices: true },
  ]);
  list.add("rows of eight with 64-bit keys and indices", (random) => [
    withTies(random, Float64Array, FEW),
    { values: noise(random, Int32Array, 8 * FEW), width: 8, indices: true },
  ]);
  list.essential("segments that end at the count", (random) => [
    noise(random, Uint32Array, FEW),
    { segments: offsets(random, 500, 5), count: 500 },
  ]);
  list.sizes("u32 keys", [THREADED, 150_001, MILLIONS], (random, length) => [noise(random, Uint32Array, length), {}]);
  list.sizes("f32 pairs", [THREADED, MILLIONS], (random, length) => [
    withTies(random, Float32Array, length),
    { values: iota(length), order: "descending" },
  ]);
  for (const name of ["skewed", "depths", "all equal"]) {
    list.sizes(name, [THREADED, MILLION], (random, length) => [DISTRIBUTIONS[name](random, length), { indices: true }]);
  }
  list.sizes("segments", [THREADED, MILLION], (random, length) => [
    withTies(random, Uint32Array, length),
    { segments: offsets(random, length, 300), indices: true },
  ]);
  const keys = new Uint32Array(8);
  for (const [name, segments] of Object.entries(BAD_SEGMENTS)) list.faults(name, () => [keys, { segments }]);
  list.refuses({
    "too few values": [keys, { values: new Uint32Array(7) }],
    "too few rows of values": [keys, { values: new Uint32Array(8), width: 2 }],
    "a width without values": [keys, { width: 2 }],
    "nothing to give": [keys, { keys: false }],
    "an unknown order": [keys, { order: "desc" }],
    "bits of floats": [new Float32Array(8), { bits: [0, 8] }],
    "bits of signed keys": [new Int32Array(8), { bits: [0, 8] }],
    "bits past the width": [keys, { bits: [0, 33] }],
    "bits past a narrow width": [new Uint16Array(8), { bits: [0, 17] }],
    "bits that fall": [keys, { bits: [9, 8] }],
    "a negative count": [keys, { count: -1 }],
    "an unknown option": [keys, { descending: true }],
  });
  return list.cases;
}

export function countingSortCases(): Case[] {
  const list = new CaseList("countingSort");
  list.sweep("100 bins", (random, length) => [wordsBelow(random, length, 100), { bins: 100 }]);
  // To each side of one and two 8-bit digits.
  for (const bins of [1, 2, 255, 256, 257, 65_536, 65_537]) {
    list.add(`${bins} bins`, (random) => [changed(wordsBelow(random, SEVERAL_TILES, bins), 5, bins - 1), { bins }]);
  }
  for (const type of [Uint8Array, Int8Array, Uint16Array, Int16Array, Int32Array]) {
    list.add(`${type.name} keys`, (random) => [new type(wordsBelow(random, FEW, 128)), { bins: 300 }]);
  }
  for (const type of [BigUint64Array, BigInt64Array]) {
    list.add(`${type.name} keys`, (random) => [
      new type(Array.from(wordsBelow(random, FEW, 300), BigInt)),
      { bins: 300 },
    ]);
  }
  // With a power of two, the skip index has the low bits of the last bin.
  const withSkips = (random: Random, length: number, bins: number): Uint32Array =>
    words(length, () => (random.below(3) === 0 ? NONE : random.below(bins)));
  list.essential("skipped rows", (random) => [withSkips(random, FEW, 16), { bins: 16, count: 500 }]);
  for (const bins of [1, 255, 256, 65_536, 2 ** 18 + 1]) {
    list.add(`rows skipped by −1, ${bins} bins`, (random) => [
      new Int32Array(withSkips(random, THREADED, bins)),
      { bins },
    ]);
  }
  list.essential("rows of eight without the indices", (random) => [
    withSkips(random, FEW, 16),
    { bins: 16, values: noise(random, Float32Array, 8 * FEW), width: 8, indices: false, count: 500 },
  ]);
  // One word, and to each side of the rows that WASM moves in the pass itself.
  for (const [type, width] of [
    [Int32Array, 1],
    [Uint8Array, 15],
    [Uint8Array, 17],
    [Float64Array, 8],
    [Uint16Array, 33],
  ] as const) {
    list.add(`rows of ${width} ${type.name} elements`, (random) => [
      wordsBelow(random, THREADED, 2000),
      { bins: 2000, values: noise<TypedArray>(random, type, width * THREADED), width, indices: false },
    ]);
  }
  list.add("byte keys, with values and indices", (random) => [
    noise(random, Uint8Array, FEW),
    { bins: 256, values: noise(random, Uint32Array, 4 * FEW), width: 4 },
  ]);
  list.add("every row skipped", () => [new Uint32Array(FEW).fill(NONE), { bins: 9 }]);
  list.add("all equal", () => [new Uint32Array(SEVERAL_TILES).fill(3), { bins: 9 }]);
  list.essential("a bad key past the count", (random) => [
    changed(wordsBelow(random, SEVERAL_TILES, 50), 4099, 50),
    { bins: 50, count: 4099 },
  ]);
  list.essential("bytes with a count", (random) => [noise(random, Uint8Array, FEW), { bins: 256, count: 333 }]);
  list.sizes("many bins", [THREADED, MILLIONS], (random, n) => [wordsBelow(random, n, n >> 3), { bins: n >> 3 }]);
  // To each side of the most that WASM takes in one pass.
  for (const bins of [2 ** 18, 2 ** 18 + 1]) {
    list.add(`${bins} bins`, (random) => [changed(wordsBelow(random, THREADED, bins), 5, bins - 1), { bins }]);
  }
  list.add("groups of one round size", () => [words(2 ** 18 + 5, (i) => i % 256), { bins: 256 }]);
  list.add("in tiles", (random) => [wordsBelow(random, TILED, 1001), { bins: 1001 }]);
  list.faults("a bad key in a late tile", (random) => [
    changed(wordsBelow(random, TILED, 50), TILED - 1, 0xfffffffe),
    { bins: 50 },
  ]);
  list.faults("a key equal to bins", (random) => [
    changed(wordsBelow(random, SEVERAL_TILES, 50), 9000, 50),
    { bins: 50 },
  ]);
  list.faults("a key whose low bits are a bin", () => [Uint32Array.of(1, 0x10001), { bins: 4 }]);
  list.faults("a bad key among skipped rows", () => [new Int32Array(FEW).fill(-1).fill(-2, 300, 301), { bins: 4 }]);
  list.faults("a 64-bit key whose low word is a bin", () => [BigUint64Array.of(1n, 2n ** 32n), { bins: 4 }]);
  list.faults("a 64-bit −1", () => [BigInt64Array.of(1n, -1n), { bins: 4 }]);
  list.faults("a negative key", () => [Int8Array.of(1, -1), { bins: 256 }]);
  list.faults("a negative key among many", () => [new Int8Array(FEW).fill(-1, 700), { bins: 256 }]);
  list.refuses({
    "no bins": [new Uint32Array(8), {}],
    "float keys": [new Float32Array(8), { bins: 4 }],
    "nothing to give": [new Uint32Array(8), { bins: 4, indices: false }],
    "too few values": [new Uint32Array(8), { bins: 4, values: new Uint32Array(7) }],
  });
  return list.cases;
}

export const typicalRadixSort: Typical<"radixSort"> = (r, n) => [withTies(r, Float32Array, n), { indices: true }];

export const typicalCountingSort: Typical<"countingSort"> = (r, n) => [wordsBelow(r, n, 99), { bins: 99 }];
