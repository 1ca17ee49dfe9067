// The whole jobs of examples/, with their inputs and the checks of their outputs.
import { type Operation, Random } from "@samebits/conformance";
import { countName, type Solved, type Trial, type Workload } from "@samebits/conformance/bench";
import type { Compute, DeviceArray } from "samebits";
import { PARTICLE_FLOATS, prepareParticleStep } from "../examples/particle-step.ts";
import { type Camera, type Precision, prepareSplatFrame } from "../examples/splat-frame.ts";
import { type Grid, particleStepper } from "./peers/particle-step.ts";

/** Its `run` ends with the result in typed arrays. */
export interface JobTrial extends Trial {
  /** Records the job instead, and leaves its result on the GPU until `fetch`. */
  record(pass: GPUComputePassEncoder): void;
  fetch(): Promise<unknown>;
}

/** A workload of several operations. */
export interface Job extends Workload {
  readonly operations: readonly Operation[];
  args(random: Random): readonly unknown[];
  expected(args: never): unknown;
  setUp(compute: Compute, args: never): Promise<JobTrial>;
}

export function inputOf({ operation, args, expected }: Job): Solved {
  const call = { operation, args: args(new Random(1)) };
  return { call, expected: expected(call.args as never) };
}

/** Has the arrays' elements in typed arrays, in place, as the peers leave theirs. */
function peekAll(...arrays: DeviceArray[]): Promise<unknown> {
  return Promise.all(arrays.map((array) => array.peek(({ length }) => length)));
}

export type Scene = [positions: Float32Array, cameras: Camera[]];

const SCENE_RADIUS = 10;
const CAMERAS = 16;

/** It sees the whole scene, because the peers do not cull, and culling must not shorten this library's sort. */
function orbitingCamera(angle: number): Camera {
  const [distance, focus] = [3 * SCENE_RADIUS, 2];
  const [near, far] = [distance - 1.01 * SCENE_RADIUS, distance + 1.01 * SCENE_RADIUS];
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  const depth = [0.8 * sin, 0.6, 0.8 * cos, distance];
  const rows = [
    [focus * cos, 0, -focus * sin, 0],
    [-0.6 * focus * sin, 0.8 * focus, -0.6 * focus * cos, 0],
    depth.map((entry, column) => ((column === 3 ? entry - near : entry) * far) / (far - near)),
    depth,
  ];
  const viewProjection = new Float32Array(16).map((_, i) => rows[i % 4][i >> 2]);
  return { viewProjection, near: Math.fround(near), far: Math.fround(far) };
}

function scene(random: Random, count: number): Scene {
  const positions = new Float32Array(3 * count);
  for (let filled = 0; filled < count; ) {
    const point = [0, 1, 2].map(() => SCENE_RADIUS * (2 * random.fraction() - 1));
    if (Math.hypot(...point) < SCENE_RADIUS) positions.set(point, 3 * filled++);
  }
  return [positions, Array.from({ length: CAMERAS }, (_, i) => orbitingCamera((2 * Math.PI * i) / CAMERAS))];
}

/** Each call gives the next camera, for ever. */
export function inTurn(cameras: readonly Camera[]): () => Camera {
  let turn = 0;
  return () => cameras[turn++ % cameras.length];
}

/**
 * Sorters differ in their depths and their ties, so each is checked by its own depths: its order must hold every splat
 * once, and none that is more than `tolerance` behind an earlier one.
 */
export function checkOrder(order: Uint32Array, depths: ArrayLike<number>, tolerance = 0): object {
  const seen = new Uint8Array(depths.length);
  let [nearest, misplaced] = [Number.POSITIVE_INFINITY, 0];
  for (const splat of order) {
    if (seen[splat] !== 0 || !(depths[splat] <= nearest + tolerance)) misplaced++;
    seen[splat] = 1;
    nearest = Math.min(nearest, depths[splat]);
  }
  return { splats: order.length, misplaced };
}

