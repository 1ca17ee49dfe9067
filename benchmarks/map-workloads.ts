// Functions that an application would give to `map`.
import type { Random } from "@samebits/conformance";
import { countName, type Workload } from "@samebits/conformance/bench";
import type { Table, Value } from "samebits";

type Float = Value<"f32">;
type View = { view: Table<"f32"> };

export type PointArguments = [
  points: { array: Float32Array<ArrayBuffer> },
  fn: unknown,
  options: { tables: { view: Float32Array<ArrayBuffer> } },
];

export const KEY_SCALE = 100;
export const CELL_SIZE = 0.3;
export const CELLS = 64;
export const TIME_STEP = 1 / 60;

function coordinates(random: Random, length: number): Float32Array {
  return new Float32Array(length).map(() => 20 * random.fraction() - 10);
}

function mapOf(name: string, args: (random: Random) => unknown[]): Workload {
  return { operation: "map", name: `map ${name}`, args } as Workload;
}

function overPoints(name: string, count: number, fn: (point: Float[], tables: View) => unknown): Workload {
  return mapOf(`${countName(count)} points to ${name}`, (random) => [
    { array: coordinates(random, 3 * count), width: 3 },
    fn,
    { tables: { view: coordinates(random, 16) } },
  ]);
}

/** One row of a 4 × 4 matrix times a point. */
function project([x, y, z]: Float[], { view }: View, row: number): Float {
  const [a, b, c, d] = [0, 1, 2, 3].map((column) => view.at(4 * row + column));
  return x.mul(a).add(y.mul(b)).add(z.mul(c)).add(d);
}

export const mapDepths = (count: number): Workload =>
  overPoints("depths", count, (point, tables) => project(point, tables, 0));

export const mapCulling = (count: number): Workload =>
  overPoints("depths and cull flags", count, (point, tables) => {
    const [depth, x, y, w] = [0, 1, 2, 3].map((row) => project(point, tables, row));
    return { depth, visible: x.abs().le(w).and(y.abs().le(w)).and(depth.gt(0)) };
  });

export const mapDepthKeys = (count: number): Workload =>
  overPoints("16-bit depth keys", count, (point, tables) =>
    project(point, tables, 0).mul(KEY_SCALE).add(0x8000).clamp(0, 0xffff).to(Uint32Array),
  );

export const mapDirections = (count: number): Workload =>
  overPoints("unit vectors", count, ([x, y, z]) => {
    const length = x.mul(x).add(y.mul(y)).add(z.mul(z)).sqrt();
    return [x.div(length), y.div(length), z.div(length)];
  });

/** A particle is a position, a mass, a velocity and a charge. */
function stepParticle(particle: Float[]): unknown {
  const [mass, charge] = [particle[3], particle[7]];
  const velocity = particle.slice(4, 7);
  velocity[1] = velocity[1].add(charge.div(mass).mul(TIME_STEP));
  const moved = velocity.map((speed, axis) => particle[axis].add(speed.mul(TIME_STEP)));
  const bounced = velocity.map((speed, axis) => moved[axis].abs().gt(9).select(speed.neg(), speed));
  const position = moved.map((x) => x.clamp(-9, 9));
  const [i, j, k] = position.map((x) => x.add(9).div(CELL_SIZE).floor().to(Uint32Array));
  return { particles: [...position, mass, ...bounced, charge], keys: k.mul(CELLS).add(j).mul(CELLS).add(i) };
}

export const mapParticles = (count: number): Workload =>
  mapOf(`${countName(count)} particles to their next state and cell`, (random) => [
    { array: coordinates(random, 8 * count), width: 8 },
    stepParticle,
    {},
  ]);

export const mapExp = (count: number): Workload =>
  mapOf(`${countName(count)} floats to exp`, (random) => [coordinates(random, count), (x: Float) => x.exp(), {}]);

export const mapPrices = (count: number): Workload =>
  mapOf(`${countName(count)} f64 prices times amounts`, (random) => [
    {
      price: Float64Array.from(coordinates(random, count)),
      amount: new Uint32Array(count).map(() => random.below(100)),
    },
    ({ price, amount }: { price: Value<"f64">; amount: Value<"u32"> }) => price.mul(amount.to(Float64Array)),
    {},
  ]);
