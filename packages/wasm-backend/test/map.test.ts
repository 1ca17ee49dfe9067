// `map` is compiled where the host allows it, and interpreted elsewhere.
import { failuresOf, firstDifference, noise, Random, referenceBackend, runConformance } from "@samebits/conformance";
import { ELEMENTS } from "@samebits/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { sharedKernels, unsharedKernels } from "../src/kernels.ts";
import { Machine } from "../src/machine.ts";
import { computeFor, floats, hurryClock, words } from "./support.ts";

const module = await unsharedKernels();
sharedKernels();

/** Lets the host compile at most `maxBytes` at once until the test ends, and lists the modules that it has made. */
function limitCompiling(maxBytes = Number.POSITIVE_INFINITY): WebAssembly.Module[] {
  const { Module } = WebAssembly;
  const made: WebAssembly.Module[] = [];
  const invalid: unknown[] = [];
  function construct(_: unknown, [bytes]: Uint8Array<ArrayBuffer>[]): WebAssembly.Module {
    // Otherwise the interpreter would hide a fault in the emitter.
    if (!WebAssembly.validate(bytes)) invalid.push(bytes);
    if (bytes.byteLength > maxBytes) throw new WebAssembly.CompileError("not allowed here");
    const module = new Module(bytes);
    made.push(module);
    return module;
  }
  WebAssembly.Module = new Proxy(Module, { construct });
  onTestFinished(() => {
    WebAssembly.Module = Module;
    expect(invalid).toEqual([]);
  });
  return made;
}

const chainOf = (steps: number) => (x) => Array.from({ length: steps }).reduce((sum) => sum.mul(3).add(x), x);
/** Each `n` gives another function. */
const functionNumber = (n: number) => (x) => [...n.toString(2)].reduce((y, bit) => (+bit ? y.add(x) : y.mul(x)), x);

async function expectReference(compute, input, fn, options = {}): Promise<void> {
  const expected = await referenceBackend.map(input, fn, options);
  expect(firstDifference(expected, await compute.map(input, fn, options))).toBeUndefined();
}

describe.each([
  ["compiled", Number.POSITIVE_INFINITY],
  ["interpreted", 0],
])("%s", (_, maxBytes) => {
  test("it passes conformance", async () => {
    const made = limitCompiling(maxBytes);
    const receipt = await runConformance(await computeFor({ threads: 2 }), { operations: ["map"], expressions: 200 });
    expect(failuresOf(receipt)).toEqual([]);
    expect(made.length > 0).toBe(maxBytes > 0);
  });

  test.each(Object.values(ELEMENTS))("it reads and writes records of $type in every layout", async ({ array }) => {
    limitCompiling(maxBytes);
    const compute = await computeFor({ threads: 1 });
    const random = new Random(1);
    const turned = (row) => [...row.slice(1), row[0]].map((x) => x.to(array));
    for (const width of [1, 2, 3, 4, 5, 8, 33]) {
      for (const stride of [width, width + 1, Math.max(width, 32), 1000]) {
        const rows = 9 + (stride % 3);
        const input = { array: noise(random, array, rows * stride), width, stride, offset: stride - width };
        await expectReference(compute, input, turned);
      }
    }
  });

  test("it leaves the rows past the count alone, and takes no fault from them", async () => {
    limitCompiling(maxBytes);
    const compute = await computeFor({ threads: 1 });
    for (let count = 0; count < 9; count++) {
      const divisors = await compute.upload(words(12, (_, i) => (i < count ? 1 : 0)));
      const out = await compute.upload(new Uint8Array(36).fill(9));
      await compute.map(divisors, (x) => [0, 1, 2].map((n) => x.div(x).add(n).to(Uint8Array)), { count, out });
      expect(await out.read()).toEqual(new Uint8Array(36).map((_, i) => (i < 3 * count ? 1 + (i % 3) : 9)));
    }
  });

  test("it divides the least and greatest integers, and their neighbours", async () => {
    limitCompiling(maxBytes);
    const compute = await computeFor({ threads: 1 });
    for (const type of [Int32Array, Uint32Array, BigInt64Array, BigUint64Array]) {
      const half = 1n << BigInt(8 * type.BYTES_PER_ELEMENT - 1);
      const values = [1n, 2n, 3n, -1n, -2n, -3n, half - 2n, half - 1n, half, half + 1n];
      const pairs = values.flatMap((a) => values.flatMap((b) => [a, b]));
      const array = type.from(type.BYTES_PER_ELEMENT === 8 ? pairs : pairs.map(Number));
      await expectReference(compute, { array, width: 2 }, ([a, b]) => a.div(b));
    }
  });

  test.each([Float32Array, Float64Array])("it takes min and max with any bound, on either side", async (type) => {
    limitCompiling(maxBytes);
    const compute = await computeFor({ threads: 1 });
    const values = type.of(0, -0, 1, -1, 1e-45, -1e-45, Infinity, -Infinity, Number.NaN);
    const fn = (x, { bounds }) =>
      [...values.keys()].map((i) => bounds.at(i)).flatMap((b) => [x.min(b), x.max(b), b.min(x), b.max(x), b.min(0)]);
    await expectReference(compute, values, fn, { tables: { bounds: values } });
  });

  test("it saturates floats at the ends of narrow types", async () => {
    limitCompiling(maxBytes);
    const compute = await computeFor({ threads: 1 });
    const ends = [0, 127, 128, 255, 32767, 32768, 65535, 2 ** 23, 2 ** 31, 2 ** 32, Infinity, Number.NaN];
    const near = ends.flatMap((end) => [-1, -0.25, 0, 0.75, 1].flatMap((step) => [end + step, -end - step]));
    const types = [Uint8Array, Int8Array, Uint16Array, Int16Array, Uint32Array, Int32Array];
    const fn = (x) => Object.fromEntries(types.map((type) => [type.name, x.to(type)]));
    await expectReference(compute, Float32Array.from(near), fn);
  });
});

