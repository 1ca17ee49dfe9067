// What only the GPU's `map` has: three ways to work out a function, a limit on bindings, and pipelines to keep.
import { noise, ordinaryFloats, Random, referenceBackend, specialRows } from "@samebits/conformance";
import { knownAnswers } from "@samebits/conformance/known-answers";
import { computeOn } from "@samebits/core";
import { describe, expect, onTestFinished, test } from "vitest";
import { asLoaded } from "../../../scripts/wgsl-loader.mjs";
import { expectSameBits } from "../../../test/support/expect.ts";
import { sharedDevice } from "../../../test/support/gpu.ts";
import { intercept, watch } from "../../../test/support/tampering.ts";
import { createWebGpuRouter, type Variant } from "../src/index.ts";
import { MAX_GENERATED_KERNELS, Pipelines } from "../src/runtime/pipelines.ts";

const random = new Random(1);
const upTo = (length: number) => Array.from({ length }, (_, i) => i);

/** `shaders` collects the code of map's pipelines, after `edit` has had its way with it. */
async function open(variant: Variant = {}, { tuning = {}, edit = (code: string) => code } = {}) {
  const device = await sharedDevice();
  const shaders: string[] = [];
  intercept(device, "createShaderModule", (create, { label, code }) => {
    if (label === "map") shaders.push(code);
    return create({ label, code: edit(code) });
  });
  const seen = watch(device);
  const router = await createWebGpuRouter({ knownAnswers, device, variant });
  router.engine.tuning = { ...router.engine.tuning, map: { ...router.engine.tuning.map, ...tuning } };
  const compute = computeOn(router);
  onTestFinished(() => compute.dispose());
  const check = async (...args) => expectSameBits(await compute.map(...args), await referenceBackend.map(...args));
  return { compute, check, shaders, seen };
}

const arithmetic = ([a, b, c]) => [
  ...[a.add(b), a.sub(b), a.mul(b), a.div(b), a.sqrt(), a.floor()],
  ...[a.mul(b).add(c), a.add(b).add(c), a.sub(a)],
];

/** Special values, and then rows whose quotient, and rows whose root, is almost halfway between two floats. */
function hardFloats(): { array: Float32Array; width: number } {
  const rows = upTo(6000).flatMap((i) => {
    const halfway = 2 ** 23 + random.below(2 ** 23) + 0.5;
    const divisor = i % 2 === 0 ? halfway : 2 ** 23 + random.below(2 ** 23);
    return [halfway * divisor * 2 ** -random.below(60), divisor, 1];
  });
  const special = specialRows(random, "f32", 6000) as Float32Array;
  const array = new Float32Array(special.length + rows.length);
  array.set(special);
  array.set(rows, special.length);
  return { array, width: 3 };
}

describe.each(["native", "integers", "interpreted"] as const)("%s", (map) => {
  test("f32 arithmetic is exact", async () => {
    const { check, shaders } = await open({ map });
    await check(hardFloats(), arithmetic);
    expect(shaders[0].includes("= native_div_f32(")).toBe(map === "native");
    expect(shaders[0].includes("fn execute")).toBe(map !== "integers");
  });

  test("narrow outputs leave their neighbours alone, at any offset and count", async () => {
    const { compute } = await open({ map }, { tuning: { turnsFrom: 0 } });
    const rows = 4099;
    // Tiny values send some batches to the interpreter.
    const values = ordinaryFloats(random, rows).map((x, i) => (i % 37 === 0 ? x * 1e-30 : x));
    const fn = (x) => ({ flags: x.gt(0), pairs: [x.mul(99).to(Int8Array), x.to(Int8Array)] });
    const expected = await referenceBackend.map(values, fn);
    using resident = await compute.upload(values);
    for (const [offset, count] of [
      [0, rows],
      [0, 4094],
      [3, 2049],
    ]) {
      const bytes = noise(random, Uint8Array, 3 * rows + 9);
      using whole = await compute.upload(bytes);
      // The second output starts in the word where the first ends.
      const flags = whole.subarray(offset, offset + rows);
      const pairs = whole.subarray(offset + rows, offset + 3 * rows).as(Int8Array);
      await compute.map(resident, fn, { out: { flags, pairs }, count });
      bytes.set(expected.flags.subarray(0, count), offset);
      bytes.set(expected.pairs.subarray(0, 2 * count), offset + rows);
      expectSameBits(await whole.read(), bytes);
    }
  });
});

test.each(["native", "interpreted"] as const)("a fault in a later piece names its own row (%s)", async (map) => {
  const { compute } = await open({ map }, { tuning: { pieceBytes: 4000 } });
  const divisors = new Uint32Array(1003).fill(1).fill(0, 900);
  const fn = (x) => Object.fromEntries(upTo(8).map((i) => [`a${i}`, x.div(x).add(i)]));
  await expect(compute.map(divisors, fn)).rejects.toThrow("row 900,");
});

