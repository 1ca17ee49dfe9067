import { readFileSync } from "node:fs";
import { blake3 } from "@noble/hashes/blake3.js";
import { referenceBackend } from "samebits/conformance";
import { describe, expect, test } from "vitest";
import { onEachBackend, onWasm } from "../support/backends.ts";
import { expectSameBits } from "../support/expect.ts";
import { nativeDigest } from "../support/native-blake3.ts";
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

async function hashInSubtrees(backend, bytes, pieceBytes, mode, format = {}) {
  const values = new Uint8Array(32 * Math.ceil(bytes.length / pieceBytes));
  for (const piece of iota(values.length / 32).reverse()) {
    const offset = piece * pieceBytes;
    values.set(await backend.hashSubtree(bytes.subarray(offset, offset + pieceBytes), { ...mode, offset }), 32 * piece);
  }
  return backend.mergeSubtrees(values, { ...mode, ...format });
}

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

  test("subtrees of any size, hashed last to first, merge into its digest", async () => {
    const key = randomBytes(32, 3);
    for (const pieceBytes of [1024, 4096, 16_384]) {
      expectSameBits(await hashInSubtrees(backend(), message, pieceBytes, { key }), blake3(message, { key }));
    }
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
        for (const pieceBytes of [1024, 2048, 16_384].filter((bytes) => bytes < input.length)) {
          const merged = await hashInSubtrees(backend(), input, pieceBytes, options, { length, encoding: "hex" });
          expect(merged).toBe(vector[mode]);
        }
      }
    }
  });
}

describe("the reference", () => blake3Tests(() => referenceBackend, { singleStep: 1, batchStep: 97 }));
onEachBackend((compute, backend) =>
  blake3Tests(compute, backend === "wasm" ? { singleStep: 1, batchStep: 1 } : { singleStep: 97, batchStep: 7 }),
);

onWasm((compute) => {
  test("large subtrees, from bytes and from streams, merge into the digest of native BLAKE3", async () => {
    const bytes = randomBytes(21_000_003);
    const fromBlobs = {
      ...compute(),
      hashSubtree: (piece, options) => compute().hashSubtree(new Blob([piece]), options),
    };
    for (const backend of [compute(), fromBlobs]) {
      expect(await hashInSubtrees(backend, bytes, 2 ** 23, {}, { encoding: "hex" })).toBe(await nativeDigest([bytes]));
    }
  });
});
