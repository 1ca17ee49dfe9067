// Totals by key are held to BigInt arithmetic, to `Math`, and to the roundings that JavaScript itself does.
import { Random } from "samebits/conformance";
import { expect, test } from "vitest";
import { onEachBackend, onWasm } from "../support/backends.ts";

const ops = ["size", "sum", "min", "max"] as const;

function groupsOf(values, keys, bins) {
  const groups = Array.from({ length: bins }, () => []);
  for (const [i, key] of keys.entries()) groups[key].push(values[i]);
  return groups;
}

const sumOf = (group) => group.reduce((sum, value) => sum + BigInt(value), 0n);

onEachBackend((compute) => {
  test.for([1, 20, 900])("sums of whole doubles that spread over %i bits round as a BigInt does", async (spread) => {
    const random = new Random(spread);
    const keys = Uint32Array.from({ length: 2000 }, () => random.below(300));
    const whole = () => (random.word() * 2 ** 21 + random.below(2 ** 21) - 2 ** 52) * 2 ** random.below(spread);
    const values = Float64Array.from(keys, whole);
    const groups = groupsOf(values, keys, 301);
    const { size, sum, min, max } = await compute().reduceByKey(values, keys, { bins: 301, ops });
    expect([...size]).toEqual(groups.map((group) => group.length));
    expect([...sum]).toEqual(groups.map((group) => Number(sumOf(group))));
    expect([...min]).toEqual(groups.map((group) => Math.min(...group)));
    expect([...max]).toEqual(groups.map((group) => Math.max(...group)));
  });
});

onWasm((compute) => {
  test("a long sum keeps the last bit of a small term, after terms whose low bits all add up", async () => {
    const [large, small] = [2047 + 2 ** -26 - 2 ** -42, 2 ** -10 * (1.5 + 2 ** -52)];
    const values = new Float64Array(2 ** 20).fill(large).fill(-large, 2 ** 19);
    // The first terms suggest that the rest lie near 1.
    values.fill(1, 0, 512).fill(-1, -512);
    values[2 ** 16] = small;
    values[2 ** 19] = 0;
    const { sum } = await compute().reduceByKey(values, new Uint8Array(values.length), { bins: 1, ops: ["sum"] });
    expect(sum[0]).toBe(small);
  });

  test.for([50, 30_000, 2 ** 40])("the distinct values below %i are a Set's, in order", async (range) => {
    const random = new Random(range);
    const values = BigInt64Array.from({ length: 100_000 }, () => BigInt(Math.floor(random.fraction() * range) - 20));
    expect((await compute().distinct(values)).values).toEqual(BigInt64Array.from(new Set(values)).sort());
  });

  test("sums of 64-bit integers are a BigInt's, wrapped or rounded", async () => {
    const random = new Random(1);
    const keys = Uint32Array.from({ length: 2000 }, () => random.below(300));
    const values = new BigInt64Array(Uint32Array.from({ length: 4000 }, () => random.word()).buffer);
    const sums = groupsOf(values, keys, 300).map(sumOf);
    const sumWith = async (options) => [
      ...(await compute().reduceByKey(values, keys, { bins: 300, ops, ...options })).sum,
    ];
    expect(await sumWith({ overflow: "wrap" })).toEqual(sums.map((sum) => BigInt.asIntN(64, sum)));
    expect(await sumWith({ as: Float64Array })).toEqual(sums.map(Number));
  });

  test("a value is in the bin whose edges JavaScript says it lies between", async () => {
    const random = new Random(1);
    for (let turn = 0; turn < 200; turn++) {
      const type = random.pick([Int16Array, Int32Array, Float32Array, Float64Array]);
      const bins = 1 + random.below(200);
      const low = random.pick([0, -1, 1000, random.fraction()]);
      const width = random.pick([0.1, 1, 5, 1 / 3, 100 * random.fraction()]);
      const high = low + bins * width;
      const edges = Array.from({ length: bins }, (_, i) => low + i * ((high - low) / bins));
      // Some turns have only a few values on edges, so that most blocks of floats need no search.
      const oneIn = random.pick([2, 1000]);
      const near = () => low + (random.below(bins + 3) - 1 + (random.below(oneIn) ? random.fraction() : 0)) * width;
      const values = type.from({ length: 3000 }, near);
      const counts = new Uint32Array(bins);
      for (const value of values)
        if (low <= value && value <= high) counts[edges.findLastIndex((edge) => edge <= value)]++;
      const found = await compute().histogram(values, { bins, range: [low, high] });
      expect(found.counts.join(), `${type.name}, ${bins} bins from ${low} to ${high}`).toBe(counts.join());
    }
  });
});
