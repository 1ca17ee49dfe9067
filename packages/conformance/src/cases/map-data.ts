// Operands for `map` on which a wrong rounding, a fused or reordered step, or a flushed subnormal changes the result.
import { ELEMENTS, type NumberType, type TypedArray } from "@samebits/core";
import { bitsOf } from "../arrays.ts";
import type { Random } from "../random.ts";

export const NUMBER_TYPES: readonly NumberType[] = ["u32", "i32", "f32", "u64", "i64", "f64"];

export const isFloat = (type: string): boolean => type === "f32" || type === "f64";

const FORMATS = {
  f32: { fractionBits: 23, bias: 127 },
  f64: { fractionBits: 52, bias: 1023 },
};
type Format = (typeof FORMATS)["f32"];

function randomBits(random: Random, count: number): bigint {
  return BigInt.asUintN(count, (BigInt(random.word()) << 32n) | BigInt(random.word()));
}

/** The bits of both zeros, of the ends of each range, of the places where conversions change, and of several NaNs. */
function specialFloats({ fractionBits, bias }: Format, width: number): bigint[] {
  const unit = 1n << BigInt(fractionBits);
  const power = (exponent: number): bigint => BigInt(bias + exponent) * unit;
  const infinity = power(bias + 1);
  const magnitudes = [
    ...[0n, 1n, unit - 1n, unit, infinity - 1n, infinity, infinity + 1n, infinity + unit / 2n + 0x12345n],
    ...[power(-1), power(0) - 1n, power(0), power(0) + 1n, power(0) + unit / 2n, power(8) - 1n],
    ...[power(fractionBits) - 1n, power(31), power(32) - 1n, power(32), power(63), power(64)],
  ];
  // Halfway to the least f32, and halfway past the greatest.
  if (width === 64) magnitudes.push(power(-150), power(128) - 2n ** 28n, power(31) - 1n);
  return magnitudes.flatMap((bits) => [bits, bits | (1n << BigInt(width - 1))]);
}

/** Small numbers, shift counts, the ends of every integer type, and ties in the rounding to a float. */
function specialIntegers(width: number): bigint[] {
  const magnitudes = [
    1n,
    2n,
    3n,
    31n,
    32n,
    33n,
    128n,
    256n,
    0x7c00n,
    0x8000n,
    0x10000n,
    2n ** 24n + 1n,
    2n ** 31n - 1n,
  ];
  if (width === 64)
    magnitudes.push(64n, 2n ** 31n, 2n ** 32n, 2n ** 53n + 1n, 2n ** 62n + 2n ** 38n + 1n, 2n ** 63n - 1n);
  return [0n, 1n << BigInt(width - 1), ...magnitudes.flatMap((value) => [value, BigInt.asUintN(width, -value)])];
}

function specialBits(type: NumberType): bigint[] {
  const width = 8 * ELEMENTS[type].bytes;
  return type === "f32" || type === "f64" ? specialFloats(FORMATS[type], width) : specialIntegers(width);
}

function fromBits(type: NumberType, length: number, next: (index: number) => bigint): TypedArray {
  const array = new ELEMENTS[type].array(length);
  const bits = bitsOf(array);
  for (let i = 0; i < length; i++) bits[i] = array.BYTES_PER_ELEMENT === 8 ? next(i) : Number(next(i));
  return array;
}

/** Ways to draw one float: the least and the greatest exponent field, and how many fraction bits are random. */
function floatKinds({ fractionBits, bias }: Format): [number, number, number][] {
  const rootOfLeast = Math.floor(bias / 2);
  return [
    // Close in size, so that sums cancel and the low bits of a product matter.
    [bias - 1, bias + 1, fractionBits],
    [bias - 12, bias + 12, fractionBits],
    // Short fractions far apart make ties and exact zeros.
    [bias - fractionBits - 2, bias + 1, 2],
    [bias, bias + 1, Math.ceil(fractionBits / 2)],
    [bias - 2, bias + 66, fractionBits],
    // Subnormals, numbers whose products are subnormal, and numbers whose sums overflow.
    [0, 2, fractionBits],
    [rootOfLeast - fractionBits / 2, rootOfLeast + 2, fractionBits],
    [2 * bias - 2, 2 * bias, fractionBits],
    [0, 2 * bias + 1, fractionBits],
  ];
}

/** Neighbouring rows are of one kind, because a GPU may take a careful path for a whole group if one of them is odd. */
const ROWS_OF_A_KIND = 32;

/** Rows of `width` elements. Every tenth group of rows holds special values. */
export function revealingRows(random: Random, type: NumberType, rows: number, width = 1): TypedArray {
  const size = 8 * ELEMENTS[type].bytes;
  const specials = specialBits(type);
  const format = FORMATS[type as "f32"] as Format | undefined;
  const kinds = format ? floatKinds(format) : [];
  return fromBits(type, rows * width, (i) => {
    const kind = Math.floor(i / width / ROWS_OF_A_KIND) % 10;
    if (kind === 9) return random.pick(specials);
    if (!format) {
      const magnitude = randomBits(random, kind < 2 ? 6 : kind < 7 ? 1 + random.below(size) : size);
      return BigInt.asUintN(size, kind % 2 === 1 && random.below(2) ? -magnitude : magnitude);
    }
    const [least, greatest, digits] = kinds[kind];
    const exponent = BigInt(Math.floor(least) + random.below(greatest - Math.floor(least) + 1));
    const fraction = randomBits(random, digits) << BigInt(format.fractionBits - digits);
    return (BigInt(random.below(2)) << BigInt(size - 1)) | (exponent << BigInt(format.fractionBits)) | fraction;
  });
}

/** Rows of three: each pair of special values with a third at random, and then `more` revealing rows. */
export function specialRows(random: Random, type: NumberType, more: number): TypedArray {
  const specials = specialBits(type);
  const { length } = specials;
  const pairs = fromBits(type, 3 * length * length, (i) => {
    const row = Math.floor(i / 3);
    return [specials[row % length], specials[Math.floor(row / length)], random.pick(specials)][i % 3];
  });
  const all = new ELEMENTS[type].array(pairs.length + 3 * more);
  bitsOf(all).set(bitsOf(pairs) as never);
  bitsOf(all).set(bitsOf(revealingRows(random, type, more, 3)) as never, pairs.length);
  return all;
}
