import { readFileSync } from "node:fs";
import { blake3 } from "@noble/hashes/blake3.js";
import { expect, test } from "vitest";
import { computeForTest, deviceForTest, onWasm } from "../support/backends.ts";
import { codeOf, expectSameBits } from "../support/expect.ts";
import { iota, randomBytes } from "../support/samples.ts";

const MESSAGE = Uint8Array.from(iota(30_000), (i) => i % 251);
const KEY = Uint8Array.from(iota(32));
/** Never regenerate these: users hold such states. */
const fixture = (name) =>
  Buffer.from(readFileSync(new URL(`../fixtures/${name}.hex`, import.meta.url), "utf8").replace(/\s/g, ""), "hex");
/** Saved after 5,200 bytes of MESSAGE under KEY. */
const VERSION_1 = fixture("hasher-state-v1");
/** Saved after "smile " and the first half of 😀. */
const VERSION_2 = fixture("hasher-state-v2");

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

onWasm((compute) => {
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
    const damaged = [VERSION_1, VERSION_2].flatMap((state) => [
      ...Array.from(state.keys(), (at) => state.subarray(0, at)),
      ...Array.from(state.keys(), (at) => state.map((byte, i) => (i === at ? byte ^ 1 : byte))),
      Buffer.concat([state, Buffer.of(0)]),
    ]);
    for (const state of damaged) {
      expect(await codeOf(() => finish(compute(), state))).toBe("INVALID_ARGUMENT");
    }
  });

  test("after a refused update a hasher rejects, and saves what it had before", async () => {
    const hasher = compute().createHasher();
    await hasher.update(MESSAGE.subarray(0, 5000));
    expect(await codeOf(hasher.update(42))).toBe("INVALID_ARGUMENT");
    expect(await codeOf(hasher.update("more"))).toBe("INVALID_ARGUMENT");
    expect(await codeOf(hasher.digest())).toBe("INVALID_ARGUMENT");
    expect(hasher.bytesHashed).toBe(5000);
    expectSameBits(await hasher.save(), await savedAfter(compute(), 5000));
  });

  test("however text is cut, even inside a surrogate pair, each digest is that of the text so far", async () => {
    // The pairs straddle the end of a chunk, and some halves have no partner.
    const text = `${"a".repeat(1022)}😀\ud83d😀\ude00\ud83d`;
    let hasher = compute().createHasher();
    for (let end = 1021; end <= text.length; end++) {
      await hasher.update(text.slice(end === 1021 ? 0 : end - 1, end));
      await hasher.update(new Uint8Array(0));
      hasher = compute().createHasher({ state: await hasher.save() });
      const bytes = Buffer.from(text.slice(0, end));
      expectSameBits([await hasher.digest(), hasher.bytesHashed], [blake3(bytes), bytes.length]);
    }
    await hasher.update(Uint8Array.of(1));
    expectSameBits(await hasher.digest(), blake3(Buffer.from(`${text}\x01`)));
  });

  test("a state of version 2 still resumes", async () => {
    const hasher = compute().createHasher({ state: VERSION_2 });
    await hasher.update("\ude00");
    expectSameBits(await hasher.digest(), blake3(Buffer.from("smile 😀")));
  });
});

test("a hasher whose device is lost saves what it had before the update that failed", async () => {
  const device = await deviceForTest();
  const hasher = (await computeForTest({ backend: "webgpu", device })).createHasher();
  const before = randomBytes(150_001);
  await hasher.update(before);
  device.destroy();
  const updates = [hasher.update(new Uint8Array(9 << 20)), hasher.update("later")];
  expect(await Promise.all(updates.map(codeOf))).toEqual(["DEVICE_LOST", "DEVICE_LOST"]);
  const resumed = (await computeForTest({ backend: "wasm" })).createHasher({ state: await hasher.save() });
  expect([hasher.bytesHashed, resumed.bytesHashed]).toEqual([before.length, before.length]);
  expectSameBits(await resumed.digest(), blake3(before));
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
