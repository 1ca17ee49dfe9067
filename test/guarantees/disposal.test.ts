// Disposing while calls are pending, and not disposing at all.
import { blake3 } from "@noble/hashes/blake3.js";
import { referenceBackend as reference } from "samebits/conformance";
import { expect, test } from "vitest";
import { computeForTest, onEachBackend } from "../support/backends.ts";
import { codeOf, expectSameBits } from "../support/expect.ts";
import { runProgram } from "../support/programs.ts";
import { iota, randomBytes, randomWords, sample } from "../support/samples.ts";

const MIB = 2 ** 20;
const hexOf = (bytes) => Buffer.from(blake3(bytes)).toString("hex");

/** Memory that was freed twice is handed out twice, and then two of these arrays are one. */
async function expectNothingFreedTwice(compute) {
  const arrays = await Promise.all(Array.from(iota(8), (i) => compute.upload(new Uint32Array(8).fill(i))));
  for (const [i, array] of arrays.entries()) expectSameBits(await array.read(), new Uint32Array(8).fill(i));
  for (const array of arrays) array.dispose();
}

onEachBackend((shared, backend) => {
  /** On WASM two threads and a large input keep a call pending, as a GPU does any call. */
  const slowCompute = () => (backend === "wasm" ? computeForTest({ backend, threads: 2 }) : shared());
  const slowBytes = backend === "wasm" ? 4 * MIB : 20_000;

  test("a hex digest whose out is disposed meanwhile is right, and frees it once", async () => {
    const compute = await slowCompute();
    const bytes = randomBytes(slowBytes);
    using data = await compute.upload(bytes);
    const out = await compute.alloc(Uint8Array, 32);
    const digest = compute.hash(data, { encoding: "hex", out });
    out.dispose();
    expect(await digest).toBe(hexOf(bytes));
    await expectNothingFreedTwice(compute);
  });

  test("overlapping hex digests through one out are each their own", async () => {
    const compute = await slowCompute();
    const messages = [randomBytes(slowBytes, 1), randomBytes(slowBytes, 2)];
    using first = await compute.upload(messages[0]);
    using second = await compute.upload(messages[1]);
    using out = await compute.alloc(Uint8Array, 32);
    const digests = [first, second].map((data) => compute.hash(data, { encoding: "hex", out }));
    expect(await Promise.all(digests)).toEqual(messages.map(hexOf));
  });

  test("buildBvh and loadBvh finish when their nodes are disposed meanwhile", async () => {
    const compute = await slowCompute();
    const { call, expected } = await sample("buildBvh", slowBytes / 4);
    const nodes = await compute.alloc(Uint32Array, expected.nodes.length);
    const calls = [compute.buildBvh(call.args[0], { out: { nodes } }), nodes.read(), compute.loadBvh(nodes)];
    nodes.dispose();
    const [built, words, loaded] = await Promise.all(calls);
    expectSameBits(words, expected.nodes);
    expect(await codeOf(compute.refit(built))).toBe("DISPOSED");
    built.dispose();
    loaded.dispose();
  });

  test("disposing a prepared operation after its status, or twice, frees nothing twice", async () => {
    using values = await shared().upload(iota(4));
    const prepared = await shared().prepare.scan(values);
    prepared.status.dispose();
    using first = await shared().upload(Uint32Array.of(7));
    prepared.dispose();
    prepared.dispose();
    await expectNothingFreedTwice(shared());
    expectSameBits(await first.read(), Uint32Array.of(7));
  });

  test.each([
    ["sound", 1],
    ["faulty", 99],
  ])("disposing the start of a prepared chain changes nothing for a pending call on %s data", async (_, index) => {
    const compute = await slowCompute();
    const words = randomWords(slowBytes / 4);
    const positions = iota(words.length).fill(index === 1 ? 1 : words.length, 1, 2);
    using values = await compute.upload(words);
    using indices = await compute.upload(positions);
    const first = await compute.prepare.gather(values, indices);
    using second = await compute.prepare.scan(first.result, { op: "max", inclusive: true });
    const runs = [first.run(), second.run()];
    const sorting = compute.radixSort(second.result.values, { order: "descending" });
    first.dispose();
    await Promise.all([...runs, expectNothingFreedTwice(compute)]);
    using sorted = await sorting;
    if (index !== 1) return expect(await codeOf(sorted.keys.read())).toBe("INVALID_ARGUMENT");
    const maxima = (await reference.scan(words, { op: "max", inclusive: true })).values;
    expectSameBits(await sorted.keys.read(), maxima.reverse());
  });

  test("16,000 unawaited writes land in order", async () => {
    const length = 16_000;
    using array = await shared().alloc(Uint32Array, length);
    const writes = Array.from(iota(length), (i) => array.write(Uint32Array.of(i, 0).subarray(0, length - i), i));
    expectSameBits(await array.read(), iota(length));
    await Promise.all(writes);
  });
});

test("8 GB of dropped results on WASM are collected as they pile up, and live arrays are not", async () => {
  const { wrong, peakBytes } = await runProgram("drop-results", "results");
  expect(wrong).toBe(0);
  expect(peakBytes).toBeLessThan(1024 * MIB);
});

test.each(["wasm", "webgpu"])("dropped prepared operations on %s are collected", async (backend) => {
  const { wrong, peakBytes } = await runProgram("drop-results", "prepared", backend);
  expect(wrong).toBe(0);
  expect(peakBytes).toBeLessThan(1024 * MIB);
});
