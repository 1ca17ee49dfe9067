// topK, runs and searchSorted are held to the built-in sort and to plain loops.
import { Random } from "samebits/conformance";
import { createWasm } from "samebits/wasm";
import { expect, test } from "vitest";
import { onEachBackend } from "../support/backends.ts";
import { codeOf, expectSameBits } from "../support/expect.ts";

const { sync } = await createWasm({ threads: 1 });
const INTEGERS = [
  Uint8Array,
  Int8Array,
  Uint16Array,
  Int16Array,
  Uint32Array,
  Int32Array,
  BigUint64Array,
  BigInt64Array,
];
const TYPES = [...INTEGERS, Float32Array, Float64Array, globalThis.Float16Array].filter(Boolean);
const ODD_FLOATS = [0, -0, Infinity, -Infinity, NaN];

/** Numbers of both signs with many ties. Odd floats are rare, so that most chunks of a topK have none. */
function numbers(random, type, length) {
  const isFloat = type.name.startsWith("Float");
  const next = () => (isFloat && random.below(300) === 0 ? random.pick(ODD_FLOATS) : random.below(2000) - 1000);
  return type.from({ length }, () => (type.name.startsWith("Big") ? BigInt(next()) : next()));
}

/** The positions of `wanted` in `keys`, the lowest first where they are equal. */
function positionsOf(wanted, keys) {
  const positions = [];
  for (const [i, key] of wanted.entries()) {
    let position = i > 0 && Object.is(wanted[i - 1], key) ? positions[i - 1] + 1 : 0;
    while (!Object.is(keys[position], key)) position++;
    positions.push(position);
  }
  return positions;
}

test.each(TYPES)("topK of a $name is the start of the built-in sort", (type) => {
  const random = new Random(1, type.name);
  for (let turn = 0; turn < 30; turn++) {
    const keys = numbers(random, type, 1 + random.below(4000));
    const k = Math.min(keys.length, random.below(2 << random.below(8)));
    const order = random.pick(["ascending", "descending"]);
    if (turn % 3 === 0) keys.subarray(random.below(keys.length)).sort();
    const sorted = keys.slice().sort();
    const wanted = (order === "ascending" ? sorted : sorted.reverse()).subarray(0, k);
    const found = sync.topK(keys, k, { order });
    expect([...found.keys]).toEqual([...wanted]);
    expect([...found.indices]).toEqual(positionsOf(wanted, keys));
  }
});

test.each([undefined, 0, 2 ** 17 + 3])("topK in pieces, with count %s, is what it is in one", (count) => {
  const keys = new Float64Array(2_200_000).map((_, i) => Math.imul(i, 0x9e3779b1) % 9999);
  const segments = Uint32Array.of(0, keys.length);
  expectSameBits(sync.topK(keys, 500, { count }), sync.topK(keys, 500, { count, segments }));
});

test.each(TYPES)("runs and searchSorted find the groups of a sorted $name", (type) => {
  const sorted = numbers(new Random(1, type.name), type, 5000).sort();
  const starts = [...sorted.keys()].filter((i) => i === 0 || !Object.is(sorted[i - 1], sorted[i]));
  const ends = [...starts.slice(1), sorted.length];
  const found = sync.runs(sorted);
  expect([...found.values]).toEqual(starts.map((start) => sorted[start]));
  expect([...found.starts]).toEqual([0, ...ends]);
  expect([...sync.searchSorted(sorted, found.values)]).toEqual(starts);
  expect([...sync.searchSorted(sorted, found.values, { side: "right" })]).toEqual(ends);
});

test("runs in pieces fill the whole of out", () => {
  const values = new Uint32Array(200_000).map((_, i) => Math.floor(i / 65_536) + 1);
  const out = { values: values.map(() => 9), starts: new Uint32Array(values.length + 1) };
  sync.runs(values, { out, count: 150_000 });
  expectSameBits(
    out.values,
    values.map((_, i) => [1, 2, 3][i] ?? (i < 150_000 ? 0 : 9)),
  );
  expectSameBits(
    out.starts,
    out.starts.map((_, i) => [0, 65_536, 131_072][i] ?? 150_000),
  );
});

test("a search names the element that is out of order", () => {
  const none = new Float32Array(0);
  expect(() => sync.searchSorted(Float32Array.of(1, 3, 2), none)).toThrow("sorted[2]: got 2");
  expect(() => sync.searchSorted(Float32Array.of(1, NaN, 2), none)).toThrow("sorted[2]: got 2");
  expect(() => sync.searchSorted(Float32Array.of(0, -0), none)).toThrow("sorted[1]");
  expect(() => sync.searchSorted(none, none, { sortedCount: Uint32Array.of(1) })).toThrow("sortedCount: got 1");
});

test("a short call that was kept does not serve another k, values where it had none, or a shorter runs", async () => {
  const words = Uint32Array.of(3, 0, 0, 7);
  const repeat = (call) => Array.from({ length: 20 }, call);
  repeat(() => sync.topK(words, 1));
  expect([...sync.topK(words, 2).keys]).toEqual([7, 3]);
  repeat(() => sync.compact(null, words));
  expect([...sync.compact(words, words).values]).toEqual([3, 7]);
  repeat(() => sync.runs(words));
  const out = { starts: new Uint32Array(5) };
  expect(await codeOf(() => sync.runs(words.subarray(1), { out }))).toBe("INVALID_ARGUMENT");
});

onEachBackend((compute) => {
  test("resident runs serve as segments, and as the sorted side of a search", async () => {
    using sorted = await compute().upload(Float32Array.of(2, 2, 5, 8, 8));
    using groups = await compute().runs(sorted);
    using ranks = await compute().searchSorted(groups.values, sorted, { sortedCount: groups.count });
    expect([...(await ranks.read())]).toEqual([0, 0, 1, 2, 2]);
    using firsts = await compute().topK(sorted, 1, { segments: groups.starts });
    expect([...new Int32Array(await firsts.indices.read())]).toEqual([0, 2, 3, -1, -1]);
  });
});
