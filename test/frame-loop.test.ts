// Frame loops from end to end, on a lent device.
import { expect, test } from "vitest";
import { cameraAt } from "../examples/demo/viewer/camera.ts";
import { meshScene } from "../examples/demo/viewer/mesh.ts";
import { pointScene } from "../examples/demo/viewer/points.ts";
import { Renderer } from "../examples/demo/viewer/renderer.ts";
import { computeForTest } from "./support/backends.ts";
import { expectSameBits } from "./support/expect.ts";
import { bufferWith, readWords, sharedDevice, submit } from "./support/gpu.ts";
import { iota, randomWords } from "./support/samples.ts";
import { watch } from "./support/tampering.ts";

test.each([
  ["points", pointScene(20_000)],
  ["mesh", meshScene(80, 50)],
])('the page\'s %s are the same bits in every frame on WASM and on "auto" with a GPU', async (_, scene) => {
  const onWasm = new Renderer(await computeForTest({ backend: "wasm" }));
  const onGpu = new Renderer(await computeForTest({ device: await sharedDevice() }));
  const digests = [];
  for (const seconds of [0, 0.7, 1.9, 0]) {
    const shot = { camera: cameraAt(seconds, 0.9), seconds, sorted: true };
    const [expected, frame] = [await onWasm.render(scene, shot), await onGpu.render(scene, shot)];
    expectSameBits(await frame.image.read(), await expected.image.read());
    expect(frame.digest).toBe(expected.digest);
    digests.push(frame.digest);
  }
  expect(onGpu.compute.info.backend).toBe("webgpu");
  // Frames differ, and leave nothing behind for the next.
  expect(digests.map((digest) => digests.indexOf(digest))).toEqual([0, 1, 2, 0]);
});

test("a renderer's frames, queued with no wait, each sort what they culled and create nothing", async () => {
  const device = await sharedDevice();
  const seen = watch(device);
  const compute = await computeForTest({ device });
  const depths = randomWords(3000);
  const limitBuffer = bufferWith(device, Uint32Array.of(0));
  const limit = compute.wrap(limitBuffer, Uint32Array);
  const frame = await compute.prepare.chain(async (chain) => {
    const keys = await chain.upload(depths);
    const visible = await chain.map(keys, (key, { limit }) => key.lt(limit.at(0)), { tables: { limit } });
    const { values, indices, count } = await chain.compact(keys, visible, { indices: true });
    return { order: (await chain.radixSort(values, { values: indices, count })).values, count };
  });

  const limits = [2 ** 31, 0, 2 ** 32 - 1, 2 ** 26];
  const copies = limits.map(() => bufferWith(device, new Uint32Array(1 + depths.length)));
  const [count, order] = [frame.result.count.gpu, frame.result.order.gpu];
  Object.assign(seen, { created: [], maps: 0 });
  for (const [i, value] of limits.entries()) {
    device.queue.writeBuffer(limitBuffer, 0, Uint32Array.of(value));
    submit(device, (encoder) => {
      frame.record(encoder);
      encoder.copyBufferToBuffer(count.buffer, count.byteOffset, copies[i], 0, 4);
      encoder.copyBufferToBuffer(order.buffer, order.byteOffset, copies[i], 4, 4 * depths.length);
    });
  }
  expect(seen).toMatchObject({ created: [], maps: 0 });

  for (const [i, value] of limits.entries()) {
    const kept = iota(depths.length).filter((point) => depths[point] < value);
    const words = await readWords(device, { buffer: copies[i] });
    expectSameBits(
      words.slice(1, 1 + words[0]),
      kept.sort((a, b) => depths[a] - depths[b] || a - b),
    );
  }
  expectSameBits(await frame.status.read(), Uint32Array.of(0));
});
