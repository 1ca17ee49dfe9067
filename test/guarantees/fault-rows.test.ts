import { expect, test } from "vitest";
import { onEachBackend, onWasm } from "../support/backends.ts";
import { iota } from "../support/samples.ts";

/** Several tiles on a GPU. */
const ROWS = 9000;
const NONE = 0xffffffff;

/** The array, with `value` in the row that must be named, and in a later one. */
function spoilt(array, value, row = 7001) {
  return array.fill(value, row, row + 1).fill(value, row + 1500, row + 1501);
}
const zeros = (type = Uint32Array, rows = ROWS) => new type(rows);
const ones = (type = Uint32Array, rows = ROWS) => zeros(type, rows).fill(1);
const thirds = () => iota(ROWS).map((row) => row / 3);
/** Segment 0 is empty, and the others have three rows. */
const segments = Uint32Array.of(0, ...iota(ROWS / 3 + 1).map((segment) => 3 * segment));
const rules = { ranges: Uint32Array.of(0, 1, 1, 1), ruleIds: Uint32Array.of(0, 5), stringIds: zeros(Uint32Array, 2) };
const matching = { ruleCount: 1, maxStrings: 1, maxPositions: 1, maxHits: 3 };
/** Pattern 1 has more entries than WASM takes at a time, and a bad one among the first. */
const longRules = {
  ranges: Uint32Array.of(0, 1, 0, 70_000),
  ruleIds: spoilt(zeros(Uint32Array, 70_000), 9),
  stringIds: zeros(Uint32Array, 70_000),
};
const lookUp = (index, { table }) => table.at(index);
const threeEntries = { tables: { table: iota(3) } };
const readsIfNotOne = (x, { table }) => x.div(x).eq(1).select(x, table.at(3));

const CALLS = [
  ["indices[7001]", "gather", iota(6), spoilt(zeros().fill(NONE, 9, 11), 3), { width: 2 }],
  ["indices[7001]", "scatter", ones(), spoilt(zeros(Int32Array), -2), { length: 4 }],
  ["keys[7001]", "countingSort", spoilt(zeros().fill(NONE, 9, 11), 4), { bins: 4 }],
  ["keys[7001]", "reduceByKey", ones(), spoilt(zeros(Int8Array), -1), { bins: 256, ops: ["size"] }],
  ["keys[7001]", "reduceByKey", ones(), spoilt(zeros(BigInt64Array), 2n ** 32n), { bins: 4, ops: ["max"] }],
  ["sorted[7001]", "searchSorted", spoilt(iota(ROWS), 5), iota(1)],
  ["edges[7001]", "histogram", iota(3), { edges: spoilt(iota(ROWS), 5) }],
  ["segments[7001]", "reduce", ones(), { segments: spoilt(iota(ROWS + 1), 5) }],
  ["segments[7001]", "reduce", ones(), { segments: iota(ROWS + 1).fill(ROWS + 1, 7001) }],
  ["segments[2]", "reduce", ones(), { segments: iota(3) }],
  ["offsets[2]", "hashMany", zeros(Uint8Array), { offsets: Uint32Array.of(0, 5, 4, 3) }],
  ["geometry.indices[4]", "buildBvh", { positions: zeros(Float32Array, 9), indices: Uint32Array.of(0, 1, 2, 0, 3, 3) }],
  ["match 1", "scatterMatches", Uint32Array.of(0, 0, 1, 0, 0, 9, 5, 0), rules, matching],
  ["row 7001, fn reads", "map", spoilt(zeros(), 3), lookUp, threeEntries],
  ["row 7001, fn divides", "map", spoilt(ones(), 0), (divisor) => divisor.div(divisor)],
  ["row 7001, fn divides", "map", spoilt(ones(), 0), (x, { table }) => table.at(x.constant(2).div(x)), threeEntries],
  ["row 7001, fn divides", "map", spoilt(ones(), 0), readsIfNotOne, threeEntries],
  ["index 0 of the result", "reduce", spoilt(ones(), NONE)],
  ["index 7001 of the result", "scan", spoilt(ones(), NONE), { inclusive: true }],
  ["index 7002 of the result", "scan", spoilt(ones(), NONE)],
  ["index 9000 of the result", "scan", spoilt(ones(), NONE, ROWS - 1)],
  ["index 9000 of the result", "scan", spoilt(zeros(), NONE), { segments }],
  ["index 2334 of the result", "reduce", spoilt(ones(), NONE), { segments }],
  ["index 2334 of the result", "reduce", spoilt(ones(Int32Array), 2 ** 31 - 1), { segments }],
  ["index 2333 of the result", "scatter", spoilt(ones(), NONE), thirds(), { length: ROWS, combine: "sum" }],
  ["index 2333 of the result", "reduceByKey", spoilt(ones(), NONE), thirds(), { bins: ROWS, ops: ["sum"] }],
];

