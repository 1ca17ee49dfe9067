// A method keeps a short call, and runs it again for the next that is like it. No caller may be able to tell.
import { referenceBackend as reference } from "samebits/conformance";
import { createWasm } from "samebits/wasm";
import { expect, test } from "vitest";
import { codeOf, expectSameBits } from "../support/expect.ts";
import { ARRAY_OPERATIONS, iota, perform, randomWords, sample } from "../support/samples.ts";

const wasm = await createWasm({ threads: 1 });
/** More than it takes for a call to be kept. */
const repeat = (call) => Array.from({ length: 20 }, call);

test.each(ARRAY_OPERATIONS)("%s is right on lengths that repeat, fall and rise", async (operation) => {
  const lengths = [...repeat(() => 100), 99, 64, 3, 1, 0, 100, 101, 50];
  const samples = await Promise.all(lengths.map((length, seed) => sample(operation, length, seed)));
  const results = [];
  for (const { call } of samples) results.push(await perform(wasm, call, wasm.sync));
  expectSameBits(
    results,
    samples.map(({ expected }) => expected),
  );
});

test("a call that differs in a type, an option or which arrays are the same is not taken for the kept one", async () => {
  const [keys, values] = [randomWords(40, 1), randomWords(40, 2)];
  const others = [
    [new Int32Array(keys.buffer), { values }],
    [keys, { values: new Float32Array(values.buffer) }],
    [keys, { values, order: "descending" }],
    [keys, { values, bits: [0, 3] }],
    [keys, { values, count: 7 }],
    [keys, { values: keys }],
    [keys, {}],
    [keys],
  ];
  for (const other of others) {
    repeat(() => wasm.sync.radixSort(keys, { values }));
    expectSameBits(wasm.sync.radixSort(...other), await reference.radixSort(...other));
    repeat(() => wasm.sync.radixSort(...other));
    expectSameBits(wasm.sync.radixSort(keys, { values }), await reference.radixSort(keys, { values }));
  }
});

test("a repeated call is refused as a first one is, and fills out and nothing else", async () => {
  const [values, out] = [randomWords(8), new Uint32Array(10)];
  const gather = (indices, options) => wasm.sync.gather(values, indices, options);
  const [earlier] = repeat(() => gather(iota(8))).slice(-1);
  const detached = iota(8);
  structuredClone(detached.buffer, { transfer: [detached.buffer] });
  expect(() => gather(Uint32Array.of(0, 8), { out: out.subarray(0, 2) })).toThrow(/indices\[1\]: got 8/);
  const refused = [
    [detached],
    [[0, 1]],
    [iota(8), null],
    [iota(8), { cuont: 1 }],
    [iota(8), { out }],
    [iota(8), { out: values }],
  ];
  for (const args of refused) expect(await codeOf(() => gather(...args))).toBe("INVALID_ARGUMENT");

  gather(Uint32Array.of(7, 6), { out: out.subarray(1, 3) });
  expectSameBits(out, Uint32Array.of(0, values[7], values[6], 0, 0, 0, 0, 0, 0, 0));
  expectSameBits(earlier, values);
});
