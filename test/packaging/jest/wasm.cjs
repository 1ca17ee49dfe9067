// jsdom's own Blob has no method that reads it.
const { Blob } = require("node:buffer");
const { Readable } = require("node:stream");
const { ComputeError, createCompute } = require("samebits");
const { createWasm } = require("samebits/wasm");
const { createWebGpu } = require("samebits/webgpu");
const { DIGESTS, TEXT } = require("./expected.json");

const HEX = { encoding: "hex" };

test.each([1, 2])("large calls finish with threads: %i", async (threads) => {
  const compute = await createWasm({ threads });
  const ascending = new Uint32Array(1 << 21).map((_, i) => i);
  const { keys } = await compute.radixSort(ascending.toReversed());
  expect(keys.findIndex((key, i) => key !== i)).toBe(-1);
  expect(keys).toBeInstanceOf(Uint32Array);
  expect(await compute.hash(new Uint8Array(4 << 20), HEX)).toBe(DIGESTS.zeros);
  expect(compute.info.threads).toBe(threads);
  // It is not disposed, and Jest must still exit.
});

test("strings, Buffers and streams are hashed", async () => {
  const compute = await createCompute();
  expect(await compute.hash(TEXT, HEX)).toBe(DIGESTS.text);
  expect(await compute.hash(Buffer.from(TEXT), HEX)).toBe(DIGESTS.text);
  expect(await compute.hash(Readable.from([Buffer.from(TEXT)]), HEX)).toBe(DIGESTS.text);
  expect(await compute.hash(new Blob([TEXT]), HEX)).toBe(DIGESTS.text);
  const hasher = compute.createHasher(HEX);
  await hasher.update(TEXT);
  expect(await compute.createHasher({ ...HEX, state: await hasher.save() }).digest()).toBe(DIGESTS.text);
});

test('the GPU is refused with the flag that it needs, and "auto" stays on WASM', async () => {
  const error = await createWebGpu().catch((error) => error);
  expect(error).toBeInstanceOf(ComputeError);
  expect(error).toMatchObject({ code: "UNAVAILABLE", message: expect.stringContaining("--experimental-vm-modules") });
  const compute = await createCompute();
  expect([...(await (await compute.upload(Uint32Array.of(7))).read())]).toEqual([7]);
  expect(compute.info.backend).toBe("wasm");
});
