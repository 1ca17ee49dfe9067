// The keys whose order, and whose bits, decide a built tree.
//
// A few thousand samples stand for the primitives, and get a tree by the surface area heuristic (Wald, "On fast
// construction of SAH-based bounding volume hierarchies", 2007). Its nodes split by centre or by extent, which keeps
// large and long primitives away from small ones. A primitive's key is its path through that tree, and then its Morton
// code in a grid around the samples there. All of it is in integers, so that every backend can match it.
import { type Box, clamp, toFixed, topExponent } from "./fixed-boxes.ts";

const AXES = [0, 1, 2];
const MAX_GROUPS = 2048;
const LEVELS = 12;
const MIN_SAMPLES = 16;
const BIN_BITS = 4;
const COST_BITS = 8;
const CELL_BITS = 10;

const bitLength = (value: number): number => 32 - Math.clz32(value);

/** A key ends with its primitive's number, in this many bits. */
export const numberBits = (primitives: number): number => Math.max(24, bitLength(primitives - 1));

const centreOf = (box: Box): number[] => AXES.map((axis) => (box[axis] + box[axis + 3]) >> 1);
const extentOf = (box: Box): number[] => AXES.map((axis) => box[axis + 3] - box[axis]);
/** The six numbers by which a node may split. */
const featuresOf = (box: Box): number[] => [...centreOf(box), ...extentOf(box)];

function unionOf(boxes: readonly Box[]): Box {
  return boxes.reduce((a, b) => a.map((x, side) => (side < 3 ? Math.min(x, b[side]) : Math.max(x, b[side]))));
}

/**
 * Primitive i is in group i mod `picks.length`. Each group gives two samples: its pick, and the member that stands out
 * most, by its size or by its distance from the pick. So one huge or remote primitive among millions is not missed.
 * A tie goes to the last member before the pick, counting round, which spreads such samples through the scene.
 */
function samplesOf(boxes: readonly Box[], picks: readonly number[]): Box[] {
  return picks.flatMap((pick, group) => {
    const from = centreOf(boxes[pick]);
    const prominence = (box: Box): number => {
      const distances = centreOf(box).map((x, axis) => Math.abs(x - from[axis]) >> 10);
      return bitLength(Math.max(...extentOf(box), ...distances));
    };
    let [best, most] = [group, -1];
    for (let member = group; member < boxes.length; member += picks.length) {
      const score = prominence(boxes[member]) * boxes.length + ((member - pick + boxes.length) % boxes.length);
      if (score > most) [best, most] = [member, score];
    }
    return [boxes[pick], boxes[best]];
  });
}

/**
 * By how many bits to shorten each axis. Where every sample is far longer along one axis than along another, as columns on
 * a map are, that length would otherwise leave no precision for the axes that tell them apart.
 */
function squeezeOf(samples: readonly Box[]): number[] {
  const [centres, extents] = [centreOf, extentOf].map((of) => AXES.map((axis) => samples.map((box) => of(box)[axis])));
  const spreads = centres.map((values) => Math.max(...values) - Math.min(...values));
  const sizes = AXES.map((axis) => Math.max(...extents[axis], spreads[axis] >> CELL_BITS));
  const finest = Math.min(32, ...sizes.filter((size) => size > 0).map(bitLength));
  return extents.map((values) => Math.max(0, bitLength(Math.min(...values)) - finest - 1));
}

/** For each axis, the shift that squeezes it and then brings the longest of these sides down to `bits` bits. */
function shiftsFor(sides: readonly number[], squeeze: readonly number[], bits: number): number[] {
  const longest = Math.max(...sides.map((side, axis) => side >> squeeze[axis]));
  return squeeze.map((own) => Math.min(31, own + Math.max(0, bitLength(longest) - bits)));
}

interface Split {
  readonly feature: number;
  /** Boxes whose feature is at least this go to the right. */
  readonly threshold: number;
}

/**
 * The first of the cheapest splits between bins; if there is none, everything goes to the left. It lies in the middle of
 * any empty bins, which leaves room on both sides for primitives that are not samples.
 */
