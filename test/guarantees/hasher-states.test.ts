import { readFileSync } from "node:fs";
import { blake3 } from "@noble/hashes/blake3.js";
import { expect, test } from "vitest";
import { computeForTest, onEachBackend } from "../support/backends.ts";
import { codeOf, expectSameBits } from "../support/expect.ts";
import { iota } from "../support/samples.ts";

const MESSAGE = Uint8Array.from(iota(30_000), (i) => i % 251);
const KEY = Uint8Array.from(iota(32));
/** Saved by version 0.1.0 after 5,200 bytes of MESSAGE under KEY. Never regenerate it: users hold such states. */
const VERSION_1 = Buffer.from(
  readFileSync(new URL("../fixtures/hasher-state-v1.hex", import.meta.url), "utf8").replace(/\s/g, ""),
  "hex",
);

async function savedAfter(compute, length, options) {
  const hasher = compute.createHasher(options);
  await hasher.update(MESSAGE.subarray(0, length));
  return hasher.save();
}

async function finish(compute, state) {
  const hasher = compute.createHasher({ state });
  await hasher.update(MESSAGE.subarray(hasher.bytesHashed));
  return hasher.digest();
}

onEachBackend((compute) => {
  test("a state of version 1 still resumes", async () => {
    expect(compute().createHasher({ state: VERSION_1 }).bytesHashed).toBe(5200);
    expectSameBits(await finish(compute(), VERSION_1), blake3(MESSAGE, { key: KEY }));
  });

  // Nothing, part of a chunk, and to each side of one chunk and of a full subtree.
  test.each([0, 1, 1023, 1024, 1025, 8191, 8192, 8193, 30_000])(
    "a state saved after %i bytes resumes",
    async (length) => {
      const state = await savedAfter(compute(), length, { context: "a context" });
      expectSameBits(await finish(compute(), state), blake3(MESSAGE, { context: Buffer.from("a context") }));
    },
  );

  test("a state truncated anywhere, extended, or altered in any byte is refused", async () => {
    const damaged = [...VERSION_1.keys()].flatMap((at) => [
      VERSION_1.subarray(0, at),
      VERSION_1.map((byte, i) => (i === at ? byte ^ 1 : byte)),
    ]);
    for (const state of [...damaged, Buffer.concat([VERSION_1, Buffer.of(0)])]) {
      expect(await codeOf(() => finish(compute(), state))).toBe("INVALID_ARGUMENT");
    }
  });

  test("after a failed update a hasher rejects, rather than hash what it did get", async () => {
    const hasher = compute().createHasher();
    await hasher.update("abc");
    expect(await codeOf(hasher.update(42))).toBe("INVALID_ARGUMENT");
    expect(await codeOf(hasher.digest())).toBe("INVALID_ARGUMENT");
    expect(await codeOf(hasher.save())).toBe("INVALID_ARGUMENT");
  });
});

test("a state is the same bytes on both backends, however the input was split", async () => {
  const hasher = (await computeForTest({ backend: "webgpu" })).createHasher({ key: KEY });
  for (let at = 0; at < 20_002; at += 10_001) {
    await hasher.update(MESSAGE.subarray(at, at + 10_001));
    await hasher.digest();
  }
  expectSameBits(
    await hasher.save(),
    await savedAfter(await computeForTest({ backend: "wasm" }), 20_002, { key: KEY }),
  );
});
