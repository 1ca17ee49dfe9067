// Boxes in integers below 2^30, from which a built tree's keys are made.
//
// One scale cannot resolve both a ship at the origin and the planets around it. So boxes are sorted by their magnitude
// into zones of 16 powers of two. Each zone has its own scale and its own cube on the diagonal of the integers' space.
// In most scenes all boxes are in zone 0.
import { toBits } from "./geometry.ts";

/** Min xyz, max xyz. */
export type Box = readonly number[];

const ZONES = 16;
const ZONE_OCTAVES = 16;
const HALF_ZONE = 2 ** 25;

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

const exponentOf = (x: number): number => (toBits(x) >>> 23) & 0xff;

/** Of the box's nearest point to the origin. So a box may be as long as it likes, even endless, and keep its precision. */
function nearExponent(box: Box): number {
  const facesAway = (x: number, side: number): boolean => (side < 3 ? x > 0 : x < 0);
  return Math.max(0, ...box.filter(facesAway).map(exponentOf));
}

/** The greatest exponent in zone 0. It has room for twice the furthest of these boxes, unless that would blur the usual ones. */
export function topExponent(boxes: readonly Box[]): number {
  const exponents = boxes.map(nearExponent).filter((exponent) => exponent > 0 && exponent < 0xff);
  const mean = Math.floor(exponents.reduce((sum, exponent) => sum + exponent, 0) / Math.max(1, exponents.length));
  return Math.min(Math.max(0, ...exponents) + 1, mean + 8);
}

/**
 * Of the zones that the box reaches, the nearest to zone 0 takes it. What sticks out of that, or is NaN, goes to its edge.
 * An inverted box shrinks to its min.
 */
export function toFixed(box: Box, top: number): Box {
  const zoneOf = (exponent: number): number => Math.floor((top - exponent) / ZONE_OCTAVES);
  const farExponent = Math.max(...box.map(exponentOf));
  // Zeros are exact at any scale.
  const zone = farExponent === 0 ? 0 : clamp(0, zoneOf(farExponent), zoneOf(nearExponent(box)));
  // With any exponent below 24 the scale would not be an f32.
  const scale = 2 ** (151 - Math.max(24, top - ZONE_OCTAVES * zone));
  const middle = (2 * ((zone + ZONES) % ZONES) + 1) * HALF_ZONE;
  const limit = HALF_ZONE - 2;
  const fixed = box.map((x) => middle + (Number.isNaN(x) ? limit : clamp(Math.trunc(x * scale), -limit, limit)));
  return fixed.map((x, side) => Math.max(x, fixed[side % 3]));
}
