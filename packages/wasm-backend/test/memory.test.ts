import { firstDifference } from "@samebits/conformance";
import { ELEMENTS, SCAN_CARRY_BYTES } from "@samebits/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { SCAN_STATE_BYTES } from "../assembly/sums/tuning.ts";
import { Heap } from "../src/heap.ts";
import { computeFor, engineFor, hurryClock, words } from "./support.ts";

const MIB = 2 ** 20;

test("a scan's state fits core's carry", () => {
  expect(SCAN_STATE_BYTES).toBeLessThanOrEqual(SCAN_CARRY_BYTES);
});

test("a sort whose scratch cannot fit is refused when it is prepared, and the next one works", async () => {
  const compute = await computeFor({ threads: 2 }, { reserve: 4045 * MIB });
  const keys = await compute.upload(words(4 * MIB));
  await expect(compute.prepare.radixSort(keys)).rejects.toMatchObject({ code: "OUT_OF_MEMORY" });
  const sorted = await compute.radixSort(keys.subarray(0, MIB));
  expect(
    firstDifference(
      words(4 * MIB)
        .subarray(0, MIB)
        .sort(),
      await sorted.keys.read(),
    ),
  ).toBeUndefined();
});

test.each([Number.NaN, -Infinity])("one %d does not make every group's sum wide enough for all floats", async (odd) => {
  const compute = await computeFor({ threads: 1 });
  const keys = Uint32Array.from({ length: 5000 }, (_, group) => group);
  const prices = Float64Array.from(keys, (group) => (group === 77 ? odd : 1 + group / 100));
  const allocate = vi.spyOn(Heap.prototype, "allocate");
  onTestFinished(() => allocate.mockRestore());
  const { sum } = await compute.reduceByKey(prices, keys, { bins: keys.length, ops: ["sum"] });
  expect(sum).toEqual(prices);
  expect(Math.max(...allocate.mock.calls.flat())).toBeLessThan(64 * keys.length);
});

describe.each([false, true])("a heap (shared: %s)", (isShared) => {
  test("copies at every pair of alignments, and touches nothing else", () => {
    const heap = new Heap(isShared, () => {});
    const bytes = new Uint8Array(words(10_000).buffer);
    const { address } = heap.allocate(bytes.length + 64);
    for (let inside = 1; inside <= 8; inside++) {
      for (let outside = 0; outside < 8; outside++) {
        const source = bytes.subarray(outside);
        heap.bytes.fill(0, address, address + bytes.length + 64);
        heap.copier.write(address + inside, source.length, source, ELEMENTS.u8);
        const copy = new Uint8Array(bytes.length + 2).subarray(outside);
        heap.copier.read(address + inside - 1, copy.length, copy, ELEMENTS.u8);
        const expected = new Uint8Array(copy.length);
        expected.set(source, 1);
        expect(firstDifference(expected, copy)).toBeUndefined();
      }
    }
  });

  test.each(Object.values(ELEMENTS))("keeps every bit of a short $type array, signalling NaNs too", (element) => {
    const heap = new Heap(isShared, () => {});
    const bits = Uint32Array.of(0x7f800001, 0x7ff00000, 0xffa00000, 0xfff00001);
    const source = new element.array(bits.buffer, 0, 16 / element.bytes);
    const { address } = heap.allocate(16);
    const copy = new element.array(source.length);
    heap.copier.write(address, 16, source, element);
    heap.copier.read(address, 16, copy, element);
    expect(heap.words.slice(address / 4, address / 4 + 4)).toEqual(bits);
    expect(new Uint32Array(copy.buffer)).toEqual(bits);
  });

  test("keeps its contents when it grows", () => {
    const heap = new Heap(isShared, () => {});
    const source = words(1000);
    const { address } = heap.allocate(source.byteLength);
    heap.copier.write(address, source.byteLength, source, ELEMENTS.u32);
    const last = heap.allocate(100 * MIB).address + 100 * MIB - source.byteLength;
    heap.copier.write(last, source.byteLength, source, ELEMENTS.u32);
    for (const place of [address, last]) {
      const copy = new Uint32Array(source.length);
      heap.copier.read(place, copy.byteLength, copy, ELEMENTS.u32);
      expect(copy).toEqual(source);
    }
  });

  test("refuses what cannot fit without growing, and then still allocates", () => {
    const heap = new Heap(isShared, () => {});
    const first = heap.allocate(3000 * MIB);
    const size = heap.bytes.length;
    expect(() => heap.allocate(2 ** 32)).toThrow(expect.objectContaining({ code: "TOO_LARGE" }));
    expect(() => heap.allocate(2000 * MIB)).toThrow(expect.objectContaining({ code: "OUT_OF_MEMORY" }));
    expect(heap.bytes.length).toBe(size);
    heap.release(first);
    expect(heap.allocate(4000 * MIB).address).toBe(first.address);
  });
});

describe("an unshared memory", () => {
  /** Records the size of each memory that is made, and refuses those of more than `mostPages`. */
  function limitMemories(mostPages: number): number[] {
    const granted: number[] = [];
    const { Memory } = WebAssembly;
    const spy = vi.spyOn(WebAssembly, "Memory").mockImplementation(function limited(descriptor) {
      if ((descriptor.maximum as number) > mostPages) throw new RangeError("could not allocate memory");
      granted.push(descriptor.initial);
      return new Memory(descriptor);
    });
    onTestFinished(() => spy.mockRestore());
    return granted;
  }

  test("starts small, and moves instead of growing, which would detach its buffer", async () => {
    const granted = limitMemories(65536);
    const engine = await engineFor(1);
    const { buffer } = engine.machine.heap.memory;
    expect(granted).toEqual([256]);
    engine.allocate(20 * MIB);
    engine.allocate(500 * MIB);
    expect(granted).toHaveLength(2);
    expect(buffer.byteLength).toBe(16 * MIB);
  });

  test("moves under a run that has paused, and under arrays, prepared operations and short hashes", async () => {
    const granted = limitMemories(65536);
    const compute = await computeFor({ threads: 1 });
    const keys = words(MIB / 2);
    const digest = compute.sync.hash("before");
    const prepared = await compute.prepare.radixSort(await compute.upload(keys));
    const sorted = keys.toSorted();
    hurryClock();
    const running = prepared.run();
    expect(granted).toHaveLength(1);
    for (let turn = 0; turn < 5; turn++) await new Promise(setImmediate);
    await compute.upload(new Uint32Array(5 * MIB));
    await running;
    expect(granted).toHaveLength(2);
    expect(firstDifference(sorted, await prepared.result.keys.read())).toBeUndefined();
    expect(compute.sync.hash("after")).not.toEqual(digest);
    expect(compute.sync.hash("before")).toEqual(digest);
  });

  test("makes do with what a host grants, and is intact after a refusal", async () => {
    limitMemories(40 * 16);
    const compute = await computeFor({ threads: 1 });
    const kept = await compute.upload(words(1000));
    using _large = await compute.upload(new Uint8Array(30 * MIB));
    await expect(compute.upload(new Uint8Array(30 * MIB))).rejects.toMatchObject({ code: "OUT_OF_MEMORY" });
    expect(await kept.read()).toEqual(words(1000));
  });
});
