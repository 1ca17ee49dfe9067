// One step of a particle simulation in a box from 0 to 1: group the particles by cell, and then move them.
// Every backend gives the same bits, so a replay or a second player stays in step for ever.
import type { Compute, DeviceArray, Value } from "samebits";

type Float = Value<"f32">;

/** A particle is 32 bytes: its position, mass, velocity and age. */
export const PARTICLE_FLOATS = 8;
const GRAVITY = -9.81;

export interface StepOptions {
  /** Cells along each side of the box. Cell (i, j, k) has the number (k · side + j) · side + i. */
  readonly side: number;
  readonly seconds: number;
  /** Where the moved particles go. By default they replace the old ones. */
  readonly out?: DeviceArray<Float32Array>;
}

export interface ParticleStep {
  /** The particles that began the step in cell c are now rows `starts[c]` up to `starts[c + 1]`. */
  readonly starts: DeviceArray<Uint32Array>;
  /** On WebGPU: adds the step to your commands. It allocates and reads back nothing. */
  record(commands: GPUCommandEncoder | GPUComputePassEncoder): void;
  /** On any backend. */
  run(): Promise<void>;
  dispose(): void;
}

/** A particle outside the box counts as in the nearest cell. */
function cellOf(position: Float[], side: number): Value<"u32"> {
  const [i, j, k] = position.map((x) =>
    x
      .mul(side)
      .to(Uint32Array)
      .min(side - 1),
  );
  return k.mul(side).add(j).mul(side).add(i);
}

/** A particle falls, and bounces off a wall instead of passing it. */
function integrate([x, y, z, mass, vx, vy, vz, age]: Float[], seconds: number): Float[] {
  const move = (place: Float, speed: Float): { place: Float; speed: Float } => {
    const next = place.add(speed.mul(seconds));
    const hitsWall = next.lt(0).or(next.gt(1));
    return { place: hitsWall.select(place, next), speed: hitsWall.select(speed.neg(), speed) };
  };
  const moved = [move(x, vx), move(y, vy.add(GRAVITY * seconds)), move(z, vz)];
  return [...moved.map(({ place }) => place), mass, ...moved.map(({ speed }) => speed), age.add(seconds)];
}

export async function prepareParticleStep(
  compute: Compute,
  particles: DeviceArray<Float32Array>,
  { side, seconds, out = particles }: StepOptions,
): Promise<ParticleStep> {
  const { prepare } = compute;
  const width = PARTICLE_FLOATS;
  const cells = await prepare.map({ array: particles, width: 3, stride: width }, (position) => cellOf(position, side));
  const group = await prepare.countingSort(cells.result, { bins: side ** 3 });
  const reorder = await prepare.gather(particles, group.result.indices, { width });
  // Neighbours now lie together, so this is where forces between them would be worked out.
  const move = await prepare.map({ array: reorder.result, width }, (particle) => integrate(particle, seconds), { out });

  const stages = [cells, group, reorder, move];
  return {
    starts: group.result.starts,
    record(commands) {
      for (const stage of stages) stage.record(commands);
    },
    async run() {
      for (const stage of stages) await stage.run();
    },
    dispose() {
      for (const stage of stages) stage.dispose();
    },
  };
}
