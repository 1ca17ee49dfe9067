import { Random } from "@samebits/conformance";
import { expect, test } from "vitest";
import { Allocator, type Span } from "../src/allocator.ts";

const START = 1024;

function spaceOf(bytes: number): Allocator {
  const allocator = new Allocator(START);
  allocator.extendTo(START + bytes);
  return allocator;
}

test("live spans are aligned and apart, and merge back into one", () => {
  const size = 1 << 24;
  const allocator = spaceOf(size);
  const random = new Random(1);
  const live: [Span, number][] = [];
  for (let turn = 0; turn < 20_000; turn++) {
    const bytes = random.below(1 << random.below(18));
    const span = random.below(5) < 3 ? allocator.take(bytes) : undefined;
    if (span) live.push([span, bytes]);
    else if (live.length > 0) allocator.release(live.splice(random.below(live.length), 1)[0][0]);
  }

  let end = START;
  expect(live.length).toBeGreaterThan(100);
  for (const [{ address }, bytes] of live.sort(([a], [b]) => a.address - b.address)) {
    expect(address % 64).toBe(0);
    expect(address).toBeGreaterThanOrEqual(end);
    end = address + Math.max(bytes, 1);
  }
  expect(end).toBeLessThanOrEqual(START + size);
  for (const [span] of random.shuffle(live)) allocator.release(span);
  expect(allocator.take(size)?.address).toBe(START);
});

test("an extension joins the free span at the top", () => {
  const allocator = spaceOf(4096);
  allocator.take(1024);
  expect(allocator.take(8192)).toBeUndefined();
  expect(allocator.endToFit(8192)).toBe(START + 1024 + 8192);
  allocator.extendTo(allocator.endToFit(8192));
  expect(allocator.take(8192)?.address).toBe(START + 1024);
});

test("a thorough search finds the one hole that fits among many that nearly do", () => {
  const sizes = [1984, ...new Array<number>(20).fill(1024)];
  const allocator = spaceOf(sizes.reduce((sum, size) => sum + size + 64, 0));
  const holes = sizes.map((size) => [allocator.take(size), allocator.take(64)][0] as Span);
  for (const hole of holes) allocator.release(hole);
  expect(allocator.take(1984, true)?.address).toBe(START);
});