function sortKeysOf(
  positions: Float32Array,
  { viewProjection, near, far }: Camera,
  precision: Precision,
): Float32Array {
  const { fround } = Math;
  const depths = new Float32Array(positions.length / 3).map((_, splat) => {
    const [x, y, z] = [0, 1, 2].map((axis) => fround(positions[3 * splat + axis] * viewProjection[4 * axis + 3]));
    return fround(fround(x + y) + z) + viewProjection[15];
  });
  const scale = fround(0xffff / fround(far - near));
  return precision === "exact" ? depths : depths.map((depth) => -Math.trunc(fround(fround(far - depth) * scale)));
}

export const splatFrame = (count: number, precision: Precision): Job => ({
  name: `${countName(count)} splats to drawing order, ${precision} depths`,
  operation: "radixSort",
  operations: ["map", "compact", "radixSort"],
  args: (random) => scene(random, count),
  expected: () => ({ splats: count, misplaced: 0 }),
  async setUp(compute, [positions, cameras]: Scene) {
    const resident = await compute.upload(positions);
    const frame = await prepareSplatFrame(compute, resident, precision);
    const { order, drawArguments } = frame.result;
    const nextCamera = inTurn(cameras);
    let camera: Camera;
    const moveCamera = (): Promise<void> => {
      camera = nextCamera();
      return frame.result.setCamera(camera);
    };
    const fetch = (): Promise<unknown> => peekAll(order, drawArguments);
    return {
      async run() {
        await moveCamera();
        await frame.run();
        await fetch();
      },
      record(pass) {
        void moveCamera();
        frame.record(pass);
      },
      fetch,
      async output() {
        const [, visible] = await drawArguments.read();
        return checkOrder(await order.subarray(0, visible).read(), sortKeysOf(positions, camera, precision));
      },
      dispose() {
        frame.dispose();
        resident.dispose();
      },
    };
  },
});

export type Swarm = [particles: Float32Array, grid: Grid];

/** A power of two, so that JavaScript gets the same bits without paying for `Math.fround` after each product. */
const SECONDS = 1 / 128;
const PARTICLES_PER_CELL = 4;

/** "nearly sorted" is the state after a step, in which about one particle in five has left its cell. */
export function swarm(random: Random, count: number, order: "shuffled" | "nearly sorted"): Swarm {
  const side = 2 ** Math.round(Math.log2(count / PARTICLES_PER_CELL) / 3);
  const topSpeed = 0.15 / side / SECONDS;
  const particles = new Float32Array(PARTICLE_FLOATS * count).map((_, i) =>
    i % PARTICLE_FLOATS < 4 ? random.fraction() : topSpeed * (2 * random.fraction() - 1),
  );
  const grid = { side, seconds: SECONDS };
  return [order === "shuffled" ? particles : particleStepper(particles, grid)().particles, grid];
}

export const particleStep = (count: number, order: "shuffled" | "nearly sorted"): Job => ({
  name: `step ${countName(count)} particles, ${order}`,
  operation: "countingSort",
  operations: ["map", "countingSort"],
  args: (random) => swarm(random, count, order),
  expected: ([particles, grid]: Swarm) => particleStepper(particles, grid)(),
  async setUp(compute, [particles, grid]: Swarm) {
    // Each run starts from the same particles, or shuffled ones would be sorted by the first.
    const [before, out] = [await compute.upload(particles), await compute.alloc(Float32Array, particles.length)];
    const step = await prepareParticleStep(compute, before, { ...grid, out });
    const { starts } = step.result;
    const fetch = (): Promise<unknown> => peekAll(out, starts);
    return {
      run: () => step.run().then(fetch),
      record: (pass) => step.record(pass),
      fetch,
      output: async () => ({ particles: await out.read(), starts: await starts.read() }),
      dispose() {
        for (const resource of [step, before, out]) resource.dispose();
      },
    };
  },
});
