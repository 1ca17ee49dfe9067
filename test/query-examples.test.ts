import { closedMesh, Random } from "@samebits/conformance";
import { expect, test } from "vitest";
import { prepareTracedMesh } from "../examples/animated-mesh.ts";
import { prepareCollisions } from "../examples/collisions.ts";
import { computeForTest, onEachBackend } from "./support/backends.ts";
import { expectSameBits } from "./support/expect.ts";

const SIZE = 48;
/** A flat cube of 100, whose front fills the middle half of the image. */
const scene = { ...closedMesh(new Random(1), 8, 0), radius: 70, width: SIZE, height: SIZE };
const camera = { eye: [0, 0, 250], forward: [0, 0, -1], right: [0.5, 0, 0], up: [0, 0.5, 0] };

async function framesOn(backend, times) {
  using frame = await prepareTracedMesh(await computeForTest({ backend }), scene);
  const images = [];
  for (const time of times) {
    await frame.setView({ ...camera, time });
    await frame.run();
    images.push(await frame.image.read());
  }
  return images;
}

test("the traced mesh moves, has no holes, and has the same pixels on both backends", async () => {
  const images = await framesOn("wasm", [0, 1, 0]);
  expectSameBits(await framesOn("webgpu", [0, 1, 0]), images);
  expectSameBits(images[2], images[0]);
  expect(images[1]).not.toEqual(images[0]);
  for (const image of images) {
    for (const [pixel, colour] of image.entries()) {
      const fromMiddle = Math.max(
        ...[pixel % SIZE, Math.floor(pixel / SIZE)].map((x) => Math.abs((x + 0.5) / SIZE - 0.5)),
      );
      if (fromMiddle < 0.2) expect([colour >>> 24, (colour & 255) > 200]).toEqual([255, true]);
      if (fromMiddle > 0.3) expect(colour).toBe(0);
    }
  }
});

onEachBackend((compute) => {
  test("the colliding spheres of each frame are those that a double loop finds", async () => {
    const random = new Random(1);
    const count = 400;
    using spheres = await compute().alloc(Float32Array, 4 * count);
    using collisions = await prepareCollisions(compute(), spheres, 2000);
    for (const side of [30, 60]) {
      // Whole numbers, so that the loop's arithmetic is exact and some spheres only just touch.
      const balls = Array.from({ length: count }, () => [
        random.below(side),
        random.below(side),
        random.below(side),
        1 + random.below(2),
      ]);
      const touch = (a, b) => (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2 <= (a[3] + b[3]) ** 2;
      const expected = balls.flatMap((a, i) => balls.flatMap((b, j) => (i < j && touch(a, b) ? [i, j] : [])));
      await spheres.write(Float32Array.from(balls.flat()));
      await collisions.run();
      const [found] = await collisions.result.count.read();
      expect(found).toBeGreaterThan(10);
      expect([...(await collisions.result.pairs.subarray(0, 2 * found).read())]).toEqual(expected);
    }
  });
});