onEachBackend((compute, backend) => {
  async function uploaded(value) {
    if (ArrayBuffer.isView(value)) return compute().upload(value);
    if (value.constructor !== Object) return value;
    const entries = Object.entries(value).map(async ([name, field]) => [name, await uploaded(field)]);
    return Object.fromEntries(await Promise.all(entries));
  }
  const read = (result) => (result.read ? result : (result.nodes ?? Object.values(result)[0])).read();

  test.each(CALLS)("%s is named by %s", async (named, operation, ...args) => {
    await expect(
      compute()
        [operation](...args)
        .then(read),
    ).rejects.toThrow(named);
    const resident = await Promise.all(args.map(uploaded));
    await expect(read(await compute()[operation](...resident))).rejects.toThrow(named);
    using prepared = await compute().prepare[operation](...resident);
    await prepared.run();
    await expect(read(prepared.result)).rejects.toThrow(named);
    if (backend !== "webgpu") return;
    using recorded = await compute().prepare[operation](...resident);
    const encoder = compute().device.createCommandEncoder();
    recorded.record(encoder);
    compute().device.queue.submit([encoder.finish()]);
    await expect(read(recorded.result)).rejects.toThrow(named);
  });

  test.each([
    ["one with very many hits", 1, Uint32Array.of(0, 0, 1, 0, 1, 0, 1, 0), longRules, 80_000],
    ["the first to pass maxHits, before a worse one", 0, Uint32Array.of(0, 0, 1, 0, 0, 9, 5, 0), rules, 0],
  ])("the faulty match that is named may be %s", async (_, match, matches, tables, maxHits) => {
    const result = await compute().scatterMatches(await uploaded(matches), tables, { ...matching, maxHits });
    await expect(read(result)).rejects.toThrow(`match ${match} `);
  });

  test("queries inherit a missing vertex from the build", async () => {
    const mesh = await uploaded({ positions: zeros(Float32Array, 9), indices: Uint32Array.of(0, 1, 3) });
    using bvh = await compute().buildBvh(mesh);
    await expect(compute().raycast(bvh, mesh, ones(Float32Array, 8))).rejects.toThrow("geometry.indices[2]");
    await expect(read(await compute().overlaps(bvh, mesh, { maxPairs: 1 }))).rejects.toThrow("geometry.indices[2]");
  });

  test("a fault that a call inherits is named, and not those that follow from it", async () => {
    using divisors = await compute().gather(await uploaded(ones()), await uploaded(Uint32Array.of(0, ROWS)));
    using sums = await compute().reduce(divisors, { segments: divisors });
    divisors.dispose();
    await expect(sums.read()).rejects.toThrow("indices[1]");
  });
});

onWasm((compute) => {
  test("a message shows the sign of a zero", async () => {
    await expect(compute().searchSorted(Float32Array.of(0, -0), Float32Array.of(1))).rejects.toThrow("got -0,");
  });

  test("a call that runs in pieces counts rows from its start", async () => {
    const rows = 3_000_000;
    const { map, scan } = compute();
    await expect(map(spoilt(ones(Uint32Array, rows), 0, 2_500_001), (x) => x.div(x))).rejects.toThrow("row 2500001,");
    for (const row of [2 ** 21 - 1, 2_500_001]) {
      const values = spoilt(ones(Uint32Array, rows), NONE, row);
      for (const out of [undefined, { values: zeros(Uint32Array, rows) }]) {
        await expect(scan(values, { out })).rejects.toThrow(`index ${row + 1} of`);
      }
    }
  });
});