function bestSplit(samples: readonly Box[], shifts: readonly number[]): Split {
  const cost = (parts: readonly Box[], count: number): number => {
    const [x, y, z] = extentOf(unionOf(parts)).map((extent, axis) => (extent >> shifts[axis]) + 1);
    return (x * y + y * z + z * x) * count;
  };
  const features = samples.map(featuresOf);
  let best = { feature: 0, threshold: 2 ** 30, cost: Infinity };
  for (let feature = 0; feature < 6; feature++) {
    const values = features.map((all) => all[feature]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const binWidth = 2 ** Math.max(0, bitLength(most - least) - BIN_BITS);
    const bins: Box[][] = [];
    for (const [i, value] of values.entries()) {
      const bin = Math.floor((value - least) / binWidth);
      bins[bin] ??= [];
      bins[bin].push(samples[i]);
    }
    const unions = bins.map(unionOf);
    let left = 0;
    for (let bin = 1; bin < bins.length; bin++) {
      left += bins[bin - 1]?.length ?? 0;
      const total =
        cost(unions.slice(0, bin).filter(Boolean), left) +
        cost(unions.slice(bin).filter(Boolean), samples.length - left);
      const next = bins.findIndex((members, i) => members && i >= bin);
      if (total < best.cost) best = { feature, threshold: least + ((bin + next) >> 1) * binWidth, cost: total };
    }
  }
  return best;
}

/** It reaches an eighth past a node's box, since that is only the samples'. Its cells are cubes, unless it is squeezed. */
interface Grid {
  readonly corner: readonly number[];
  readonly cellBits: readonly number[];
}

interface SampleNode extends Split {
  readonly grid: Grid;
  /** A child with few samples, or at the last level, is left out. */
  readonly children: readonly (SampleNode | undefined)[];
}

const sideOf = (box: Box, { feature, threshold }: Split): number => Number(featuresOf(box)[feature] >= threshold);

function sampleTree(samples: readonly Box[], level: number): SampleNode {
  const [bounds, squeeze] = [unionOf(samples), squeezeOf(samples)];
  const sides = extentOf(bounds);
  const split = bestSplit(samples, shiftsFor(sides, squeeze, COST_BITS));
  const padded = sides.map((side) => side + (side >> 2));
  const grid = {
    corner: AXES.map((axis) => bounds[axis] - (sides[axis] >> 3)),
    cellBits: shiftsFor(padded, squeeze, CELL_BITS),
  };
  const children = [0, 1].map((side) => {
    const part = samples.filter((box) => sideOf(box, split) === side);
    return part.length >= MIN_SAMPLES && level + 1 < LEVELS ? sampleTree(part, level + 1) : undefined;
  });
  return { ...split, grid, children };
}

function mortonCode(box: Box, { corner, cellBits }: Grid): number {
  let code = 0;
  for (const [axis, x] of centreOf(box).entries()) {
    const cell = clamp((x - corner[axis]) >> cellBits[axis], 0, 2 ** CELL_BITS - 1);
    for (let bit = 0; bit < CELL_BITS; bit++) code |= ((cell >> bit) & 1) << (3 * bit + 2 - axis);
  }
  return code;
}

/** A 64-bit key for each box of floats. */
export function treeKeys(floatBoxes: readonly Box[]): BigUint64Array {
  const count = floatBoxes.length;
  const groups = Math.min(count, 32 + (count >> 3), MAX_GROUPS);
  const picks = Array.from({ length: groups }, (_, group) => (Math.imul(group, 0x9e3779b1) >>> 0) % count);
  const top = topExponent(picks.map((pick) => floatBoxes[pick]));
  const boxes = floatBoxes.map((box) => toFixed(box, top));
  const root = sampleTree(samplesOf(boxes, picks), 0);
  const lowBits = BigInt(numberBits(count));
  return BigUint64Array.from(boxes, (box, primitive) => {
    let [path, pathBits, { grid }] = [0, 0, root];
    for (let node: SampleNode | undefined = root; node; node = node.children[path % 2]) {
      [path, pathBits, grid] = [2 * path + sideOf(box, node), pathBits + 1, node.grid];
    }
    const code = BigInt(path * 8 ** CELL_BITS + mortonCode(box, grid)) << BigInt(64 - pathBits - 3 * CELL_BITS);
    return ((code >> lowBits) << lowBits) | BigInt(primitive);
  });
}
