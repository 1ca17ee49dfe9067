import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Random } from "@samebits/conformance";
import { knownAnswers } from "@samebits/conformance/known-answers";
import { bytesIn, computeOn, ELEMENTS, operandAt } from "@samebits/core";
import { expect, onTestFinished, test } from "vitest";
import { codeOf, expectSameBits } from "../../../test/support/expect.ts";
import { sharedDevice, sharedGpu } from "../../../test/support/gpu.ts";
import { randomBytes, sample } from "../../../test/support/samples.ts";
import { createWebGpuRouter } from "../src/index.ts";

async function engineForTest() {
  const { engine } = await createWebGpuRouter({ knownAnswers, device: await sharedDevice() });
  onTestFinished(() => engine.dispose());
  const allocate = (length) => operandAt(engine.allocate(length), 0, ELEMENTS.u8, length);
  const isFaulty = async (bytes) => (await codeOf(engine.read(bytes, new Uint8Array(bytes.rows)))) !== "no error";
  const faultyWords = (bytes) =>
    Promise.all(Array.from({ length: bytes.rows / 4 }, (_, i) => isFaulty(bytesIn(bytes, 4 * i, 4))));
  return { engine, allocate, isFaulty, faultyWords };
}

test("the faulty bytes of a block are exactly those that were spoiled and not written since", async () => {
  const { engine, allocate, faultyWords } = await engineForTest();
  const random = new Random(1);
  // Few enough for a record to hold a range for each.
  const expected = Array(18).fill(false);
  const bytes = allocate(4 * expected.length);
  for (let turn = 0; turn < 60; turn++) {
    const first = random.below(expected.length);
    const length = 1 + random.below(Math.min(turn % 2 ? 2 : 18, expected.length - first));
    const part = bytesIn(bytes, 4 * first, 4 * length);
    const spoils = random.below(2) === 0;
    if (spoils) engine.spoil(part);
    else await engine.write(part, new Uint8Array(part.rows));
    expected.fill(spoils, first, first + length);
    if (turn % 4 === 3) expect(await faultyWords(bytes)).toEqual(expected);
  }
});

test("more faulty ranges than a record holds are all kept, and the sound bytes beyond them stay sound", async () => {
  const { engine, allocate, faultyWords } = await engineForTest();
  const bytes = allocate(4 * 160);
  const spoiled = new Random(1).shuffle(Array.from({ length: 50 }, (_, i) => 2 * i + (i < 25 ? 0 : 40)));
  for (const word of spoiled) engine.spoil(bytesIn(bytes, 4 * word, 4));
  const faulty = await faultyWords(bytes);
  expect(spoiled.filter((word) => !faulty[word])).toEqual([]);
  expect([...faulty.slice(49, 90), ...faulty.slice(139)]).not.toContain(true);
});

test("faults pass between blocks whose records are on different pages, and not to a block's next owner", async () => {
  const { engine, allocate, isFaulty } = await engineForTest();
  const blocks = Array.from({ length: 300 }, () => allocate(4));
  for (const bytes of blocks) engine.spoil(bytes);
  const [sound, faulty, targets] = [blocks[0], blocks[299], [blocks[1], blocks[298]]];
  await engine.write(sound, new Uint8Array(4));
  for (const reads of [[sound], [faulty, sound]]) {
    await (await engine.prepare([], { capacity: 0, reads, writes: targets })).run(undefined, false);
    expect(await Promise.all(targets.map(isFaulty))).toEqual(targets.map(() => reads.includes(faulty)));
  }
  engine.release(faulty.block);
  const next = allocate(4);
  engine.spoil(bytesIn(next, 0, 1));
  expect([next.block, await isFaulty(bytesIn(next, 1, 3))]).toEqual([faulty.block, false]);
});

test.each(["disposed", "dropped"])("a lent device does not keep an engine that was %s", async (how) => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const device = await sharedDevice();
  const use = async () => {
    const router = await createWebGpuRouter({ knownAnswers, device });
    const compute = computeOn(router);
    await compute.gather(Uint32Array.of(1), Uint32Array.of(0));
    if (how === "disposed") compute.dispose();
    return new WeakRef(router.engine);
  };
  const engine = await use();
  for (let turn = 0; turn < 20 && engine.deref(); turn++) {
    await setImmediate();
    collect();
  }
  expect(engine.deref()).toBeUndefined();
});

test("calls that take turns, and so reuse each other's scratch memory, stay right", async () => {
  const compute = await sharedGpu();
  const samples = await Promise.all(["compact", "scatter", "gather", "hash"].map((name) => sample(name, 64)));
  const random = new Random(1);
  for (let turn = 0; turn < 60; turn++) {
    const { on, expected } = random.pick(samples);
    expectSameBits(await on(compute), expected);
  }
});

test("a read of several pieces is right, or leaves its target alone if its last byte is faulty", async () => {
  const { engine, allocate } = await engineForTest();
  const contents = randomBytes(17 << 20);
  const bytes = allocate(contents.length);
  await engine.write(bytes, contents);
  engine.spoil(bytesIn(bytes, bytes.rows - 1, 1));
  const target = new Uint8Array(bytes.rows - 4);
  expect(await codeOf(engine.read(bytesIn(bytes, 4, target.length), target))).toBe("INVALID_ARGUMENT");
  expect(target.some(Boolean)).toBe(false);
  await engine.read(bytesIn(bytes, 3, target.length), target);
  expectSameBits(target, contents.subarray(3, -1));
});
