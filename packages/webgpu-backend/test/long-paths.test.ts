// Paths that conformance reaches only in its large tier, which is too slow for a software adapter.
import { knownAnswers } from "@samebits/conformance/known-answers";
import { computeOn } from "@samebits/core";
import { Random, runConformance } from "samebits/conformance";
import { createWasm } from "samebits/wasm";
import { expect, onTestFinished, test } from "vitest";
import { expectPassed, expectSameBits } from "../../../test/support/expect.ts";
import { sharedDevice, sharedGpu } from "../../../test/support/gpu.ts";
import { createWebGpuRouter, type Variant } from "../src/index.ts";
import { MAX_MERGED_SORT, MAX_SMALL_SORT } from "../src/tuning.ts";

const wasm = await createWasm({ threads: 1 });

function noise(length: number, mask = -1): Uint32Array {
  const random = new Random(length);
  return new Uint32Array(length).map(() => random.word() & mask);
}

async function forced(variant: Variant) {
  const router = await createWebGpuRouter({ knownAnswers, device: await sharedDevice(), variant });
  const compute = computeOn(router);
  onTestFinished(() => compute.dispose());
  return { compute, engine: router.engine };
}

test.each([
  ["looks back", { tiles: "large" }],
  ["totals silent tiles itself", { tiles: "large", ranking: "repaired" }],
] as const)("a single-pass scan that %s is right", async (_, variant) => {
  const { compute } = await forced(variant);
  const filter = ({ name }) => /^u32 sum.*length (0|1|8191|8193|16384|16385)$/.test(name);
  expectPassed(await runConformance(compute, { operations: ["scan"], filter }));
  // More tiles than one window of the look-back.
  const values = noise(600_001);
  expectSameBits(await compute.scan(values, { overflow: "wrap" }), wasm.sync.scan(values, { overflow: "wrap" }));
  const overflowing = new Uint32Array(values.length).fill(2 ** 31, 20_001);
  await expect(compute.scan(overflowing)).rejects.toThrow("index 20003 of");
  const floats = new Float32Array(values.buffer);
  const options = { op: "min", inclusive: true } as const;
  expectSameBits(await compute.scan(floats, options), wasm.sync.scan(floats, options));
});

test.each([undefined, "top"] as const)(
  "spans of several turns, in several bands, add up: digits %s",
  async (digits) => {
    const { compute, engine } = await forced({ tiles: "small", digits });
    const { sort } = engine.tuning;
    engine.tuning = { ...engine.tuning, sort: { ...sort, spans: 40, tilesAtOnce: 3, movers: () => 1 } };
    const { threads, items } = sort.small.tiles.keys;
    const keys = new Int32Array(noise(300 * threads * items, 0xfffff)).map((key) => key - 400_000);
    expectSameBits(await compute.radixSort(keys), wasm.sync.radixSort(keys));
  },
);

test("a tile that fills the stage is written before its range is split there", async () => {
  const { compute, engine } = await forced({ tiles: "large", ranking: "bitmask" });
  const { sort } = engine.tuning;
  const large = { ...sort.large, tiles: { ...sort.large.tiles, pairs: { threads: 256, items: 13 } } };
  engine.tuning = { ...engine.tuning, sort: { ...sort, large } };
  const keys = noise(5000);
  const options = { segments: Uint32Array.of(0, keys.length), indices: true } as const;
  expectSameBits(await compute.radixSort(keys, options), wasm.sync.radixSort(keys, options));
});

test("tiles of a single digit, among others, keep their order", async () => {
  const { compute } = await forced({ tiles: "large" });
  const keys = noise(70_001, 0xff0000ff).fill(0x01020304, 9000, 50_000);
  const options = { values: noise(keys.length) };
  expectSameBits(await compute.radixSort(keys, options), wasm.sync.radixSort(keys, options));
  expectSameBits(await compute.radixSort(keys), wasm.sync.radixSort(keys));
});

test("a prepared sort is right on each side of the counts at which it changes method", async () => {
  const compute = await sharedGpu();
  const keys = new Float32Array(noise(MAX_SMALL_SORT + 2).buffer);
  const options = { indices: true, order: "descending" } as const;
  using resident = await compute.upload(keys);
  using sort = await compute.prepare.radixSort(resident, options);
  // Rising, so that what lies past each count is still zero.
  for (const count of [0, MAX_MERGED_SORT, MAX_MERGED_SORT + 1, MAX_SMALL_SORT, MAX_SMALL_SORT + 1]) {
    await sort.run({ count });
    const result = { keys: await sort.result.keys.read(), indices: await sort.result.indices.read() };
    expectSameBits(result, wasm.sync.radixSort(keys, { ...options, count }));
  }
  expect(await sort.status.read()).toEqual(Uint32Array.of(0));
});
