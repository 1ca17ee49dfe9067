const { createWebGpu } = require("samebits/webgpu");
const { DIGESTS, TEXT } = require("./expected.json");

test("typed arrays, resident arrays and strings work on the GPU", async () => {
  const compute = await createWebGpu();
  // Frees the test files that ran before this one, whose devices were never disposed.
  gc();
  const [values, indices] = [Uint32Array.of(3, 1, 2), Uint32Array.of(1, 2, 0)];
  expect(await compute.gather(values, indices)).toEqual(Uint32Array.of(1, 2, 3));
  const resident = await compute.gather(await compute.upload(values), await compute.upload(indices));
  expect(await resident.read()).toEqual(Uint32Array.of(1, 2, 3));
  expect(await compute.hash(TEXT, { encoding: "hex" })).toBe(DIGESTS.text);
  expect(compute.info.backend).toBe("webgpu");
});
