// The reference is the oracle of every other test, so here it is held to answers that it had no part in.
import { Random, referenceBackend as reference } from "samebits/conformance";
import { expect, test } from "vitest";
import { expectSameBits } from "../support/expect.ts";
import { iota, noise, ordinaryFloats } from "../support/samples.ts";

const floatsFrom = (...bits) => new Float32Array(Uint32Array.from(bits).buffer);

test("blit gives the words of the NUVMAP metadata blitter", async () => {
  const result = (keys, metrics) => ({ keys: Uint32Array.from(keys), metrics: Uint32Array.from(metrics) });
  expectSameBits(await reference.blit(new Uint32Array(64)), result([0x220003f5], [0xfc000001]));
  expectSameBits(await reference.blit(iota(64).map((i) => -(i & 1))), result([0x7c7ff5f2], [0xfc003f7f]));
  expectSameBits(
    await reference.blit(iota(9).subarray(1), { recordWords: 4, salt: 7, flags: 8 }),
    result([0xfe0816fc, 0x6d0e1afc], [0x40000009, 0x4000000f]),
  );
});

test.each([Uint32Array, Int32Array, Float32Array, BigUint64Array, BigInt64Array, Float64Array])(
  "keys are sorted as $name sorts them",
  async (type) => {
    const keys = noise(new Random(1), type, 5000);
    if (type.name.startsWith("Float")) keys.set([0, -0, Infinity, -Infinity, Number.NaN]);
    expect([...(await reference.radixSort(keys)).keys]).toEqual([...keys.slice().sort()]);
  },
);

test("NaNs come last: sign-clear by rising bits, then sign-set by falling bits", async () => {
  const order = [0x7f800000, 0x7f800001, 0x7fffffff, 0xffffffff, 0xff800001];
  expectSameBits((await reference.radixSort(floatsFrom(...order.toReversed()))).keys, floatsFrom(...order));
});

test("a float sum is what doubles give wherever doubles are exact", async () => {
  // 24 bits, 14 exponents and 2^12 terms fit in a double's 53 bits.
  const values = ordinaryFloats(new Random(1), 4096);
  let sum = 0;
  const rounded = values.map((value) => {
    sum += value;
    return sum;
  });
  expectSameBits((await reference.scan(values, { inclusive: true })).values, rounded);
});

test("a float sum is exact where doubles are not", async () => {
  const sum = (...values) => reference.reduce(Float32Array.from(values));
  expect(await sum(2 ** 100, 1, -(2 ** 100))).toBe(1);
  expect(await sum(2 ** 24, 1)).toBe(2 ** 24);
  expect(await sum(2 ** 24, 1, 2 ** -149)).toBe(2 ** 24 + 2);
  expect(await sum(2 ** 127, 2 ** 127)).toBe(Infinity);
  expect(await sum(2 ** 127, 2 ** 127, -(2 ** 127))).toBe(2 ** 127);
  expect(await sum(-0)).toBe(0);
});

test("a built tree puts the corners of a cube in Morton order", async () => {
  const corner = (c) => [c >> 2, (c >> 1) & 1, c & 1];
  const given = [5, 2, 7, 0, 3, 6, 1, 4];
  const tree = await reference.buildBvh({
    boxes: Float32Array.from(given.flatMap((c) => [...corner(c), ...corner(c)])),
  });
  const nodes = await tree.nodes.read();
  const links = Array.from({ length: 15 }, (_, node) => [nodes[8 * node + 6], nodes[8 * node + 7]]);
  expect(links.slice(0, 7).flat()).toEqual([3, 4, 7, 8, 9, 10, 1, 2, 5, 6, 11, 12, 13, 14]);
  expect(links.slice(7).map(([, primitive]) => given[primitive])).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  expect([...new Float32Array(nodes.buffer, 0, 6)]).toEqual([0, 0, 0, 1, 1, 1]);
});
