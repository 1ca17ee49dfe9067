import { firstDifference, Random, referenceBackend } from "@samebits/conformance";
import { expect, test } from "vitest";
import { computeFor } from "./support.ts";

const signed = (random: Random, size: number): number => (random.below(2) ? size : -size);
const outcome = (call: Promise<unknown>) => call.catch((error) => error.code ?? error);

// `tie` is the least number to which adding one is halfway between two floats. The first five keep the sum on, or a
// hair from, such a point, each in another of the ways that the kernels hold it.
const TERMS: Record<string, (random: Random, index: number, tie: number) => number> = {
  "small integers": (random, i, tie) => (i === 0 ? tie : random.below(4)),
  "after a tiny term": (random, i, tie) => [tie, signed(random, 2 ** -35)][i] ?? random.below(4),
  "after two tiny terms far apart": (random, i, tie) => [tie, 2 ** -70, 2 ** -149, -(2 ** -70)][i] ?? random.below(4),
  "with tiny terms": (random, i, tie) =>
    i === 0 ? tie : random.below(50) ? random.below(4) : signed(random, 2 ** -40),
  "with the tiniest": (random, i, tie) => (i === 0 ? tie : random.below(50) ? 1 : signed(random, 2 ** -140)),
  "cancelling down to a tiny term": (_, i) => (i === 0 ? 2 ** -50 : i < 2048 ? 0 : (i % 2) * 2 - 1),
  "drifting sizes": (random, i) => signed(random, random.below(8) * 2 ** (100 - Math.floor(i / 20))),
  probabilities: (random) => random.fraction() * 2 ** -random.below(120),
  "now and then not finite": (random) =>
    random.below(1500) ? random.fraction() : random.pick([NaN, Infinity, -Infinity]),
};

/** Offsets with about this many values between them. */
function segmentsOf(random: Random, length: number, mean: number): Uint32Array {
  const cuts = Array.from({ length: length / mean }, () => random.below(length));
  return Uint32Array.from([0, ...cuts, length]).sort();
}

async function expectAsReference(compute, values, options) {
  for (const operation of ["scan", "reduce"]) {
    const given = operation === "scan" ? { ...options, inclusive: values.length % 2 === 0 } : options;
    const expected = await outcome(referenceBackend[operation](values, given));
    expect(firstDifference(expected, await outcome(compute[operation](values, given)))).toBeUndefined();
  }
}

test.each(Object.entries(TERMS))("float sums round once: %s", async (name, term) => {
  const compute = await computeFor({ threads: 1 });
  const random = new Random(1, name);
  for (const type of [Float32Array, Float64Array]) {
    for (const as of [Float32Array, Float64Array]) {
      const tie = as === Float32Array ? 2 ** 24 : 2 ** 53;
      const values = new type(5000 + random.below(8)).map((_, i) => term(random, i, tie));
      await expectAsReference(compute, values, { as });
      await expectAsReference(compute, values, {
        as,
        segments: segmentsOf(random, values.length, random.pick([3, 200])),
      });
    }
  }
});

const NARROW = [Uint8Array, Int8Array, Uint16Array, Int16Array];
const WIDE = [Uint32Array, Int32Array, BigUint64Array, BigInt64Array];

test.each([...NARROW, ...WIDE])("sums of a $name are exact or refused, whatever its terms' size", async (type) => {
  const compute = await computeFor({ threads: 1 });
  const random = new Random(1, type.name);
  const bits = 8 * type.BYTES_PER_ELEMENT;
  for (let turn = 0; turn < 30; turn++) {
    const size = BigInt(random.pick([7, 18, 19, 20, 21, 32, 51, 52, 62, 64].filter((size) => size <= bits)));
    const shift = type.name.includes("Uint") ? 0n : random.pick([0n, 1n << (size - 1n)]);
    const terms = Array.from({ length: random.pick([5, 300, 4200]) + random.below(4) }, () => {
      return BigInt.asUintN(Number(size), (BigInt(random.word()) << 32n) | BigInt(random.word())) - shift;
    });
    await expectAsReference(compute, bits === 64 ? type.from(terms) : type.from(terms, Number), {
      as: random.pick([...WIDE, Float32Array, Float64Array]),
      overflow: random.pick(["fault", "fault", "wrap"]),
      segments: random.pick([undefined, segmentsOf(random, terms.length, random.pick([2, 150]))]),
    });
  }
});

test("threads that chain their tiles give what one thread does", async () => {
  const [one, four] = [await computeFor({ threads: 1 }), await computeFor({ threads: 4 })];
  const random = new Random(1);
  const wide = new Float64Array(2 ** 19 + 5).map(() => signed(random, 2 ** (random.below(400) - 200)));
  const longs = new BigInt64Array(wide.buffer);
  const calls = [
    [wide, {}],
    [longs, { as: Float64Array }],
    [longs, { op: "min" }],
    [new Int16Array(wide.buffer), { op: "max" }],
  ] as const;
  for (const [values, options] of calls) {
    using resident = await four.upload(values);
    using result = await four.scan(resident, options);
    expect(firstDifference(one.sync.scan(values, options).values, await result.values.read())).toBeUndefined();
  }
});

test.each([
  [Uint32Array, 2 ** 32 - 1, 1],
  [Int32Array, 2 ** 31 - 1, 1],
  [Int32Array, -(2 ** 31), -1],
])("a long scan of a %o that passes %i late leaves out as it was", async (type, limit, step) => {
  const compute = await computeFor({ threads: 1 });
  const length = 2 ** 20 + 9;
  const values = new type(length).fill(step);
  values[0] = limit - step * (length - 3);
  // A signed sum comes back into range, so only a prefix shows the fault.
  values.fill(type === Int32Array ? -step : 0, length - 1);
  const out = { values: new type(length) };
  expect(await outcome(compute.scan(values, { out, inclusive: true }))).toBe("INVALID_ARGUMENT");
  expect(out.values.some(Boolean)).toBe(false);
  values[0] -= step;
  expect((await compute.scan(values, { out, inclusive: true })).values[length - 2]).toBe(limit);
});
