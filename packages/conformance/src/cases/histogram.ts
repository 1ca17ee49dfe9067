import type { IntegerArray } from "@samebits/core";
import type { Constructor } from "../arrays.ts";
import { type Case, CaseList, FEW, MILLIONS, SEVERAL_TILES, THREADED, type Typical } from "./case.ts";
import { countsUpTo, drawn, floats, noise, ordinaryFloats, specials, words, wordsBelow } from "./data.ts";
import { addEdgeCases } from "./histogram-edges.ts";

const INTEGER_ARRAYS: readonly Constructor<IntegerArray>[] = [
  Uint8Array,
  Uint8ClampedArray,
  Int8Array,
  Uint16Array,
  Int16Array,
  Uint32Array,
  Int32Array,
];

export function histogramCases(): Case[] {
  const list = new CaseList("histogram");
  addEdgeCases(list);
  list.sweep("256 bins", (random, length) => [wordsBelow(random, length, 300), { bins: 256 }]);
  for (const type of INTEGER_ARRAYS) {
    list.essential(`${type.name} in bins`, (random) => {
      const values = noise(random, type, SEVERAL_TILES);
      for (let i = 0; i < values.length; i += 2) values[i] = random.below(260) - 30;
      return [values, { bins: 200 }];
    });
    list.add(`${type.name} between edges`, (random) => {
      const pool = noise(random, type, 60);
      const rising = [...new Set(pool.subarray(0, 20))].sort((a, b) => a - b);
      const edges = new type(rising.length);
      edges.set(rising);
      return [drawn(random, pool, SEVERAL_TILES), { edges }];
    });
  }
  // To each side of what 16 and 32 KiB of workgroup memory hold, and of 16-bit values.
  for (const bins of [1, 2, 255, 257, 4095, 4096, 4097, 8192, 8193, 65_537]) {
    list.add(
      `${bins} bins`,
      (random) => [wordsBelow(random, SEVERAL_TILES, bins + 2), { bins }],
      bins > 65_536 ? "quick" : "standard",
    );
  }
  list.add("more bins than a signed byte has", (random) => [noise(random, Int8Array, FEW), { bins: 1000 }]);
  list.add("more bins than a signed short has", (random) => [noise(random, Int16Array, FEW), { bins: 70_000 }]);
  list.add("the most bins", (random) => [wordsBelow(random, THREADED, 2 ** 25 + 999), { bins: 2 ** 25 }], "large");
  for (const type of [BigUint64Array, BigInt64Array]) {
    const pool = type.from([0n, 1n, 2n, 3n, -1n, 2n ** 31n, 2n ** 32n - 1n, 2n ** 32n, 2n ** 32n + 1n]);
    list.add(`${type.name} in bins`, (random) => [drawn(random, pool, SEVERAL_TILES), { bins: 3 }]);
  }
  list.add("all equal", () => [new Uint8Array(4 * THREADED).fill(7), { bins: 256 }]);
  list.add("all outside", () => [new Int32Array(THREADED).fill(-1), { bins: 16 }]);
  list.add("skewed", (random) => [drawn(random, wordsBelow(random, 99, 20_000), THREADED, true), { bins: 20_000 }]);
  list.add("sorted", (random) => [wordsBelow(random, THREADED, 1000).sort(), { bins: 1000 }]);
  const floatEdges = {
    "infinite edges": [-Infinity, -1, 1, Infinity],
    "an edge at +0": [-1, 0, 1],
    "a first edge at −0": [-0, 1],
    "a first edge at +0": [0, 1],
    "a last edge at −0": [-1, -0],
    "the edges +0 and −0": [-1, 0, -0, 1],
    "a repeated last edge": [-1, 1, 1],
    "subnormal edges": [-(2 ** -149), 0, 2 ** -149, 2 ** -126],
  };
  for (const [name, edges] of Object.entries(floatEdges)) {
    list.add(
      `special floats, ${name}`,
      (random) => [specials(random, Float32Array, FEW), { edges: Float32Array.from(edges) }],
      "quick",
    );
  }
  list.add("more edges than workgroup memory holds", (random) => [
    ordinaryFloats(random, FEW),
    { edges: floats(SEVERAL_TILES, (i) => i / 64 - 70) },
  ]);
  for (const count of countsUpTo(SEVERAL_TILES)) {
    list.add(`bytes, count ${count}`, (random) => [noise(random, Uint8Array, SEVERAL_TILES), { bins: 99, count }]);
  }
  list.essential("edges with a count", (random) => [
    ordinaryFloats(random, SEVERAL_TILES),
    { edges: Float32Array.of(-9, -1, 0.5, 30), count: 4099 },
  ]);
  list.sizes("bytes", [300_007, 4 * MILLIONS], (random, length) => [noise(random, Uint8Array, length), { bins: 256 }]);
  list.sizes("many bins", [THREADED, MILLIONS], (random, n) => [wordsBelow(random, n, 100_100), { bins: 100_000 }]);
  // Enough for a GPU to count in four bits, with neighbouring bins that fill those again and again.
  list.sizes("busy bins among many", [600_011, MILLIONS], (random, n) => [
    words(n, (i) => (i % 4 === 0 ? random.below(9100) : 7000 + random.below(2003))),
    { bins: 9003 },
  ]);
  list.sizes("float edges", [THREADED, MILLIONS], (random, length) => [
    ordinaryFloats(random, length),
    { edges: floats(17, (i) => i - 8) },
  ]);
  const values = new Float32Array(8);
  list.faults("edges that fall by less than the values' step", () => [
    values,
    { edges: Float64Array.of(0, 1 + 2 ** -52, 1) },
  ]);
  list.faults("edges that fall by less than a double's step", () => [
    values,
    { edges: BigInt64Array.of(2n ** 60n + 1n, 2n ** 60n) },
  ]);
  list.faults("a NaN edge", () => [values, { edges: new Float32Array(Uint32Array.of(0, 0x7fc00000).buffer) }]);
  list.faults("falling edges", () => [new Int32Array(8), { edges: Int32Array.of(1, -1) }]);
  list.refuses({
    "floats in bins": [values, { bins: 4 }],
    "no bins": [new Uint32Array(8), { bins: 0 }],
    "too many bins": [new Uint32Array(8), { bins: 2 ** 25 + 1 }],
    "neither bins nor edges": [new Uint32Array(8), {}],
    "both bins and edges": [new Uint32Array(8), { bins: 1, edges: Uint32Array.of(0, 1) }],
    "one edge": [values, { edges: Float32Array.of(0) }],
    "a range without bins": [values, { range: [0, 1] }],
    "a range with edges": [values, { range: [0, 1], edges: Uint32Array.of(0, 1) }],
    "a range that falls": [values, { bins: 4, range: [1, 0] }],
    "an infinite range": [values, { bins: 4, range: [0, Infinity] }],
    "a range too wide for a double": [values, { bins: 4, range: [-1e308, 1e308] }],
    "a range of three": [values, { bins: 4, range: [0, 1, 2] }],
    "a range of bigints": [values, { bins: 4, range: [0n, 1n] }],
  });
  return list.cases;
}

export const typicalHistogram: Typical<"histogram"> = (random, n) => [wordsBelow(random, n, 300), { bins: 256 }];
