import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Race, type Side } from "../src/auto/costs.ts";
import { computeForTest } from "./support/backends.ts";
import { expectSameBits } from "./support/expect.ts";
import { sharedDevice } from "./support/gpu.ts";
import { nativeDigest } from "./support/native-blake3.ts";
import { iota, randomBytes } from "./support/samples.ts";
import { intercept } from "./support/tampering.ts";

/** Runs `calls` calls whose made-up times come from `timeOf`, and gives the sides that were picked. */
function race(calls: number, timeOf: (side: Side, call: number) => number): Side[] {
  const race = new Race();
  return Array.from({ length: calls }, (_, call) => {
    const side = race.pick();
    race.record(side, timeOf(side, call), 1);
    return side;
  });
}

test.each([
  ["a weak GPU", 5, 1],
  ["a strong GPU", 1, 8],
  ["a close race", 1.2, 1],
])("with %s, trying the loser costs under 3%%", (_, gpu, wasm) => {
  const times = { gpu, wasm };
  const total = race(5000, (side) => times[side]).reduce((sum, side) => sum + times[side], 0);
  expect(total / 5000 / Math.min(gpu, wasm)).toBeLessThan(1.03);
});

test("a first call that compiles does not lose the GPU the race", () => {
  expect(race(10, (side, call) => (side === "wasm" ? 2 : call === 0 ? 500 : 1)).slice(-3)).toEqual([
    "gpu",
    "gpu",
    "gpu",
  ]);
});

test("a side that was slow at first is taken once it is faster", () => {
  const sides = race(60, (side, call) => (side === "gpu" ? 1 : call < 8 ? 1.3 : 0.5));
  expect(sides.slice(-20).filter((side) => side === "gpu").length).toBeLessThan(2);
});

test("a side that cannot do the size is never picked", () => {
  const limited = new Race();
  limited.disqualify("gpu");
  for (let call = 0; call < 1000; call++) {
    expect(limited.pick()).toBe("wasm");
    limited.record("wasm", 1, 1);
  }
});

describe('"auto" on a lent device', () => {
  const bytes = randomBytes(300_000);

  /** A software adapter would lose every race, so the race is told `times` in place of what the calls took. */
  async function autoWithTimes(times: Record<Side, number>) {
    const { record } = Race.prototype;
    const recording = vi.spyOn(Race.prototype, "record").mockImplementation(function (side, _, size) {
      record.call(this, side, times[side], size);
    });
    onTestFinished(() => recording.mockRestore());
    let encoders = 0;
    const device = intercept(await sharedDevice(), "createCommandEncoder", (create, descriptor) => {
      encoders++;
      return create(descriptor);
    });
    const compute = await computeForTest({ device, threads: 1 });
    const sideOf = async (call: () => Promise<void>): Promise<Side> => {
      const before = encoders;
      await call();
      return encoders > before ? "gpu" : "wasm";
    };
    const digest = await nativeDigest([bytes]);
    const hashOnce = async () => expect(await compute.hash(bytes, { encoding: "hex" })).toBe(digest);
    const sidesOfHashes = async (calls: number) => {
      const sides = [];
      for (let call = 0; call < calls; call++) sides.push(await sideOf(hashOnce));
      return sides;
    };
    return { compute, sideOf, sidesOfHashes };
  }

  test.each([
    ["gpu", { gpu: 1, wasm: 3 }],
    ["wasm", { gpu: 3, wasm: 1 }],
  ])("large calls try both sides, with the same bits, and settle on %s if it is faster", async (winner, times) => {
    const sides = await (await autoWithTimes(times)).sidesOfHashes(12);
    expect(new Set(sides.slice(0, 6))).toEqual(new Set(["gpu", "wasm"]));
    expect(sides.slice(6)).toEqual(Array(6).fill(winner));
  });

  test("large calls leave a GPU that has become slower", async () => {
    const times = { gpu: 1, wasm: 3 };
    const { sidesOfHashes } = await autoWithTimes(times);
    expect((await sidesOfHashes(8)).at(-1)).toBe("gpu");
    times.gpu = 9;
    expect((await sidesOfHashes(8)).slice(-3)).toEqual(["wasm", "wasm", "wasm"]);
  });

  test("small calls stay on WASM, and resident arrays live on the GPU", async () => {
    const { compute, sideOf } = await autoWithTimes({ gpu: 1, wasm: 100 });
    expect(await sideOf(async () => expect(await compute.reduce(iota(1000))).toBe(499_500))).toBe("wasm");
    const values = await compute.upload(iota(1000));
    const sum = async () => expectSameBits(await (await compute.reduce(values)).read(), Uint32Array.of(499_500));
    expect([await sideOf(sum), compute.info.backend, compute.info.reasons.gpu]).toEqual(["gpu", "webgpu", undefined]);
  });
});
