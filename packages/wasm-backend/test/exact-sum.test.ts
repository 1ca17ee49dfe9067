import { firstDifference, type Random, referenceBackend } from "@samebits/conformance";
import { expect, test } from "vitest";
import { computeFor, floats } from "./support.ts";

const signed = (random: Random, size: number): number => (random.below(2) ? size : -size);

// Each keeps the sum on, or a hair from, halfway between two floats, in one of the ways that the kernel holds it.
const TERMS: Record<string, (random: Random, index: number) => number> = {
  "in one double": (random, i) => (i === 0 ? 2 ** 24 : random.below(4)),
  "narrow blocks after a tiny term": (random, i) => [2 ** 24, signed(random, 2 ** -35)][i] ?? random.below(4),
  "narrow blocks that cancel down to a tiny term": (_, i) => (i === 0 ? 2 ** -50 : i < 2048 ? 0 : (i % 2) * 2 - 1),
  "split blocks": (random, i) => (i === 0 ? 2 ** 24 : random.below(50) ? random.below(4) : signed(random, 2 ** -40)),
  wide: (random, i) => (i === 0 ? 2 ** 24 : random.below(50) ? random.below(4) : signed(random, 2 ** -140)),
  "drifting sizes": (random, i) => signed(random, random.below(8) * 2 ** (20 - Math.floor(i / 300))),
};

test.each(Object.entries(TERMS))("float sums round once: %s", async (_, term) => {
  const compute = await computeFor({ threads: 1 });
  for (const length of [20_001, 20_002, 20_003]) {
    const values = floats(length, term);
    const options = { inclusive: length % 2 === 0 };
    const expected = await referenceBackend.scan(values, options);
    expect(firstDifference(expected, compute.sync.scan(values, options))).toBeUndefined();
    expect(compute.sync.reduce(values)).toBe(expected.total);
  }
});
