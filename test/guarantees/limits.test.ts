import { type Compute, createCompute } from "samebits";
import { referenceBackend as reference } from "samebits/conformance";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { computeForTest, onEachBackend } from "../support/backends.ts";
import { codeOf, expectRightOr, expectSameBits } from "../support/expect.ts";
import { sharedDevice } from "../support/gpu.ts";
import { ARRAY_OPERATIONS, iota, OPERATIONS, randomWords, sample } from "../support/samples.ts";
import { shrinkLimits } from "../support/tampering.ts";

const BINDING_WORDS = 2 ** 18;
const TINY = {
  maxStorageBufferBindingSize: 4 * BINDING_WORDS,
  maxBufferSize: 8 * BINDING_WORDS,
  // A binding of words needs more workgroups than one row of these, even at 4096 words each.
  maxComputeWorkgroupsPerDimension: 61,
};
/** Past a binding and a buffer, and a multiple of neither. */
const TOO_MANY_WORDS = 2 * BINDING_WORDS + 4099;
const WORKS_IN_PIECES = ["map", "hash", "hashMany", "blit", "histogram", "scan", "reduce", "compact", "runs", "topK"];

describe("on a device with tiny limits", () => {
  let excesses: string[];
  let gpu: Compute;
  let auto: Compute;
  beforeAll(async () => {
    const device = await sharedDevice();
    excesses = shrinkLimits(device, TINY);
    gpu = await createCompute({ backend: "webgpu", device });
    auto = await createCompute({ device });
  });
  afterAll(() => {
    gpu.dispose();
    auto.dispose();
  });

  test.each(OPERATIONS)("%s works past one row of workgroups", async (operation) => {
    const { on, expected } = await sample(operation, BINDING_WORDS / 2 + 1);
    expectSameBits(await on(gpu), expected);
    expect(excesses.splice(0)).toEqual([]);
  });

  test.each(OPERATIONS)("%s past one buffer works in pieces or says TOO_LARGE, and auto works", async (operation) => {
    const { on, expected } = await sample(operation, TOO_MANY_WORDS);
    await expectRightOr(WORKS_IN_PIECES.includes(operation) ? [] : ["TOO_LARGE"], on(gpu), expected);
    await expectRightOr(ARRAY_OPERATIONS.includes(operation) ? [] : ["TOO_LARGE"], on(auto), expected);
    expect(await gpu.reduce(iota(5))).toBe(10);
    expect(excesses.splice(0)).toEqual([]);
  });

  test("a compaction whose flags are wider than its values works in pieces", async () => {
    const flags = randomWords(TOO_MANY_WORDS).map((word) => word & 1);
    const values = Uint8Array.from(randomWords(TOO_MANY_WORDS, 2));
    expectSameBits(await gpu.compact(values, flags), await reference.compact(values, flags));
  });

  test("a resident array past one buffer is refused", async () => {
    expect(await codeOf(gpu.alloc(Uint32Array, TOO_MANY_WORDS))).toBe("TOO_LARGE");
    expect(excesses.splice(0)).toEqual([]);
  });
});

onEachBackend((compute) => {
  test.each([
    ["an array of a terabyte", () => compute().alloc(Float64Array, 2 ** 37)],
    ["a histogram of 2^32 values", () => compute().histogram(new Uint8Array(2 ** 32), { bins: 2 })],
    ["a scatter into 32 GiB", () => compute().scatter(new Float64Array(1), iota(1), { length: 2 ** 32 - 1 })],
    [
      "a table of 2^48 positions",
      () => {
        const rules = { ranges: iota(0), ruleIds: iota(0), stringIds: iota(0) };
        return compute().scatterMatches(iota(0), rules, { ruleCount: 2 ** 10, maxStrings: 256, maxPositions: 2 ** 30 });
      },
    ],
  ])("%s is refused, and the next call works", async (_, call) => {
    expect(["TOO_LARGE", "OUT_OF_MEMORY"]).toContain(await codeOf(call));
    expect(await compute().reduce(iota(5))).toBe(10);
  });
});

test("WASM works on arrays that lie past 2 GiB of its memory", async () => {
  const compute = await computeForTest({ backend: "wasm", threads: 2 });
  await Promise.all([compute.alloc(Uint8Array, 2 ** 30), compute.alloc(Uint8Array, 2 ** 30)]);
  for (const operation of OPERATIONS) {
    const { on, expected } = await sample(operation, 100_003);
    expectSameBits(await on(compute), expected, operation);
  }
  const keys = randomWords(100_003);
  const sorted = await compute.radixSort(await compute.upload(keys));
  expectSameBits(await sorted.keys.read(), (await reference.radixSort(keys)).keys);
});
