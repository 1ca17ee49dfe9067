import { setTimeout } from "node:timers/promises";
import { Blake3Hasher } from "@napi-rs/blake-hash";
import { blake3 } from "@noble/hashes/blake3.js";
import { createWasm } from "samebits/wasm";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { computeForTest, onEachBackend, onWasm } from "../support/backends.ts";
import { codeOf, expectSameBits } from "../support/expect.ts";
import { nativeDigest } from "../support/native-blake3.ts";
import { runProgram } from "../support/programs.ts";
import { randomBytes, randomWords } from "../support/samples.ts";

const BATCH = 4 << 20;
const BYTES = Buffer.from(randomBytes(3 * BATCH + 5));
const HEX = { encoding: "hex" };
const hexOf = (bytes) => Buffer.from(blake3(bytes)).toString("hex");

async function wasmForTest(threads) {
  const compute = await createWasm({ threads });
  onTestFinished(() => compute.dispose());
  return compute;
}

/** Seeded pieces of bytes and of text, from nothing to `most` bytes, with every order of magnitude as likely. */
function piecesOf(seed, count, most) {
  return Array.from(randomWords(count, seed), (word) => {
    const length = Math.floor((most + 1) ** (word / 2 ** 32)) - 1;
    if (word % 5 === 0) return (word % 2 ? "é" : "e").repeat(length % 300);
    return BYTES.subarray(word % 99, (word % 99) + (word % 3 ? length : length - (length % 1024)));
  });
}

/** Awaits nothing until the end, and asks for a digest and a state after some of the pieces. */
async function expectNativeDigests(create, pieces) {
  const [hasher, native] = [create(HEX), new Blake3Hasher()];
  const [updates, results, expected] = [[], [], []];
  const resume = async (saving) => create({ ...HEX, state: await saving }).digest();
  for (const [i, piece] of pieces.entries()) {
    updates.push(hasher.update(piece));
    native.update(piece);
    if (i % 11 !== 10 && i !== pieces.length - 1) continue;
    results.push(i % 2 ? resume(hasher.save()) : hasher.digest());
    expected.push(native.digest("hex"));
  }
  await Promise.all(updates);
  expect(await Promise.all(results)).toEqual(expected);
}

describe.each([
  ["synchronous", 1, (compute) => compute.sync.createHasher],
  ["promised, on one thread", 1, (compute) => compute.createHasher],
  ["promised, on two threads", 2, (compute) => compute.createHasher],
])("a hasher that is %s", (_, threads, creatorOf) => {
  test("agrees with native BLAKE3 however its input is cut", async () => {
    const create = creatorOf(await wasmForTest(threads));
    for (let seed = 1; seed <= 12; seed++)
      await expectNativeDigests(create, piecesOf(seed, 60, seed % 3 ? 20_000 : 2 * BATCH));
  });

  test("takes short updates across the end of a batch", async () => {
    const create = creatorOf(await wasmForTest(threads));
    for (const gap of [0, 1, 1024, 2000]) {
      const hasher = create(HEX);
      const cuts = [0, 2 * BATCH - gap, 2 * BATCH + 1, 2 * BATCH + 1500, BYTES.length];
      for (let i = 1; i < cuts.length; i++) {
        await hasher.update(BYTES.subarray(cuts[i - 1], cuts[i]));
        await hasher.save();
      }
      expect(await hasher.digest()).toBe(await nativeDigest([BYTES]));
    }
  });

  test("refuses all use once it is disposed, but finishes the calls already made", async () => {
    const hasher = creatorOf(await wasmForTest(threads))(HEX);
    const [updating, digest] = [hasher.update(BYTES), hasher.digest()];
    hasher.dispose();
    hasher.dispose();
    await updating;
    expect([await digest, hasher.bytesHashed]).toEqual([await nativeDigest([BYTES]), BYTES.length]);
    for (const use of [() => hasher.update("a"), () => hasher.digest(), () => hasher.save()]) {
      expect(await codeOf(use)).toBe("DISPOSED");
    }
  });
});

test("hashers on a GPU agree with native BLAKE3, also the ones that find the large batches taken", async () => {
  const compute = await computeForTest({ backend: "webgpu" });
  await Promise.all([1, 2, 3, 4].map((seed) => expectNativeDigests(compute.createHasher, piecesOf(seed, 24, 300_000))));
});

