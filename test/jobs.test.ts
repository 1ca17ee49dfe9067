// The examples that are whole jobs, against plain JavaScript that shares no code with them.
import { blake3 } from "@noble/hashes/blake3.js";
import { Random } from "samebits/conformance";
import { describe, expect, test } from "vitest";
import { prepareParticleStep } from "../examples/particle-step.ts";
import { prepareSplatFrame } from "../examples/splat-frame.ts";
import { onEachBackend } from "./support/backends.ts";
import { expectSameBits } from "./support/expect.ts";
import { bufferWith, readWords, sharedDevice, sharedGpu, submit } from "./support/gpu.ts";
import { iota } from "./support/samples.ts";

const { fround } = Math;
const INDIRECT_USAGE = 0x100;
const PRECISIONS = ["exact", "16-bit"] as const;

/** It stands `distance` from the origin, and is turned about the y axis. */
function cameraAt(distance, angle, focus = 1) {
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  const columns = [
    [focus * cos, 0, 0, sin],
    [0, focus, 0, 0],
    [-focus * sin, 0, 0, cos],
    [0, 0, 0, distance],
  ];
  return { viewProjection: Float32Array.from(columns.flat()), near: 0.5, far: 20 };
}

/** They see all, some, none and a few of the scene. */
const CAMERAS = [cameraAt(12, 0.3), cameraAt(1, 2), cameraAt(-30, 1), cameraAt(22, 4, 20)];

function scene(splats) {
  const random = new Random(1);
  return new Float32Array(3 * splats).map(() => 8 * random.fraction() - 4);
}

function drawingOrder(positions, { viewProjection: m, near, far }, precision) {
  const visible = [];
  for (let splat = 0; 3 * splat < positions.length; splat++) {
    const [x, y, z] = positions.subarray(3 * splat, 3 * splat + 3);
    const [across, up, depth] = [0, 1, 3].map((row) =>
      fround(fround(fround(fround(x * m[row]) + fround(y * m[4 + row])) + fround(z * m[8 + row])) + m[12 + row]),
    );
    if (depth < near || depth > far || Math.max(Math.abs(across), Math.abs(up)) > fround(1.25 * depth)) continue;
    const level = -Math.floor(fround(fround(far - depth) * fround(65_535 / (far - near))));
    visible.push({ splat, key: precision === "exact" ? depth : level });
  }
  return Uint32Array.from(
    visible.sort((a, b) => b.key - a.key),
    ({ splat }) => splat,
  );
}

async function drawn({ order, drawArguments }) {
  const draw = await drawArguments.read();
  return { draw, order: await order.subarray(0, draw[1]).read() };
}

function expectedFrame(positions, camera, precision) {
  const order = drawingOrder(positions, camera, precision);
  return { draw: Uint32Array.of(4, order.length, 0, 0), order };
}

function swarm(count) {
  const random = new Random(2);
  return new Float32Array(8 * count).map((_, i) => (i % 8 < 4 ? random.fraction() : 6 * random.fraction() - 3));
}

/** Takes and gives a list of particles, each a list of eight numbers. */
function plainStep(particles, { side, seconds }) {
  const dt = fround(seconds);
  const along = (x) => Math.min(side - 1, Math.max(0, Math.floor(fround(x * side))));
  const cell = ([x, y, z]) => along(x) + side * along(y) + side * side * along(z);
  const cells = particles.map(cell);
  const starts = iota(side ** 3 + 1).map((bound) => cells.filter((number) => number < bound).length);
  const moved = particles
    .toSorted((a, b) => cell(a) - cell(b))
    .map((old) => {
      const particle = [...old];
      particle[5] = fround(particle[5] + fround(-9.81 * seconds));
      particle[7] = fround(particle[7] + dt);
      for (const axis of [0, 1, 2]) {
        const next = fround(particle[axis] + fround(particle[axis + 4] * dt));
        if (next >= 0 && next <= 1) particle[axis] = next;
        else particle[axis + 4] *= -1;
      }
      return particle;
    });
  return { particles: moved, starts };
}

function afterSteps(initial, options, steps) {
  let state = { particles: Array.from(iota(initial.length / 8), (i) => [...initial.subarray(8 * i, 8 * i + 8)]) };
  for (let i = 0; i < steps; i++) state = plainStep(state.particles, options);
  return { ...state, particles: Float32Array.from(state.particles.flat()) };
}

