// Seeded inputs. They use only exact arithmetic, so that they are the same in every JavaScript engine.
import { ELEMENTS, type KeyArray, type TypedArray, type WordArray } from "@samebits/core";
import { bitsOf, bytesOf, type Constructor, floatsOf } from "../arrays.ts";
import type { Random } from "../random.ts";

export const WORD_ARRAYS: readonly Constructor<WordArray>[] = [Uint32Array, Int32Array, Float32Array];
export const KEY_ARRAYS: readonly Constructor<KeyArray>[] = [
  ...WORD_ARRAYS,
  BigUint64Array,
  BigInt64Array,
  Float64Array,
];

/** Every element type. `Float16Array` is among them where the runtime has it. */
export const ALL_ARRAYS = Object.values(ELEMENTS).map(({ array }) => array) as readonly Constructor[];

/** Zero, the least and greatest subnormal, the least normal, one, the greatest finite, infinity, and four NaNs. */
const SPECIAL_F32 = [
  0, 1, 0x007fffff, 0x00800000, 0x3f800000, 0x7f7fffff, 0x7f800000, 0x7f800001, 0x7fc00000, 0x7fc12345, 0x7fffffff,
];
const SPECIAL_F16 = [0, 1, 0x03ff, 0x0400, 0x3c00, 0x7bff, 0x7c00, 0x7c01, 0x7e00, 0x7e45, 0x7fff];
const SPECIAL_BY_SIZE: Record<number, number[]> = { 1: [0, 1, 0x3c, 0x7f], 2: SPECIAL_F16, 4: SPECIAL_F32 };
/** The same kinds of number, and two that differ only across the border between the words. */
const SPECIAL_F64 = [
  0n,
  1n,
  0x000fffffffffffffn,
  0x0010000000000000n,
  0x3ff0000000000000n,
  0x7fefffffffffffffn,
  0x7ff0000000000000n,
  0x7ff0000000000001n,
  0x7ff8000000000000n,
  0x7ff8000100000000n,
  0x7fffffffffffffffn,
  0x00000000ffffffffn,
  0x0000000100000000n,
];

export function words(length: number, next: (index: number) => number): Uint32Array {
  return new Uint32Array(length).map((_, i) => next(i));
}

export function floats(length: number, next: (index: number) => number): Float32Array {
  return new Float32Array(length).map((_, i) => next(i));
}

/** Every bit at random, so that floats have every exponent, and some are NaN. */
export function noise<A extends TypedArray>(random: Random, type: Constructor<A>, length: number): A {
  const array = new type(length);
  const source = words(Math.ceil(array.byteLength / 4), () => random.word());
  bytesOf(array).set(bytesOf(source).subarray(0, array.byteLength));
  return array;
}

/** Special floats of both signs. As integers, these bits include zero, −1 and both extremes. */
export function specials<A extends TypedArray>(random: Random, type: Constructor<A>, length: number): A {
  const array = new type(length);
  const bits = bitsOf(array);
  const size = type.BYTES_PER_ELEMENT;
  for (let i = 0; i < length; i++) {
    bits[i] =
      size < 8
        ? random.pick(SPECIAL_BY_SIZE[size]) | (random.below(2) << (8 * size - 1))
        : random.pick(SPECIAL_F64) | (BigInt(random.below(2)) << 63n);
  }
  return array;
}

/** Small integers of both signs. About one in `rarity` lies just to either side of ±2^61, where WASM changes its method. */
export function smallLongs(random: Random, length: number, rarity: number): BigInt64Array {
  return new BigInt64Array(length).map(() => {
    const edge = random.below(rarity) === 0 ? random.pick([-1n, 1n]) << 61n : 0n;
    return edge + BigInt(edge === 0n ? random.word() - 2 ** 31 : random.below(4) - 2);
  });
}

/** Elements drawn from `pool`: evenly, or with `skew` nine in ten of them its first. */
export function drawn<A extends TypedArray>(random: Random, pool: A, length: number, skew = false): A {
  const array = new (pool.constructor as Constructor<A>)(length);
  const from = bitsOf(pool);
  const to = bitsOf(array);
  for (let i = 0; i < length; i++) to[i] = skew && random.below(10) > 0 ? from[0] : random.pick<number | bigint>(from);
  return array;
}

/** Noise in which most elements occur several times, so that ties are common. */
export function withTies<A extends TypedArray>(random: Random, type: Constructor<A>, length: number): A {
  return drawn(random, noise(random, type, 1 + (length >> 2)), length);
}

/** Finite floats of both signs whose exponent fields are from `least` to `most`. */
export function floatsWithExponents(random: Random, length: number, least: number, most: number): Float32Array {
  return floatsOf(words(length, () => (random.word() & 0x807fffff) | ((least + random.below(most - least + 1)) << 23)));
}

/** Floats as measurements give them: within a few powers of two of 1. */
export function ordinaryFloats(random: Random, length: number): Float32Array {
  return floatsWithExponents(random, length, 120, 134);
}

export function wordsBelow(random: Random, length: number, limit: number): Uint32Array {
  return words(length, () => random.below(limit));
}

/** Offsets from 0 to `length`, with `cuts` more at random, and an empty range at each end. */
export function offsets(random: Random, length: number, cuts: number): Uint32Array {
  return Uint32Array.from([0, 0, ...wordsBelow(random, cuts, length + 1), length, length]).sort();
}

/** Ways to cut `length` elements into segments. */
export const SEGMENTINGS: Record<string, (random: Random, length: number) => Uint32Array> = {
  "one segment": (_, length) => Uint32Array.of(0, length),
  "a few long segments": (random, length) => offsets(random, length, 3),
  "many short and empty segments": (random, length) => offsets(random, length, length >> 1),
  "a segment for each element": (_, length) => words(length + 1, (i) => i),
  "segments on tile borders": (_, length) => words(Math.ceil(length / 1024) + 1, (i) => Math.min(1024 * i, length)),
};

/** Segment tables over eight elements that must be refused. */
export const BAD_SEGMENTS: Record<string, Uint32Array> = {
  "segments that fall": Uint32Array.of(0, 5, 3, 8),
  "segments that start late": Uint32Array.of(1, 8),
  "segments that end early": Uint32Array.of(0, 7),
  "segments that pass the end": Uint32Array.of(0, 0xfffffff0, 8),
};

/** Counts for an input of several tiles: none, one, a partial tile, a whole number of tiles, and all. */
export const countsUpTo = (length: number): number[] => [0, 1, 1025, 4096, length];

/** A copy with one element changed. */
export function changed<A extends Uint32Array | Uint16Array | Int32Array>(array: A, index: number, value: number): A {
  const copy = array.slice() as A;
  copy[index] = value;
  return copy;
}
