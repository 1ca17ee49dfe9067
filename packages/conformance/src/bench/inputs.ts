// Seeded inputs for timing. Large ones are made in plain loops, which is several times faster than `map`.
import type { Random } from "../random.ts";

/** What sorts and histograms are sensitive to. Each fills an array with words below `limit`. */
const SHAPES = {
  random(array, limit, random) {
    for (let i = 0; i < array.length; i++) array[i] = random.below(limit);
  },
  sorted(array, limit) {
    for (let i = 0; i < array.length; i++) array[i] = (i / array.length) * limit;
  },
  "all-equal": (array, limit) => array.fill(0x12345678 % limit),
  // The AND of four words sets one bit in 16, so a few values take most of the input.
  skewed(array, limit, random) {
    for (let i = 0; i < array.length; i++) {
      array[i] = ((random.word() & random.word() & random.word() & random.word()) >>> 0) % limit;
    }
  },
} satisfies Record<string, (array: Uint32Array, limit: number, random: Random) => void>;

export type Shape = keyof typeof SHAPES;

export interface Mesh {
  positions: Float32Array;
  indices: Uint32Array;
}

export function words(random: Random, length: number, limit = 2 ** 32, shape: Shape = "random"): Uint32Array {
  const array = new Uint32Array(length);
  SHAPES[shape](array, limit, random);
  return array;
}

export function bytes(random: Random, length: number): Uint8Array {
  return new Uint8Array(words(random, Math.ceil(length / 4)).buffer, 0, length);
}

/** Words so small that the sum of them all fits in one. */
export const addends = (random: Random, length: number): Uint32Array => words(random, length, 2 ** 32 / length);

/** Distances from a camera, from 1 to 100 and mostly near: their top byte takes only a few values. */
export function depths(random: Random, length: number): Float32Array {
  const array = new Float32Array(length);
  for (let i = 0; i < length; i++) array[i] = 1 + 99 * random.fraction() * random.fraction();
  return array;
}

/** A rough height field of exactly this many triangles. */
export function terrain(random: Random, triangles: number): Mesh {
  const side = Math.ceil(Math.sqrt(triangles / 2)) + 1;
  const positions = new Float32Array(3 * side * side);
  for (let i = 0; i < side * side; i++) {
    positions[3 * i] = i % side;
    positions[3 * i + 1] = random.fraction();
    positions[3 * i + 2] = Math.floor(i / side);
  }
  const indices = new Uint32Array(3 * triangles);
  for (let i = 0; i < triangles; i++) {
    const cell = i >> 1;
    const corner = cell + Math.floor(cell / (side - 1));
    indices[3 * i] = i % 2 === 0 ? corner : corner + side + 1;
    indices[3 * i + 1] = corner + 1;
    indices[3 * i + 2] = corner + side;
  }
  return { positions, indices };
}

/** The same mesh a moment later, so that a refit changes every box. */
export function swayed({ positions, indices }: Mesh): Mesh {
  const moved = positions.slice();
  for (let i = 0; i < moved.length; i += 3) moved[i] += 0.25 + moved[i + 1] / 8;
  return { positions: moved, indices };
}
