import { readFileSync } from "node:fs";
import { digestOf } from "@samebits/conformance";
import { conformanceCases, failuresOf, referenceBackend as reference, runConformance } from "samebits/conformance";
import { describe, expect, test } from "vitest";
import { computeForTest } from "../support/backends.ts";
import { codeOf, expectPassed } from "../support/expect.ts";

const flushed = (array) =>
  array instanceof Float32Array ? array.map((x) => (Math.abs(x) < 2 ** -126 ? 0 * x : x)) : array;

/** Each is the reference with one fault that real kernels have had, and the start of a failure that it must cause. */
const BROKEN = {
  "an unstable sort": {
    caught: /f32 pairs, length \d+: typed: result\.values\[\d+\]: expected \d+/,
    async radixSort(keys, options) {
      const sorted = await reference.radixSort(keys, options);
      const tie = sorted.keys.findIndex((key, i) => key === sorted.keys[i + 1]);
      if (tie >= 0) sorted.values?.subarray(tie, tie + 2).reverse();
      return sorted;
    },
  },
  "a dropped tail": {
    caught: /u32 sum, length 257: typed: result\.values\[256\]/,
    async scan(values, options) {
      const result = await reference.scan(values, options);
      result.values.fill(0, values.length & ~255);
      return result;
    },
  },
  "a flushed subnormal": {
    caught: /min of subnormals: typed: result: expected -1\.\d+e-38, got -0/,
    reduce: (values, options) => reference.reduce(flushed(values), options),
  },
  "a float sum in doubles": {
    caught: /every exponent, cancelling: typed: result: expected 0, got/,
    async reduce(values, options) {
      const exact = await reference.reduce(values, options);
      const plainSum = values instanceof Float32Array && Object.keys(options).length === 0;
      return plainSum ? Math.fround(values.reduce((sum, x) => sum + x, 0)) : exact;
    },
  },
  "a NaN whose payload is lost": {
    caught: /bad index past the count: typed: result\[\d+\]: expected NaN \(0x/,
    gather: async (...args) => (await reference.gather(...args)).map((x) => (Number.isNaN(x) ? Number.NaN : x)),
  },
  "a changed input": {
    caught: /input, with 0 canaries before it, was changed/,
    histogram: (values, options) => reference.histogram(values, options).finally(() => values.fill?.(0)),
  },
  "a bad argument that is let through": {
    caught: /refuses a record of 65 words: typed: refusal: expected "INVALID_ARGUMENT", got "a result"/,
    blit: (source, options) =>
      reference.blit(source, { ...options, recordWords: Math.min(64, options.recordWords ?? 64) }),
  },
  "a throw": {
    caught: /typed: out of order/,
    compact: () => Promise.reject(new Error("out of order")),
  },
};

describe("the suite catches", () => {
  test.each(Object.keys(BROKEN))("%s", async (name) => {
    const { caught, ...backend } = BROKEN[name];
    const receipt = await runConformance(backend, { operations: Object.keys(backend), tier: "quick" });
    expect(receipt.passed).toBe(false);
    expect(failuresOf(receipt)).toContainEqual(expect.stringMatching(caught));
  });

  test("a hang, after which it stops calling", async () => {
    const receipt = await runConformance(
      { hash: () => new Promise(() => {}) },
      { operations: ["hash"], timeoutMs: 20 },
    );
    expect(receipt.passed).toBe(false);
    expect(receipt.cases[0].failure).toMatch(/no answer/);
    expect(new Set(receipt.cases.slice(1).map(({ verdict }) => verdict))).toEqual(new Set(["skipped"]));
  });

  test("a write past the end of `out`", async () => {
    const compute = await computeForTest({ backend: "wasm", threads: 1 });
    async function gather(values, indices, options) {
      const { out } = options;
      if (ArrayBuffer.isView(out)) new Uint8Array(out.buffer)[out.byteOffset + out.byteLength] = 0;
      return compute.gather(values, indices, options);
    }
    const receipt = await runConformance({ ...compute, gather }, { operations: ["gather"], tier: "quick" });
    expect(failuresOf(receipt)).toContainEqual(expect.stringMatching(/views: canary after out/));
  });

  test("a prepared operation that ignores its count", async () => {
    const compute = await computeForTest({ backend: "wasm", threads: 1 });
    async function radixSort(...args) {
      const prepared = await compute.prepare.radixSort(...args);
      return {
        result: prepared.result,
        status: prepared.status,
        run: () => prepared.run(),
        dispose: () => prepared.dispose(),
      };
    }
    const backend = { ...compute, prepare: { radixSort } };
    const receipt = await runConformance(backend, { operations: ["radixSort"], tier: "quick" });
    expect(failuresOf(receipt)).toContainEqual(expect.stringMatching(/and a count: prepared: result\.keys\[\d+\]/));
  });
});

describe("a receipt", () => {
  const scanReceipt = (backend, seed) => runConformance(backend, { operations: ["scan"], tier: "quick", seed });
  const digests = (receipt) => receipt.cases.map(({ input, output }) => [input, output]);

  test("passes for the reference, which refuses what the cases say must be refused", async () => {
    expectPassed(await runConformance(reference, { filter: ({ tier, refusal }) => tier === "quick" || !!refusal }));
  });

  test("is plain JSON that names the library's version and the runtime", async () => {
    const receipt = await scanReceipt(reference);
    const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
    expect(JSON.parse(JSON.stringify(receipt))).toStrictEqual(receipt);
    expect(receipt).toMatchObject({ format: 1, version, runtime: expect.stringContaining(process.versions.node) });
  });

  test("has the same digests on every backend, and others for another seed", async () => {
    const expected = digests(await scanReceipt(reference, 7));
    expect(digests(await scanReceipt(await computeForTest({ backend: "wasm" }), 7))).toEqual(expected);
    expect(digests(await scanReceipt(reference, 8))).not.toEqual(expected);
  });

  test("tells array types and bigints apart, but not functions, whose text a minifier changes", async () => {
    const values = [{ as: Float64Array }, { as: BigInt64Array }, {}, 1n, 1, 2n ** 60n, 2n ** 60n + 1n];
    expect(new Set(await Promise.all(values.map(digestOf))).size).toBe(values.length);
    expect(await digestOf([(row) => row])).toBe(await digestOf([(r) => r]));
  });

  test("does not pass when no case ran", async () => {
    expect((await runConformance(reference, { operations: [] })).passed).toBe(false);
  });
});

test("case names are unique, since they seed the inputs", () => {
  const names = conformanceCases("large").map(({ operation, name }) => `${operation} ${name}`);
  expect(names.filter((name, i) => names.indexOf(name) !== i)).toEqual([]);
});

test("an unknown operation or tier is refused", async () => {
  expect(await codeOf(runConformance(reference, { operations: ["sort"] }))).toBe("INVALID_ARGUMENT");
  expect(await codeOf(runConformance(reference, { tier: "huge" }))).toBe("INVALID_ARGUMENT");
});

test("a run reports progress, and stops with the reason of its signal", async () => {
  const controller = new AbortController();
  const reported = [];
  const onProgress = ({ done }) => reported.push(done) === 3 && controller.abort("enough");
  await expect(runConformance(reference, { signal: controller.signal, onProgress })).rejects.toBe("enough");
  expect(reported).toEqual([1, 2, 3]);
});
