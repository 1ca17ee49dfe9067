// One step of a particle simulation in a box from 0 to 1: move the particles, and group them by cell.
// Every backend gives the same bits, so a replay or a second player stays in step for ever.
import type { Chain, Compute, DeviceArray, Value } from "samebits";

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

export interface Cells {
  /** The particles that began the step in cell c are now rows `starts[c]` up to `starts[c + 1]`. */
  readonly starts: DeviceArray<Uint32Array>;
}

/** A particle outside the box counts as in the nearest cell. */
function cellOf(position: Float[], side: number): Value<"i32"> {
  const [i, j, k] = position.map((x) =>
    x
      .mul(side)
      .to(Int32Array)
      .clamp(0, side - 1),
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

export function prepareParticleStep(
  compute: Compute,
  particles: DeviceArray<Float32Array>,
  { side, seconds, out = particles }: StepOptions,
): Promise<Chain<Cells>> {
  const width = PARTICLE_FLOATS;
  return compute.prepare.chain(async (chain) => {
    const { cell, moved } = await chain.map({ array: particles, width }, (particle) => ({
      cell: cellOf(particle.slice(0, 3), side),
      moved: integrate(particle, seconds),
    }));
    const rows = { values: moved, width, indices: false, out: { values: out } };
    // Neighbours then lie together, so forces between them could be worked out next.
    const { starts } = await chain.countingSort(cell, { bins: side ** 3, ...rows });
    return { starts };
  });
}
