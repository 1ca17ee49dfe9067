import { runInNewContext } from "node:vm";
import { referenceBackend as reference } from "samebits/conformance";
import { describe, expect, test } from "vitest";
import { onEachBackend } from "../support/backends.ts";
import { codeOf, expectSameBits } from "../support/expect.ts";
import { bufferWith, readWords, USAGE } from "../support/gpu.ts";
import { iota, mapArrays, OPERATIONS, perform, randomBytes, randomWords, sample } from "../support/samples.ts";

function copyInto(buffer, array, type = array.constructor) {
  const view = new type(buffer, array.BYTES_PER_ELEMENT, array.length);
  new Uint8Array(buffer).set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), view.byteOffset);
  return view;
}

const HOLDERS = {
  "shared memory": (array) => copyInto(new SharedArrayBuffer(array.byteLength + 8), array),
  "a WebAssembly memory with threads": (array) =>
    copyInto(new WebAssembly.Memory({ initial: 16, maximum: 16, shared: true }).buffer, array),
  "a resizable buffer": (array) => copyInto(new ArrayBuffer(array.byteLength + 8, { maxByteLength: 2 ** 20 }), array),
  "another realm": (array) => {
    const [buffer, type] = runInNewContext(`[new ArrayBuffer(${array.byteLength + 8}), ${array.constructor.name}]`);
    return copyInto(buffer, array, type);
  },
};

onEachBackend((compute, backend) => {
  describe.each(Object.keys(HOLDERS))("arrays in %s", (holder) => {
    const hold = HOLDERS[holder];

    test("work in every operation", async () => {
      for (const operation of OPERATIONS) {
        const { call, expected } = await sample(operation, 5003);
        expectSameBits(await perform(compute(), await mapArrays(call, hold)), expected, operation);
      }
    });

    test("can be uploaded, written, read into and used as out", async () => {
      const words = randomWords(5003);
      using resident = await compute().upload(hold(words));
      await resident.write(hold(words.subarray(7)), 7);
      expectSameBits(await resident.read(hold(new Uint32Array(words.length))), words);
      const out = hold(new Uint32Array(words.length));
      await compute().gather(words, iota(words.length), { out });
      expectSameBits(out, words);
    });
  });

  test("pooled Buffers and DataViews are hashed and blitted at every alignment", async () => {
    const pooled = Buffer.from(randomBytes(3000));
    expect(pooled.buffer.byteLength).toBeGreaterThan(pooled.length);
    for (const skip of iota(17)) {
      const bytes = Uint8Array.from(pooled.subarray(skip));
      const view = new DataView(pooled.buffer, pooled.byteOffset + skip, bytes.length);
      for (const held of [pooled.subarray(skip), view]) {
        expectSameBits(await compute().hash(held), await reference.hash(bytes));
        expectSameBits(await compute().blit(held), await reference.blit(bytes));
      }
    }
  });

  test("a write into resident bytes leaves its neighbours in the same word alone", async () => {
    const expected = randomBytes(23);
    using bytes = await compute().upload(expected);
    for (const [offset, length] of [
      [1, 1],
      [2, 9],
      [13, 3],
      [20, 3],
    ]) {
      const patch = randomBytes(length, offset + 1);
      expected.set(patch, offset);
      await bytes.write(patch, offset);
      expectSameBits(await bytes.subarray(offset - 1).read(), expected.subarray(offset - 1));
    }
    expectSameBits(await bytes.read(), expected);
  });

  test("as borrows the same bytes, and write copies between resident ranges that overlap or start at odd bytes", async () => {
    const expected = randomBytes(64);
    using bytes = await compute().upload(expected);
    await bytes.write(bytes.subarray(1, 30), 6);
    expected.copyWithin(6, 1, 30);
    using floats = await compute().upload(Float32Array.of(1, 2));
    await bytes.subarray(44).as(Float32Array).write(floats, 1);
    expected.set(new Uint8Array(Float32Array.of(1, 2).buffer), 48);
    expectSameBits(await bytes.as(BigUint64Array).read(), new BigUint64Array(expected.buffer));
    const refused = [
      () => bytes.subarray(2, 10).as(Uint32Array),
      () => bytes.subarray(0, 6).as(Uint32Array),
      () => bytes.as(Array),
      () => bytes.write(floats),
      () => floats.write(floats, 1),
      () => floats.read(floats),
    ];
    for (const call of refused) expect(await codeOf(call), String(call)).toBe("INVALID_ARGUMENT");
  });

  test("new arrays are zero even where freed ones were not", async () => {
    (await compute().upload(new Uint32Array(5000).fill(7))).dispose();
    using fresh = await compute().alloc(Uint32Array, 5000);
    expectSameBits(await fresh.read(), new Uint32Array(5000));
  });

  test("an error names the argument, what came and what was expected", async () => {
    await expect(compute().radixSort(iota(4), { order: "down" })).rejects.toThrow(/order.*down.*descending/);
    await expect(compute().radixSort(iota(4), { indexes: true })).rejects.toThrow(/indexes.*indices/);
    await expect(compute().gather(iota(4), Uint32Array.of(0, 9))).rejects.toThrow(/indices\[1\].*9.*4/);
  });

  if (backend !== "webgpu") return;

  test("ranges of one caller's buffer serve as input and outputs at any multiple of 4 bytes", async () => {
    const { device } = compute();
    const length = 3001;
    const arena = randomWords(4 * length);
    const buffer = bufferWith(device, arena);
    const [keysAt, sortedAt, indicesAt] = [1, length + 2, 2 * length + 67];
    const wrap = (at) => compute().wrap({ buffer, byteOffset: 4 * at, length }, Uint32Array);
    await compute().radixSort(wrap(keysAt), { indices: true, out: { keys: wrap(sortedAt), indices: wrap(indicesAt) } });

    const { keys, indices } = await reference.radixSort(arena.subarray(keysAt, keysAt + length), { indices: true });
    arena.set(keys, sortedAt);
    arena.set(indices, indicesAt);
    expectSameBits(await readWords(device, { buffer }), arena);
  });

  test("a bare buffer is wrapped whole", async () => {
    expectSameBits(
      await compute()
        .wrap(bufferWith(compute().device, iota(5)), Uint32Array)
        .read(),
      iota(5),
    );
  });

  test("64-bit keys work in a range that is aligned only to 4 bytes", async () => {
    const words = randomWords(2001);
    const range = { buffer: bufferWith(compute().device, words), byteOffset: 4, length: 1000 };
    using sorted = await compute().radixSort(compute().wrap(range, BigUint64Array));
    expectSameBits(await sorted.keys.read(), new BigUint64Array(words.slice(1).buffer).sort());
  });

  test("ranges that cannot be bound, or that overlap through separate wraps, are refused", async () => {
    const { device } = compute();
    const buffer = bufferWith(device, iota(16));
    const wrap = (range) => compute().wrap({ buffer, ...range }, Uint32Array);
    const calls = [
      () => wrap({ byteOffset: 2, length: 4 }),
      () => wrap({ byteOffset: 4, length: 16 }),
      () => wrap({ buffer: device.createBuffer({ size: 64, usage: USAGE.copyDst }) }),
      () => compute().scan(wrap({ length: 8 }), { out: { values: wrap({ byteOffset: 28, length: 8 }) } }),
    ];
    for (const call of calls) expect(await codeOf(call), String(call)).toBe("INVALID_ARGUMENT");
  });
});
