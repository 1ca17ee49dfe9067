// Keys for each way that a GPU sort can take. It looks at the keys to choose its digits, splits ranges until they fit
// a window of a few thousand keys, and there places keys by value, or merges them if they crowd together.
// Without segments, keys as few as these take those ways only under the variant `digits`.
import type { Random } from "../random.ts";
import { type Case, CaseList, MILLION, SEVERAL_TILES, THREADED } from "./case.ts";
import { drawn, floats, noise, offsets, words } from "./data.ts";

type Keys<A> = (random: Random, length: number) => A;

const ORDERS = ["ascending", "descending"] as const;
/** The lengths of windows on different devices. */
const WINDOWS = [896, 1792, 2304];

/** Random keys, of which about this many share all the bits outside `mask`. */
const withCluster =
  (members: number, mask: number): Keys<Uint32Array> =>
  (random, length) =>
    words(length, () => (random.below(length) < members ? 0x9abcdef0 ^ (random.word() & mask) : random.word()));

const between =
  (least: number, greatest: number): Keys<Int32Array> =>
  (random, length) =>
    new Int32Array(length).map(() => least + random.below(greatest - least + 1));

const WORDS: Record<string, Keys<Uint32Array | Int32Array | Float32Array>> = {
  "one bucket that is split again": withCluster(5000, 0xffffff),
  "a cluster that is split to its last digit": withCluster(5000, 0xff),
  "a cluster that is sorted a pass early": (random, n) => withCluster(5000, 0xff)(random, n).map((key) => key >>> 8),
  "a full slot among random keys": withCluster(40, 0),
  "a slot so full that its window is merged": withCluster(300, 0),
  "each key ten times": (random, n) => drawn(random, noise(random, Uint32Array, Math.ceil(n / 10)), n),
  "each key a hundred times": (random, n) => drawn(random, noise(random, Uint32Array, Math.ceil(n / 100)), n),
  "8 bits around zero": between(-100, 100),
  "16 bits around zero": between(-30_000, 30_000),
  "one value too many for two digits": between(255, 65_536),
  "23 bits around zero": between(-3e6, 4e6),
  "an outlier that doubles the range": (random, n) => words(n, (i) => (i === 7 ? 2 ** 27 - 1 : random.below(2 ** 26))),
  "a far outlier": (random, n) => words(n, (i) => (i === n - 1 ? 0xffffffff : random.below(2 ** 16))),
  Zipf: (random, n) => words(n, () => Math.floor(2 ** 24 / (1 + random.below(2 ** 12)))),
  "sorted runs": (random, n) => words(n, (i) => (i % 4096) * 2 ** 20 + random.below(2 ** 20)),
  "floats of both signs": (random, n) => floats(n, () => random.fraction() - random.fraction()),
};

const longs = (length: number, high: (i: number) => number, low: () => number): BigUint64Array =>
  new BigUint64Array(words(2 * length, (i) => (i % 2 === 1 ? high(i >>> 1) : low())).buffer);

const LONGS: Record<string, Keys<BigUint64Array | BigInt64Array | Float64Array>> = {
  "random 64-bit keys": (random, n) => noise(random, BigUint64Array, n),
  timestamps: (random, n) => new Float64Array(n).map(() => 1.7e12 + 7 * random.word()),
  // A window's slots and tags hold only its keys' top bits.
  "pairs that differ in their last bits": (random, n) =>
    longs(
      n,
      (i) => Math.imul(i >>> 1, 0x9e3779b1),
      () => random.below(4),
    ),
  "a 64-bit cluster that needs every pass": (random, n) =>
    longs(
      n,
      (i) => (i % 3 === 0 ? random.word() : 77),
      () => random.below(300),
    ),
  "a first digit that lies across both words": (random, n) =>
    new BigInt64Array(n).map(() => BigInt(8 * random.word() - 2 ** 33)),
  "64-bit keys within one digit": (random, n) => new BigInt64Array(n).map(() => BigInt(random.below(200) - 100)),
};

/** Segments of these lengths, over and over. */
function repeating(lengths: readonly number[], total: number): Uint32Array {
  const starts = [0];
  for (let end = 0; end < total; starts.push(end)) end = Math.min(total, end + lengths[starts.length % lengths.length]);
  return Uint32Array.from(starts);
}

const SEGMENT_LENGTHS: Record<string, number[]> = {
  "of 32": [32],
  "of 1,024": [1024],
  "to each side of a window": WINDOWS.flatMap((window) => [window - 1, window, window + 1]),
  "of every kind": [0, 1, 31, 0, 0, 2, 700, 9000, 33, 2100, 5],
};

export function sortPathCases(): Case[] {
  const list = new CaseList("radixSort");
  for (const [i, [name, keys]] of Object.entries({ ...WORDS, ...LONGS }).entries()) {
    const order = ORDERS[i % 2];
    list.sizes(`paths: ${name}`, [THREADED, MILLION], (random, n) => [keys(random, n), { indices: true, order }]);
    list.sizes(`paths: ${name}, keys alone`, [THREADED], (random, n) => [keys(random, n), {}]);
  }
  for (const bits of [[0, 17] as const, [5, 29] as const, [2, 29] as const]) {
    for (const name of ["a cluster that is split to its last digit", "each key a hundred times"]) {
      list.add(`paths: bits ${bits.join(" to ")} of ${name}`, (random) => [
        WORDS[name](random, THREADED),
        { bits, keys: false, indices: true },
      ]);
    }
  }
  for (const [name, lengths] of Object.entries(SEGMENT_LENGTHS)) {
    list.sizes(`paths: segments ${name}`, [3 * SEVERAL_TILES, MILLION], (random, n) => [
      withCluster(n / 2, 0xfff)(random, n),
      { segments: repeating(lengths, n), indices: true },
    ]);
    list.add(`paths: 64-bit keys alone, segments ${name}`, (random) => [
      noise(random, Float64Array, 3 * SEVERAL_TILES),
      { segments: repeating(lengths, 3 * SEVERAL_TILES), order: "descending" },
    ]);
  }
  for (const count of [0, 1, 3000, 5000]) {
    list.add(`paths: count ${count} of 64-bit keys`, (random) => [
      noise(random, BigUint64Array, THREADED),
      { count, indices: true },
    ]);
    list.add(`paths: count ${count} inside a segment`, (random) => [
      noise(random, Uint32Array, SEVERAL_TILES),
      { count, segments: offsets(random, SEVERAL_TILES, 1), indices: true },
    ]);
  }
  const borders = WINDOWS.flatMap((window) => [window, window + 1]);
  list.sizes("paths: segments in one window", borders, (random, n) => [
    noise(random, Uint32Array, n),
    { segments: offsets(random, n, 1), indices: true },
  ]);
  list.faults("long segments that overlap", (random) => [
    noise(random, Uint32Array, SEVERAL_TILES),
    { segments: words(200, (i) => (i % 2) * SEVERAL_TILES) },
  ]);
  return list.cases;
}