onWasm((compute) => {
  test("a synchronous hasher chains, in every mode and at any length of output", async () => {
    const { createHasher } = (await wasmForTest(1)).sync;
    const [key, message] = [randomBytes(32), BYTES.subarray(0, 9000)];
    expect(createHasher(HEX).update("a").update(Uint8Array.of(98)).update("c").digest()).toBe(
      hexOf(Buffer.from("abc")),
    );
    expectSameBits(createHasher({ key, length: 99 }).update(message).digest(), blake3(message, { key, dkLen: 99 }));
    expectSameBits(
      createHasher({ context: "c" }).update(message).digest(),
      blake3(message, { context: Buffer.from("c") }),
    );
    expect(createHasher(HEX).update("\ud83d").update("\ude00\ud83d").digest()).toBe(hexOf(Buffer.from("😀\ud83d")));
  });

  test("after a refused update a synchronous hasher throws, and saves what it had before", async () => {
    const hasher = (await wasmForTest(1)).sync.createHasher().update(BYTES.subarray(0, 3000));
    for (const use of [() => hasher.update(42), () => hasher.update("more"), () => hasher.digest()]) {
      expect(use).toThrow(/^data: got 42/);
    }
    expect(
      await compute()
        .createHasher({ ...HEX, state: hasher.save() })
        .digest(),
    ).toBe(hexOf(BYTES.subarray(0, 3000)));
  });

  test("a loop of awaited updates lets timers run", async () => {
    const hasher = (await computeForTest({ backend: "wasm", threads: 1 })).createHasher();
    const fired = vi.fn();
    setTimeout(1).then(fired);
    while (fired.mock.calls.length === 0 && hasher.bytesHashed < 2 ** 31)
      await hasher.update(BYTES.subarray(0, 65_536));
    expect(fired).toHaveBeenCalled();
  });

  test("a stream that outgrows its subtree is refused at once, and closed", async () => {
    const cancel = vi.fn();
    const endless = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(1000)), cancel });
    await expect(compute().hashSubtree(endless, { offset: 6144 })).rejects.toThrow(/expected 1 to 2048 .* offset 6144/);
    expect(cancel).toHaveBeenCalled();
  });

  test("text cannot come from a prepared call or a chain", async () => {
    const bytes = await compute().upload(new Uint8Array(64));
    const calls = { hash: HEX, mergeSubtrees: HEX, hashMany: { ...HEX, offsets: Uint32Array.of(0, 64) } };
    for (const [name, options] of Object.entries(calls)) {
      await expect(compute().prepare[name](bytes, options)).rejects.toThrow(/^encoding/);
      await expect(compute().prepare.chain((chain) => chain[name](bytes, options))).rejects.toThrow(/^encoding/);
    }
  });
});

test("a hasher whose input stalls in the middle of a batch goes on correctly", async () => {
  const compute = await computeForTest({ backend: "wasm", threads: 2 });
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const hasher = compute.createHasher(HEX);
  await hasher.update(BYTES.subarray(0, BATCH + 70_001));
  vi.advanceTimersByTime(1000);
  await hasher.update(BYTES.subarray(BATCH + 70_001));
  expect(await hasher.digest()).toBe(await nativeDigest([BYTES]));
});

onEachBackend((compute) => {
  test("hashMany gives text for resident messages too", async () => {
    const bytes = await compute().upload(Uint8Array.of(97, 98, 99));
    const digests = await compute().hashMany(bytes, { offsets: Uint32Array.of(0, 1, 3), ...HEX });
    expect(digests).toEqual(["a", "bc"].map((text) => hexOf(Buffer.from(text))));
  });
});

test("a hundred open hashers hold under 32 MiB, and a few KiB each once they are idle", async () => {
  const { busyBytes, idleBytes, digests } = await runProgram("open-hashers");
  expect(digests).toEqual([await nativeDigest([new Uint8Array(9_000_027).fill(1)])]);
  expect(busyBytes).toBeLessThan(32 << 20);
  expect(idleBytes / 100).toBeLessThan(10 << 10);
});