test("a function is compiled once, whatever its constants, rows, offsets and long strides", async () => {
  const compute = await computeFor({ threads: 1 });
  const made = limitCompiling();
  for (let n = 1; n < 50; n++) {
    const short = { array: words(2 * n), width: 1, stride: 2, offset: n % 2 };
    const long = { array: words(n * (40 + n)), width: 1, stride: 40 + n };
    const fn = (row) => row.short[0].mul(n).add(row.long[0]);
    const expected = await referenceBackend.map({ short, long }, fn);
    expect(compute.sync.map({ short, long }, fn)).toEqual(expected);
    expect(await compute.map({ short, long }, fn)).toEqual(expected);
  }
  expect(made).toHaveLength(1);
});

test("it runs from the `module` option where nothing can be compiled", async () => {
  const made = limitCompiling(0);
  const compile = vi.spyOn(WebAssembly, "compile").mockRejectedValue(new WebAssembly.CompileError("not allowed here"));
  onTestFinished(() => compile.mockRestore());
  const input = floats(1001, (random) => 20 * random.fraction());
  await expectReference(await computeFor({ module, threads: 1 }), input, (x) => x.sin().mul(x.exp()));
  expect(made).toEqual([]);
});

test.each([
  ["too large for the host", 500, 4096],
  ["slow to optimise", 5000, Number.POSITIVE_INFINITY],
])("a function is interpreted if its module would be %s", async (_, steps, maxBytes) => {
  const compute = await computeFor({ threads: 1 });
  const made = limitCompiling(maxBytes);
  await expectReference(compute, words(77), chainOf(10));
  await expectReference(compute, words(77), chainOf(steps));
  expect(made).toHaveLength(1);
});

test("ever new functions leave a bounded number of modules, and spare one that is running", async () => {
  const compute = await computeFor({ threads: 1 });
  const [link, unlink] = [vi.spyOn(Machine.prototype, "link"), vi.spyOn(Machine.prototype, "unlink")];
  onTestFinished(() => [link, unlink].forEach((spy) => void spy.mockRestore()));
  const input = words(1 << 20);
  const resident = await compute.upload(input);
  hurryClock();
  const running = compute.map(resident, (x) => x.not());
  while (link.mock.calls.length === 0) await new Promise(setImmediate);

  for (let n = 0; n < 600; n++) compute.sync.map(Uint32Array.of(1), functionNumber(n));
  expect(link).toHaveBeenCalledTimes(601);
  expect(601 - unlink.mock.calls.length).toBeLessThan(300);
  // This moves the heap to another memory, which only linked modules follow.
  compute.sync.radixSort(new Uint32Array(1 << 21));
  const expected = input.map((x) => ~x);
  expect(firstDifference(expected, await (await running).read())).toBeUndefined();
});

describe.each([
  ["one column", 1, ([x]) => [x.mul(0)]],
  [
    "several columns",
    3,
    ([x, y, z]) => [x.mul(0), y.gt(0).select(z.neg(), z), x.sub(y).bitsAs(Uint32Array).to(Float32Array)],
  ],
])("a function of %s whose NaNs are rare", (_, width, fn) => {
  // A negative NaN with a payload, a signalling one, and an infinity, which the product turns into a NaN.
  test.each([0xffc01234, 0x7f800001, 0x7f800000])("gives canonical ones for %i in any place", async (bits) => {
    const compute = await computeFor({ threads: 1 });
    const clean = floats(37 * width, (random) => random.fraction() - 0.5);
    for (let place = 0; place < clean.length; place++) {
      const array = clean.slice();
      new Uint32Array(array.buffer)[place] = bits;
      await expectReference(compute, { array, width }, fn);
    }
  });
});
