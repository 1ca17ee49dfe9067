import { readFileSync } from "node:fs";
import { blake3 } from "@noble/hashes/blake3.js";
import { referenceBackend } from "samebits/conformance";
import { describe, expect, test } from "vitest";
import { onEachBackend } from "../support/backends.ts";
import { expectSameBits } from "../support/expect.ts";
import { iota, randomBytes } from "../support/samples.ts";

/** The path of test_vectors.json from the BLAKE3 repository, which is not part of this one. */
const OFFICIAL_VECTORS = process.env.BLAKE3_VECTORS;
const LONGEST = 20_000;
const message = randomBytes(LONGEST);
const running = blake3.create();
const digests = Array.from({ length: LONGEST + 1 }, (_, length) => {
  const digest = running.clone().digest();
  running.update(message.subarray(length, length + 1));
  return digest;
});

/** A software GPU takes every nth length; a prime n reaches every position in a block. */
function blake3Tests(backend, { singleStep, batchStep }) {
  const lengths = (step) => [...iota(LONGEST + 1)].filter((length) => length % step === 0);

  test(`hash agrees with @noble/hashes on lengths 0 to ${LONGEST} in steps of ${singleStep}`, async () => {
    for (const length of lengths(singleStep)) {
      expectSameBits(await backend().hash(message.subarray(0, length)), digests[length], `${length} bytes`);
    }
  });

  test(`hashMany agrees with it in steps of ${batchStep}`, async () => {
    const batch = await backend().hashMany(lengths(batchStep).map((length) => message.subarray(0, length)));
    for (const [i, length] of lengths(batchStep).entries()) {
      expectSameBits(batch.subarray(32 * i, 32 * i + 32), digests[length], `${length} bytes`);
    }
  });

  test("keyed and derive-key hashes with long output agree with it", async () => {
    const key = randomBytes(32, 2);
    const context = new TextEncoder().encode("a context");
    expectSameBits(await backend().hash(message, { key, length: 200 }), blake3(message, { key, dkLen: 200 }));
    expectSameBits(await backend().hash(message, { context: "a context" }), blake3(message, { context }));
  });

  test.runIf(OFFICIAL_VECTORS)("the official vectors hold in all three modes", async () => {
    const { key, context_string, cases } = JSON.parse(readFileSync(OFFICIAL_VECTORS, "utf8"));
    const modes = {
      hash: {},
      keyed_hash: { key: new TextEncoder().encode(key) },
      derive_key: { context: context_string },
    };
    expect(cases.length).toBeGreaterThan(30);
    for (const vector of cases) {
      const input = Uint8Array.from(iota(vector.input_len), (i) => i % 251);
      for (const [mode, options] of Object.entries(modes)) {
        const length = vector[mode].length / 2;
        expect(await backend().hash(input, { ...options, length, encoding: "hex" })).toBe(vector[mode]);
        expect(await backend().hash(input, { ...options, encoding: "hex" })).toBe(vector[mode].slice(0, 64));
      }
    }
  });
}

describe("the reference", () => blake3Tests(() => referenceBackend, { singleStep: 1, batchStep: 97 }));
onEachBackend((compute, backend) =>
  blake3Tests(compute, backend === "wasm" ? { singleStep: 1, batchStep: 1 } : { singleStep: 97, batchStep: 7 }),
);
