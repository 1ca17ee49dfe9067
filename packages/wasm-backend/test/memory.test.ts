import { firstDifference } from "@samebits/conformance";
import { FAULT, SCAN_CARRY_BYTES } from "@samebits/core";
import { describe, expect, test } from "vitest";
import * as shared from "../assembly/shared.ts";
import { Heap } from "../src/heap.ts";
import { computeFor, words } from "./support.ts";

const MIB = 2 ** 20;

test("the kernels' constants agree with core's", () => {
  const { FAULT_INDEX, FAULT_OFFSETS, FAULT_EDGES, FAULT_MATCH, FAULT_HITS, FAULT_VERTEX } = shared;
  expect(FAULT).toMatchObject({
    index: FAULT_INDEX,
    offsets: FAULT_OFFSETS,
    edges: FAULT_EDGES,
    match: FAULT_MATCH,
    hits: FAULT_HITS,
    vertex: FAULT_VERTEX,
  });
  expect(shared.SCAN_STATE_BYTES).toBe(SCAN_CARRY_BYTES);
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

describe.each([false, true])("a heap (shared: %s)", (isShared) => {
  test("copies at every pair of alignments, and touches nothing else", () => {
    const heap = new Heap(isShared);
    const bytes = new Uint8Array(words(10_000).buffer);
    const { address } = heap.allocate(bytes.length + 64);
    for (let inside = 1; inside <= 8; inside++) {
      for (let outside = 0; outside < 8; outside++) {
        const source = bytes.subarray(outside);
        heap.bytes.fill(0, address, address + bytes.length + 64);
        heap.write(address + inside, source);
        const copy = new Uint8Array(bytes.length + 2).subarray(outside);
        heap.read(address + inside - 1, copy);
        const expected = new Uint8Array(copy.length);
        expected.set(source, 1);
        expect(firstDifference(expected, copy)).toBeUndefined();
      }
    }
  });

  test("keeps its contents when it grows", () => {
    const heap = new Heap(isShared);
    const source = words(1000);
    const { address } = heap.allocate(source.byteLength);
    heap.write(address, source);
    const last = heap.allocate(100 * MIB).address + 100 * MIB - source.byteLength;
    heap.write(last, source);
    for (const place of [address, last]) {
      const copy = new Uint32Array(source.length);
      heap.read(place, copy);
      expect(copy).toEqual(source);
    }
  });

  test("refuses what cannot fit without growing, and then still allocates", () => {
    const heap = new Heap(isShared);
    const first = heap.allocate(3000 * MIB);
    const size = heap.bytes.length;
    expect(() => heap.allocate(2 ** 32)).toThrow(expect.objectContaining({ code: "TOO_LARGE" }));
    expect(() => heap.allocate(2000 * MIB)).toThrow(expect.objectContaining({ code: "OUT_OF_MEMORY" }));
    expect(heap.bytes.length).toBe(size);
    heap.release(first);
    expect(heap.allocate(4000 * MIB).address).toBe(first.address);
  });
});
