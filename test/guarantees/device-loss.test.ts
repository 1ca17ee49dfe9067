import { describe, expect, test } from "vitest";
import { computeForTest, deviceForTest } from "../support/backends.ts";
import { codeOf, expectRightOr, expectSameBits } from "../support/expect.ts";
import { USAGE } from "../support/gpu.ts";
import { nativeDigest } from "../support/native-blake3.ts";
import { iota, randomWords, sample } from "../support/samples.ts";
import { numberedPieces } from "../support/streams.ts";
import { intercept } from "../support/tampering.ts";

/** Destroys the device just before its nth submit from now, or just after. Tells whether that has happened. */
function loseAtSubmit(device, nth, after = false) {
  let submits = 0;
  intercept(device.queue, "submit", (submit, commands) => {
    if (++submits === nth && !after) device.destroy();
    submit(commands);
    if (submits === nth && after) device.destroy();
  });
  return () => submits >= nth;
}

async function gpuForTest() {
  const device = await deviceForTest();
  return { device, compute: await computeForTest({ backend: "webgpu", device }) };
}

describe("on webgpu", () => {
  test("a device lost before the first call gives DEVICE_LOST", async () => {
    const { device, compute } = await gpuForTest();
    device.destroy();
    expect(await codeOf(compute.reduce(iota(100)))).toBe("DEVICE_LOST");
    expect(await codeOf(async () => (await compute.upload(iota(100))).read())).toBe("DEVICE_LOST");
  });

  test.each([false, true])(
    "a device lost at any submit of a first call never gives other bits (after: %s)",
    async (after) => {
      const { on, expected } = await sample("gather", 5000);
      const outcomes = [];
      for (let nth = 1, lost = () => true; lost(); nth++) {
        const { device, compute } = await gpuForTest();
        lost = loseAtSubmit(device, nth, after);
        outcomes.push(await expectRightOr(["DEVICE_LOST"], on(compute), expected));
      }
      expect([outcomes[0], outcomes.at(-1)]).toEqual(["DEVICE_LOST", "no error"]);
    },
  );

  test("a device lost during a call does not give the previous call's bytes", async () => {
    const { device, compute } = await gpuForTest();
    await compute.scan(randomWords(5000, 1), { op: "max" });
    loseAtSubmit(device, 1);
    expect(await codeOf(compute.scan(randomWords(5000, 2), { op: "max" }))).toBe("DEVICE_LOST");
  });

  test("after a loss, results stay valid and resident arrays reject", async () => {
    const { device, compute } = await gpuForTest();
    const values = await compute.upload(iota(4));
    const scan = await compute.prepare.scan(values);
    await scan.run();
    const earlier = await scan.result.values.read();
    const pending = expectRightOr(["DEVICE_LOST"], values.read(), iota(4));
    device.destroy();
    await Promise.all([pending, device.lost]);
    expectSameBits(earlier, Uint32Array.of(0, 0, 1, 3));
    for (const use of [
      () => values.read(),
      () => values.write(iota(4)),
      () => compute.scan(values),
      () => scan.run(),
    ]) {
      expect(await codeOf(use), String(use)).toBe("DEVICE_LOST");
    }
  });

  test("a submit that fails rejects what it should have written, and the next call works", async () => {
    const { device, compute } = await gpuForTest();
    const buffer = device.createBuffer({ size: 400, usage: USAGE.storage | USAGE.copySrc | USAGE.copyDst });
    const borrowed = compute.wrap({ buffer }, Uint32Array);
    const total = await compute.upload(Uint32Array.of(7));
    await compute.reduce(iota(100));
    buffer.destroy();
    const code = await codeOf(async () => (await compute.reduce(borrowed, { out: total })).read());
    expect(["INVALID_ARGUMENT", "DEVICE_FAULTY", "DISPOSED"]).toContain(code);
    expect(await compute.reduce(iota(5))).toBe(10);
  });
});

test("a read that does not wait for a failing call, or for one that follows from it, rejects too", async () => {
  const { device, compute } = await gpuForTest();
  const buffer = device.createBuffer({ size: 400, usage: USAGE.storage });
  const borrowed = compute.wrap({ buffer }, Uint32Array);
  const words = await compute.upload(iota(3));
  const [first, second, third] = [0, 1, 2].map((i) => words.subarray(i, i + 1));
  const total = await compute.alloc(Uint32Array, 1);
  const chain = () => [compute.reduce(borrowed, { out: second }), compute.reduce(second, { out: total }), total.read()];
  await Promise.all(chain());
  await words.write(iota(3));
  buffer.destroy();
  expect(await Promise.all(chain().map(codeOf))).toEqual(Array(3).fill("INVALID_ARGUMENT"));
  expect(await codeOf(second.read())).toBe("INVALID_ARGUMENT");
  expectSameBits([await first.read(), await third.read()], [Uint32Array.of(0), Uint32Array.of(2)]);
});

describe("on auto", () => {
  // Large enough that a GPU is expected to finish first.
  const keys = randomWords(2 ** 22);

  test.each([1, 3])("a sort whose device is lost at submit %i finishes on WASM", async (nth) => {
    const device = await deviceForTest();
    const compute = await computeForTest({ device, threads: 1 });
    const lost = loseAtSubmit(device, nth);
    expectSameBits((await compute.radixSort(keys)).keys, keys.slice().sort());
    expect(lost()).toBe(true);
    expect(compute.info.reasons.gpu).toMatch(/lost/i);
  });

  test("a stream whose device is lost half-way gives the same digest", async () => {
    const device = await deviceForTest();
    const compute = await computeForTest({ device, threads: 1 });
    const onProgress = (bytes) => bytes > 15e6 && device.destroy();
    const digest = await compute.hash(numberedPieces(30), { encoding: "hex", onProgress });
    expect(digest).toBe(await nativeDigest(numberedPieces(30)));
  });

  test("resident arrays on a lost device reject, while typed arrays still work", async () => {
    const device = await deviceForTest();
    const compute = await computeForTest({ device });
    const values = await compute.upload(iota(5));
    device.destroy();
    expect(await codeOf(values.read())).toBe("DEVICE_LOST");
    expect(await compute.reduce(iota(5))).toBe(10);
  });
});

test("a WASM worker that dies makes its call reject or retry, and later calls work", async () => {
  const workers = [];
  let online = 0;
  const remember = (worker) => workers.push(worker.once("online", () => online++));
  process.on("worker", remember);
  const compute = await computeForTest({ backend: "wasm", threads: 3 });
  const words = randomWords(2 ** 23);
  const expected = await nativeDigest([new Uint8Array(words.buffer)]);
  const hash = () => compute.hash(words, { encoding: "hex" });
  expect(await hash()).toBe(expected);
  await expect.poll(() => workers.length).toBe(2);
  process.off("worker", remember);
  // Until the workers have started, the caller does all the work.
  await expect.poll(() => online).toBe(2);

  const hashing = Array.from({ length: 8 }, () => expectRightOr(["DEVICE_LOST", "UNAVAILABLE"], hash(), expected));
  await Promise.all([...hashing, ...workers.map((worker) => worker.terminate())]);
  expect(await hash()).toBe(expected);
  expect(compute.info.reasons.threads).toMatch(/worker/);
});
