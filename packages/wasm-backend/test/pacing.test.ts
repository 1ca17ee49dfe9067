// The clock is hurried, so that a run gives the event loop a turn after every piece of work, and the turns are counted.
import { firstDifference, referenceBackend } from "@samebits/conformance";
import { type DeviceArray, ELEMENTS, operandAt, type WasmCompute } from "@samebits/core";
import { describe, expect, test, vi } from "vitest";
import { computeFor, engineFor, fakeClock, hurryClock, words } from "./support.ts";

const LENGTH = 1 << 21;
const NONE = 0xffffffff;
const random = words(LENGTH);
const zeros = (length: number): Uint32Array => new Uint32Array(length);

/** How many turns the event loop gets until the work is done. */
async function turnsDuring(work: unknown): Promise<number> {
  let done = false;
  const finishing = Promise.resolve(work).finally(() => (done = true));
  let turns = 0;
  for (; !done; turns++) await new Promise(setImmediate);
  await finishing;
  return turns;
}

/** Inner node 2k has a leaf, and then the rest of the chain. */
function chain(depth: number): Uint32Array {
  const nodes = zeros(8 * (2 * depth + 1)).fill(NONE);
  for (let k = 0; k < depth; k++) nodes.set([2 * k + 1, 2 * k + 2], 16 * k + 6);
  return nodes;
}

/** Uploads its inputs, and returns the call. */
type Setup = (compute: WasmCompute, data: DeviceArray<Uint32Array>) => Promise<() => Promise<unknown>>;

/** Inputs on which one kernel call could do all the work, and the fewest pieces that each must take. */
const LONG_CALLS: Record<string, [pieces: number, Setup]> = {
  read: [4, async (_, data) => () => data.read()],
  "one huge message": [
    32,
    async (compute) => {
      const bytes = await compute.upload(new Uint8Array(random.buffer));
      return () => compute.hashMany(bytes, { offsets: Uint32Array.of(0, 0, bytes.length) });
    },
  ],
  "a long hash output": [32, async (compute, data) => () => compute.hash(data.subarray(0, 1), { length: LENGTH })],
  "a compaction": [
    8,
    async (compute, data) => {
      const flags = await compute.upload(new Uint8Array(LENGTH).fill(1));
      return () => compute.compact(data, flags);
    },
  ],
  "a few wide rows": [
    32,
    async (compute, data) => {
      const first = await compute.upload(zeros(32));
      return () => compute.gather(data, first, { width: 65536 });
    },
  ],
  "a costly function of few rows": [
    8,
    async (compute, data) => () => compute.map(data.subarray(0, 1 << 16), (x) => x.to(Float32Array).sin()),
  ],
  "clearing many bins": [16, async (compute, data) => () => compute.histogram(data.subarray(0, 1), { bins: LENGTH })],
  "a sort into two buckets": [64, async (compute, data) => () => compute.radixSort(data, { bits: [0, 1] })],
  "a few long segments among many empty ones": [
    20,
    async (compute, data) => {
      const segments = await compute.upload(zeros(2000).map((_, i) => Math.min(i * 100_000, LENGTH)));
      return () => compute.radixSort(data, { segments });
    },
  ],
  "the seams of a chain": [
    // 32 shares of leaves, and the rest in the seams.
    38,
    async (compute) => {
      const bvh = await compute.loadBvh(chain(1 << 17));
      return () => compute.refit(bvh);
    },
  ],
};

describe.each([1, 2])("with %i threads", (threads) => {
  /** Its workers never come, so the caller takes every share. */
  const host = { cores: () => threads, start: () => ({ send() {}, hold() {}, stop() {} }) };

  test.each(Object.entries(LONG_CALLS))("%s goes in pieces", async (_, [pieces, setup]) => {
    const compute = await computeFor({ threads }, { host });
    const call = await setup(compute, await compute.upload(random));
    hurryClock();
    expect(await turnsDuring(call())).toBeGreaterThanOrEqual(pieces);
  });

  test("a short or blocking run finishes at once, even when a turn is due", async () => {
    const engine = await engineFor(threads, host);
    const clearing = (rows: number) => {
      const target = operandAt(engine.allocate(4 * rows), 0, ELEMENTS.u32, rows);
      const step = { kind: "clear", target } as const;
      return engine.prepare([step, step], { capacity: rows, reads: [], writes: [target] });
    };
    hurryClock();
    const long = clearing(LENGTH).run(undefined, false);
    expect(long).toBeInstanceOf(Promise);
    expect(clearing(1000).run(undefined, false)).toBeUndefined();
    expect(clearing(LENGTH).run(undefined, true)).toBeUndefined();
    engine.dispose();
    await expect(long).rejects.toMatchObject({ code: "DISPOSED" });
  });
});

test("many pending runs share a turn, instead of each working in it", async () => {
  const engine = await engineFor(1);
  const { kernels } = engine.machine;
  const spy = vi.spyOn(kernels, "clear");
  const target = operandAt(engine.allocate(LENGTH), 0, ELEMENTS.u8, LENGTH);
  const program = engine.prepare([{ kind: "clear", target }], { capacity: 0, reads: [], writes: [target] });
  // Each piece of work takes 10 ms.
  const start = performance.now();
  fakeClock(() => start + 10 * spy.mock.calls.length);
  const runs = Array.from({ length: 20 }, () => program.run(undefined, false));
  const turns = await turnsDuring(Promise.all(runs));
  expect(spy).toHaveBeenCalledTimes(80);
  expect(turns).toBeGreaterThanOrEqual(40);
});

test("many pending reads share a turn too", async () => {
  const engine = await engineFor(1);
  const source = operandAt(engine.allocate(4 * LENGTH), 0, ELEMENTS.u32, LENGTH);
  const spy = vi.spyOn(engine.machine.heap.copier, "read");
  const start = performance.now();
  fakeClock(() => start + 10 * spy.mock.calls.length);
  const target = zeros(LENGTH);
  const turns = await turnsDuring(Promise.all(Array.from({ length: 20 }, () => engine.read(source, target, false))));
  // Each has begun before the clock moves.
  expect(turns).toBeGreaterThanOrEqual((spy.mock.calls.length - 20) / 2);
});

test("one match with very many hits goes in pieces, and gives the reference's cells", async () => {
  const compute = await computeFor({ threads: 1 });
  const entries = 300_000;
  const matches = Uint32Array.of(1, 3, 4, 0, 0, 5, 9, 0, 1, 7, 9, 0);
  const rules = {
    ranges: Uint32Array.of(0, entries, 5, 40_000),
    ruleIds: words(entries, (source) => source.below(1000)),
    stringIds: words(entries, (_, i) => i % 7),
  };
  const options = { ruleCount: 1000, maxStrings: 7, maxPositions: 2, maxHits: 380_000 };
  const expected = await referenceBackend.scatterMatches(matches, rules, options);
  hurryClock();
  const result = compute.scatterMatches(matches, rules, options);
  expect(await turnsDuring(result)).toBeGreaterThanOrEqual(11);
  expect(firstDifference(expected, await result)).toBeUndefined();
});
