// The reference's sums are held to BigInt arithmetic, and to the roundings that JavaScript itself does.
import { Random, referenceBackend as reference } from "samebits/conformance";
import { expect, test } from "vitest";

const RANGES = new Map([
  [Uint32Array, [0n, 2n ** 32n - 1n]],
  [Int32Array, [-(2n ** 31n), 2n ** 31n - 1n]],
  [BigUint64Array, [0n, 2n ** 64n - 1n]],
  [BigInt64Array, [-(2n ** 63n), 2n ** 63n - 1n]],
]);
const TERMS = [0, 1, 2, -1, -2, 2 ** 30, 2 ** 31 - 1, 2 ** 31];

const sumOf = (values) => [...values].reduce((sum, value) => sum + BigInt(value), 0n);

/** What a typed array makes of these sums, or "refused" if they must fit and one does not. */
function expected(sums, as, overflow) {
  if (!RANGES.has(as)) return [...as.from(sums, Number)];
  const [least, greatest] = RANGES.get(as);
  if (overflow === "fault" && sums.some((sum) => sum < least || sum > greatest)) return "refused";
  return [...(as.BYTES_PER_ELEMENT === 8 ? as.from(sums) : as.from(sums, Number))];
}

const outcome = (call) => call.catch((error) => (error.code === "INVALID_ARGUMENT" ? "refused" : error));

test.each([...RANGES.keys(), Float32Array, Float64Array])("integer sums as $name are exact or refused", async (as) => {
  const random = new Random(1, as.name);
  const refusals = new Set();
  for (let turn = 0; turn < 300; turn++) {
    const values = random.pick([Uint32Array, Int32Array]).from({ length: 4 }, () => random.pick(TERMS));
    const options = { as, overflow: random.pick(["fault", "wrap"]) };
    const sums = (...ranges) => {
      const exact = ranges.map((range) => sumOf(values.subarray(...range)));
      return expected(exact, as, options.overflow);
    };
    const segments = Uint32Array.of(0, 2, 4);
    const scan = (more) =>
      outcome(reference.scan(values, { ...options, ...more }).then(({ values, total }) => [...values, total]));
    const listed = (call) => outcome(call.then((result) => (ArrayBuffer.isView(result) ? [...result] : [result])));

    expect(await listed(reference.reduce(values, options))).toEqual(sums([0, 4]));
    expect(await listed(reference.reduce(values, { ...options, segments }))).toEqual(sums([0, 2], [2, 4]));
    expect(await scan({ inclusive: true, count: 3 })).toEqual(sums([0, 1], [0, 2], [0, 3], [0, 0], [0, 3]));
    expect(await scan({ segments })).toEqual(sums([0, 0], [0, 1], [2, 2], [2, 3], [0, 4]));
    const scattered = reference.scatter(values, Uint32Array.of(2, 2, 2, 0), { ...options, combine: "sum", length: 3 });
    expect(await listed(scattered)).toEqual(sums([3, 4], [0, 0], [0, 3]));
    refusals.add(sums([0, 4]) === "refused");
  }
  expect(refusals.has(true)).toBe(RANGES.has(as) && as !== BigInt64Array);
});

test("a sum of floats as f64 is rounded once", async () => {
  const random = new Random(1);
  for (let turn = 0; turn < 300; turn++) {
    // Few bits far apart make ties common. Converting a BigInt rounds to nearest, ties to even.
    const values = Float32Array.from({ length: 5 }, () => (random.below(7) - 3) * 2 ** (27 * random.below(4)));
    expect(await reference.reduce(values, { as: Float64Array })).toBe(Number(sumOf(values)));
  }
});

test("a sum of doubles is rounded once, at any scale", async () => {
  const random = new Random(1);
  for (let turn = 0; turn < 300; turn++) {
    const whole = Float64Array.from(
      { length: 6 },
      () => (random.below(7) - 3) * 2 ** (random.pick([26, 53]) * random.below(4)),
    );
    const rounded = Number(sumOf(whole));
    for (const scale of [1, 2 ** 850, 2 ** -1000]) {
      expect(await reference.reduce(whole.map((value) => value * scale))).toBe(rounded * scale);
    }
    // One term needs no sum, and `Math.fround` rounds it, subnormals and overflow included.
    const term = (random.below(2 ** 26) - 2 ** 25 + 0.5) * 2 ** (random.below(300) - 185);
    expect(await reference.reduce(Float64Array.of(term), { as: Float32Array })).toBe(Math.fround(term));
  }
});

test("sums of 64-bit integers are BigInt's", async () => {
  const random = new Random(1);
  for (let turn = 0; turn < 300; turn++) {
    const terms = Array.from({ length: 3 }, () => random.pick([0n, 1n, -1n, 2n ** 62n, 2n ** 63n, 2n ** 11n]));
    const values = random.pick([BigUint64Array, BigInt64Array]).from(terms);
    const as = random.pick([...RANGES.keys(), Float64Array]);
    const total = await outcome(reference.reduce(values, { as }).then((total) => [total]));
    expect(total).toEqual(expected([sumOf(values)], as, "fault"));
  }
});

test("into takes part in a scatter's exact sum", async () => {
  const add = (start, ...values) => {
    const options = { combine: "sum", as: BigInt64Array, into: BigInt64Array.of(start) };
    return outcome(reference.scatter(Int32Array.from(values), new Uint32Array(values.length), options));
  };
  expect(await add(2n ** 63n - 1n, 1, -1)).toEqual(BigInt64Array.of(2n ** 63n - 1n));
  expect(await add(2n ** 63n - 1n, 1)).toBe("refused");
});

test("a NaN sum as f64 has one bit pattern", async () => {
  const { values } = await reference.scan(Float32Array.of(Infinity, -Infinity), { as: Float64Array, inclusive: true });
  expect(new BigUint64Array(values.buffer)[1]).toBe(0x7ff8000000000000n);
});