test("more arrays than bindings are done in pieces, which a count on the GPU cuts", async () => {
  const { compute } = await open({}, { tuning: { pieceBytes: 4000, maxSmallTableBytes: 100 } });
  const [rows, count] = [1003, 701];
  const types = [Uint8Array, Int16Array, Uint32Array, BigInt64Array];
  const named = (make) => Object.fromEntries(upTo(8).map((i) => [`a${i}`, make(types[i % 4], i)]));
  const input = named((type) => noise(random, type, rows));
  const tables = named((type, i) => noise(random, type, 8 + 5 * i));
  const fn = (row, standIns, index) =>
    named((type, i) => row[`a${i}`].xor(standIns[`a${i}`].at(index.and(7))).to(type));
  const before = named((type) => noise(random, type, rows));
  const upload = async (arrays) =>
    Object.fromEntries(
      await Promise.all(Object.keys(arrays).map(async (key) => [key, await compute.upload(arrays[key])])),
    );

  const out = await upload(before);
  await compute.map(await upload(input), fn, { tables, out, count: await compute.upload(Uint32Array.of(count)) });
  const expected = await referenceBackend.map(input, fn, { tables });
  for (const name in out) {
    expected[name].set(before[name].subarray(count), count);
    expectSameBits(await out[name].read(), expected[name]);
  }
});

test("the shader of a long function does not grow with it, and any number of values may be held at once", async () => {
  const { check, shaders } = await open();
  const values = Float64Array.from(ordinaryFloats(random, 37));
  const variance = (length: number) => (x) => {
    const terms = upTo(length).map((i) => x.mul(i + 0.5));
    const mean = terms.reduce((sum, term) => sum.add(term)).div(length);
    return terms.reduce((sum, term) => sum.add(term.sub(mean).abs()), x);
  };
  await check(values, variance(300));
  await check(values, variance(1400));
  expect(shaders).toHaveLength(1);
});

test("changing numbers and lengths compiles nothing and takes no more memory", async () => {
  const { compute, shaders, seen } = await open();
  const values = ordinaryFloats(random, 500);
  const scale = async (round: number) => {
    const [part, factor] = [values.subarray(round % 7), 123456 + round];
    const expected = part.map((x) => x * factor);
    expectSameBits(await compute.map(part, (x) => x.mul(factor)), expected);
  };
  for (let round = 0; round < 14; round++) await scale(round);
  const { liveBytes } = seen;
  for (let round = 14; round < 150; round++) await scale(round);
  expect(seen.liveBytes).toBeLessThanOrEqual(liveBytes);
  expect(shaders).toHaveLength(1);
  expect(shaders[0]).not.toMatch(new RegExp(`123456|${new Uint32Array(Float32Array.of(123456).buffer)[0]}`));
});

const SUM = "hidden_float(a) + second_float(b)";
const PRODUCT = "hidden_float(a) * hidden_float(b)";

test("a device that flushes subnormals keeps the fast path, and is exact", async () => {
  const flush = "fn flush(a: u32) -> u32 { return select(a, a & 0x80000000u, (a & 0x7f800000u) == 0u); }";
  const edit = (code: string) =>
    code
      .replace(/(\(a:u32\)->f32\{return bitcast<f32>)(.*);\}/g, "$1(flush$2);}")
      .replace(/bitcast<u32>\(\w+\(a\)[-+*]\w+\(b\)\)/g, "flush($&)") + flush;
  const { check, shaders } = await open({ map: "native" }, { edit });
  await check(hardFloats(), arithmetic);
  // A flushed product would raise a fault. The subnormal is first in some rows, and then a constant of all of them.
  const divide = (factor: number) => (x, _, index) => index.div(x.mul(factor).gt(0).to(Uint32Array));
  await check(Float32Array.of(1, 1e-40, 1, 1, 1, 1, 1e-45), divide(2 ** 100));
  await check(new Float32Array(7).fill(2 ** 100), divide(1e-40));
  expect(edit(shaders[0]).match(/flush\(/g)).toHaveLength(6);
});

describe("a device whose own floats are wrong", () => {
  /** Doubling a number meets none of these, so only the test of the device can find them. */
  const FAULTS = {
    "drop the sign of zero": [SUM, `select(${SUM}, 0.0, ((a | b) << 1u) == 0u)`],
    "saturate instead of overflowing": [SUM, `min(${SUM}, 3.4028234e38)`],
    "cancel x − x": ["hidden_float(a) - second_float(b)", "select(hidden_float(a) - second_float(b), 0.0, a == b)"],
    "round products towards zero": [PRODUCT, `bitcast<f32>(bitcast<u32>(${PRODUCT}) & select(~1u, ~0u, b % 2u == 0u))`],
    "estimate roots poorly": ["inverseSqrt(", "1.001 * inverseSqrt("],
  };

  test.each(Object.entries(FAULTS))("is not trusted if they %s", async (_, [right, wrong]) => {
    const edit = (code: string) => code.replace(asLoaded(right), asLoaded(wrong));
    const { check, shaders } = await open({}, { edit });
    await check(ordinaryFloats(random, 99), (x) => x.mul(2));
    expect(shaders[0]).toContain(asLoaded(right));
    expect(shaders.at(-1)).not.toContain("= native_mul_f32(");
  });
});

test("only the pipelines of the latest functions are kept", () => {
  const pipelines = new Pipelines({ createBindGroupLayout: () => ({}) }, undefined);
  const kernelOf = (code: string, generated = true) => {
    const shaders = [{ name: "test", imports: [], plugs: [], code, generated }];
    return pipelines.shaped({ shaders, constants: {}, params: [], bindings: [], accessors: [] });
  };
  const [builtIn, everyFrame, once] = [kernelOf("built in", false), kernelOf("every frame"), kernelOf("once")];
  for (let i = 0; i < MAX_GENERATED_KERNELS; i++) {
    kernelOf(`function ${i}`);
    expect(kernelOf("every frame")).toBe(everyFrame);
  }
  expect(kernelOf("built in", false)).toBe(builtIn);
  expect(kernelOf("once")).not.toBe(once);
});
