// The functions of map-workloads.ts as plain loops. Rounding after each step gives them the same bits.
import {
  CELL_SIZE,
  CELLS,
  KEY_SCALE,
  mapCulling,
  mapDepthKeys,
  mapDepths,
  mapDirections,
  mapParticles,
  mapPrices,
  type PointArguments,
  TIME_STEP,
} from "../map-workloads.ts";
import { loop, SHORT } from "./loops.ts";
import { boundTo } from "./specialise.ts";

function round(x: number): number {
  return Math.fround(x);
}

function project(x: number, y: number, z: number, a: number, b: number, c: number, d: number): number {
  return round(round(round(round(x * a) + round(y * b)) + round(z * c)) + d);
}

function depths(points: Float32Array, view: Float32Array, out: Float32Array): Float32Array {
  const [a, b, c, d] = [view[0], view[1], view[2], view[3]];
  for (let i = 0; i < out.length; i++)
    out[i] = project(points[3 * i], points[3 * i + 1], points[3 * i + 2], a, b, c, d);
  return out;
}

function depthKeys(points: Float32Array, view: Float32Array, out: Uint32Array): Uint32Array {
  const [a, b, c, d] = [view[0], view[1], view[2], view[3]];
  for (let i = 0; i < out.length; i++) {
    const depth = project(points[3 * i], points[3 * i + 1], points[3 * i + 2], a, b, c, d);
    // Clamping is quicker in integers.
    out[i] = Math.min(Math.max(round(round(depth * KEY_SCALE) + 0x8000) | 0, 0), 0xffff);
  }
  return out;
}

function cull(points: Float32Array, view: Float32Array, depth: Float32Array, visible: Uint8Array): object {
  for (let i = 0; i < depth.length; i++) {
    const x = points[3 * i];
    const y = points[3 * i + 1];
    const z = points[3 * i + 2];
    const distance = project(x, y, z, view[0], view[1], view[2], view[3]);
    const across = project(x, y, z, view[4], view[5], view[6], view[7]);
    const up = project(x, y, z, view[8], view[9], view[10], view[11]);
    const w = project(x, y, z, view[12], view[13], view[14], view[15]);
    depth[i] = distance;
    // Without branches, which random points would make slow.
    visible[i] = +(Math.abs(across) <= w) & +(Math.abs(up) <= w) & +(distance > 0);
  }
  return { depth, visible };
}

function directions(points: Float32Array, out: Float32Array): Float32Array {
  for (let i = 0; i < out.length; i += 3) {
    const x = points[i];
    const y = points[i + 1];
    const z = points[i + 2];
    const length = round(Math.sqrt(round(round(round(x * x) + round(y * y)) + round(z * z))));
    out[i] = x / length;
    out[i + 1] = y / length;
    out[i + 2] = z / length;
  }
  return out;
}

function stepParticles(before: Float32Array, particles: Float32Array, keys: Uint32Array): object {
  const timeStep = round(TIME_STEP);
  const cellSize = round(CELL_SIZE);
  for (let i = 0; i < keys.length; i++) {
    const mass = before[8 * i + 3];
    const charge = before[8 * i + 7];
    const pull = round(round(charge / mass) * timeStep);
    let key = 0;
    for (let axis = 2; axis >= 0; axis--) {
      const at = 8 * i + axis;
      const speed = axis === 1 ? round(before[at + 4] + pull) : before[at + 4];
      const moved = round(before[at] + round(speed * timeStep));
      const bounces = Math.abs(moved) > 9;
      const position = bounces ? 9 * Math.sign(moved) : moved;
      particles[at] = position;
      particles[at + 4] = bounces ? -speed : speed;
      key = key * CELLS + (round(round(position + 9) / cellSize) | 0);
    }
    particles[8 * i + 3] = mass;
    particles[8 * i + 7] = charge;
    keys[i] = key;
  }
  return { particles, keys };
}

function totals(price: Float64Array, amount: Uint32Array, out: Float64Array): Float64Array {
  for (let i = 0; i < out.length; i++) out[i] = price[i] * amount[i];
  return out;
}

const HELPERS = [round, project];

export const MAP_LOOPS = {
  depths: loop(mapDepths(SHORT), ([{ array }, , { tables }]: PointArguments) => {
    const out = new Float32Array(array.length / 3);
    return boundTo(depths, [array, tables.view, out], HELPERS);
  }),
  depthKeys: loop(mapDepthKeys(SHORT), ([{ array }, , { tables }]: PointArguments) => {
    const out = new Uint32Array(array.length / 3);
    return () => depthKeys(array, tables.view, out);
  }),
  culling: loop(mapCulling(SHORT), ([{ array }, , { tables }]: PointArguments) => {
    const [depth, visible] = [new Float32Array(array.length / 3), new Uint8Array(array.length / 3)];
    return boundTo(cull, [array, tables.view, depth, visible], HELPERS);
  }),
  directions: loop(mapDirections(SHORT), ([{ array }]: PointArguments) => {
    const out = new Float32Array(array.length);
    return boundTo(directions, [array, out], HELPERS);
  }),
  particles: loop(mapParticles(SHORT), ([{ array }]: [{ array: Float32Array }]) => {
    const [particles, keys] = [new Float32Array(array.length), new Uint32Array(array.length / 8)];
    return () => stepParticles(array, particles, keys);
  }),
  prices: loop(mapPrices(SHORT), ([{ price, amount }]: [{ price: Float64Array; amount: Uint32Array }]) => {
    const out = new Float64Array(price.length);
    return boundTo(totals, [price, amount, out]);
  }),
};