const GRID = { side: 3, seconds: 1 / 60 };

onEachBackend((compute, backend) => {
  describe.each(PRECISIONS)("a splat frame with %s depths", (precision) => {
    test("draws splats 3 and 1 when culling leaves those", async () => {
      const [behind, near, aside, far] = [
        [0, 0, -9],
        [0, 0, -1],
        [50, 0, 0],
        [1, 1, 3],
      ];
      using positions = await compute().upload(Float32Array.of(...behind, ...near, ...aside, ...far));
      const frame = await prepareSplatFrame(compute(), positions, precision);
      await frame.result.setCamera(cameraAt(5, 0));
      await frame.run();
      expectSameBits(await drawn(frame.result), { draw: Uint32Array.of(4, 2, 0, 0), order: Uint32Array.of(3, 1) });
      frame.dispose();
    });

    test("follows the camera", async () => {
      // WASM sorts in another way from 65,536 visible splats on.
      const splats = scene(backend === "wasm" ? 70_001 : 9001);
      using positions = await compute().upload(splats);
      const frame = await prepareSplatFrame(compute(), positions, precision);
      const shares = [];
      for (const camera of CAMERAS) {
        await frame.result.setCamera(camera);
        await frame.run();
        const { draw, order } = await drawn(frame.result);
        expectSameBits({ draw, order }, expectedFrame(splats, camera, precision));
        shares.push(Math.ceil((10 * order.length) / (splats.length / 3)));
      }
      expect(shares).toEqual([10, 4, 0, 1]);
      frame.dispose();
    });
  });

  test("particles have the same hash as in plain JavaScript after 1,000 steps", async () => {
    const initial = swarm(101);
    using particles = await compute().upload(initial);
    const step = await prepareParticleStep(compute(), particles, GRID);
    for (let i = 0; i < 1000; i++) await step.run();
    const expected = afterSteps(initial, GRID, 1000);
    using hash = await compute().hash(particles);
    expectSameBits(await hash.read(), blake3(new Uint8Array(expected.particles.buffer)));
    expectSameBits(await step.result.starts.read(), expected.starts);
    step.dispose();
  });

  test("a step into another array leaves its particles alone, and takes some that are outside the box", async () => {
    const initial = swarm(5003).map((x, i) => (i % 8 < 3 ? 1.2 * x - 0.1 : x));
    using particles = await compute().upload(initial);
    using out = await compute().alloc(Float32Array, initial.length);
    const options = { ...GRID, side: 7 };
    const step = await prepareParticleStep(compute(), particles, { ...options, out });
    await step.run();
    expectSameBits(
      { particles: await out.read(), starts: await step.result.starts.read() },
      afterSteps(initial, options, 1),
    );
    expectSameBits(await particles.read(), initial);
    step.dispose();
  });
});

test.each(PRECISIONS)(
  "a viewer records a frame with %s depths from its own buffer, in one submit",
  async (precision) => {
    const [device, compute] = [await sharedDevice(), await sharedGpu()];
    const splats = scene(9001);
    const frame = await prepareSplatFrame(compute, compute.wrap(bufferWith(device, splats), Float32Array), precision);
    for (const camera of CAMERAS) {
      await frame.result.setCamera(camera);
      submit(device, (encoder) => frame.record(encoder));
      const draw = await readWords(device, frame.result.drawArguments.gpu);
      const order = (await readWords(device, frame.result.order.gpu)).subarray(0, draw[1]);
      expectSameBits({ draw, order }, expectedFrame(splats, camera, precision));
    }
    expect(frame.result.drawArguments.gpu.buffer.usage & INDIRECT_USAGE).not.toBe(0);
    frame.dispose();
  },
);

test("several particle steps are recorded in one submit", async () => {
  const [device, compute] = [await sharedDevice(), await sharedGpu()];
  const initial = swarm(101);
  using particles = await compute.upload(initial);
  const step = await prepareParticleStep(compute, particles, GRID);
  submit(device, (encoder) => {
    for (let i = 0; i < 5; i++) step.record(encoder);
  });
  expectSameBits(await particles.read(), afterSteps(initial, GRID, 5).particles);
  step.dispose();
});
