// The keys whose order, and whose bits, decide a built tree.
//
// A few thousand samples stand for the primitives, and get a tree by the surface area heuristic (Wald, "On fast
// construction of SAH-based bounding volume hierarchies", 2007). Its nodes split by centre or by extent, which keeps
// large and long primitives away from small ones. A primitive's key is its path through that tree, and then its Morton
// code in a grid around the samples there. All of it is in integers, so that every backend can match it.
import { toBits } from "./geometry.ts";

/** Min xyz, max xyz. */
type Box = readonly number[];

const AXES = [0, 1, 2];
const MAX_GROUPS = 2048;
const LEVELS = 12;
const MIN_SAMPLES = 16;
const BIN_BITS = 4;
const CELL_BITS = 10;
const HALF_RANGE = 2 ** 29;

const bitLength = (value: number): number => 32 - Math.clz32(value);
const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

/** A key ends with its primitive's number, in this many bits. */
export const numberBits = (primitives: number): number => Math.max(24, bitLength(primitives - 1));

/** The scale has room for 64 times the largest of these boxes, unless that would blur the usual ones. */
function scaleFor(boxes: readonly Box[]): number {
  const exponents = boxes
    .map((box) => Math.max(...box.map((x) => (toBits(x) >>> 23) & 0xff)))
    .filter((exponent) => exponent > 0 && exponent < 0xff);
  const mean = Math.floor(exponents.reduce((sum, exponent) => sum + exponent, 0) / Math.max(1, exponents.length));
  return 2 ** (155 - clamp(Math.min(Math.max(0, ...exponents) + 6, mean + 16), 28, 254));
}

/** In integers below 2^30. What lies outside, or is NaN, goes to the edge; an inverted box shrinks to its min. */
function toFixed(box: Box, scale: number): Box {
  const limit = HALF_RANGE - 32;
  const fixed = box.map((x) => HALF_RANGE + (Number.isNaN(x) ? limit : clamp(Math.trunc(x * scale), -limit, limit)));
  return fixed.map((x, side) => Math.max(x, fixed[side % 3]));
}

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

interface Split {
  readonly feature: number;
  /** Boxes whose feature is at least this go to the right. */
  readonly threshold: number;
}

/**
 * The first of the cheapest splits between bins; if there is none, everything goes to the left. It lies in the middle of
 * any empty bins, which leaves room on both sides for primitives that are not samples.
 */
function bestSplit(samples: readonly Box[]): Split {
  const shift = Math.max(0, bitLength(Math.max(...extentOf(unionOf(samples)))) - 8);
  const cost = (parts: readonly Box[], count: number): number => {
    const [x, y, z] = extentOf(unionOf(parts)).map((extent) => (extent >> shift) + 1);
    return (x * y + y * z + z * x) * count;
  };
  const features = samples.map(featuresOf);
  let best = { feature: 0, threshold: 2 * HALF_RANGE, cost: Infinity };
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

interface SampleNode extends Split {
  readonly bounds: Box;
  /** A child with few samples, or at the last level, is left out. */
  readonly children: readonly (SampleNode | undefined)[];
}

const sideOf = (box: Box, { feature, threshold }: Split): number => Number(featuresOf(box)[feature] >= threshold);

function sampleTree(samples: readonly Box[], level: number): SampleNode {
  const split = bestSplit(samples);
  const children = [0, 1].map((side) => {
    const part = samples.filter((box) => sideOf(box, split) === side);
    return part.length >= MIN_SAMPLES && level + 1 < LEVELS ? sampleTree(part, level + 1) : undefined;
  });
  return { ...split, bounds: unionOf(samples), children };
}

/** The grid is a cube, and reaches an eighth past the bounds, since those are only the samples'. */
function mortonCode(box: Box, bounds: Box): number {
  const extent = extentOf(bounds);
  const longest = Math.max(...extent);
  const shift = Math.max(0, bitLength(longest + (longest >> 2)) - CELL_BITS);
  let code = 0;
  for (const [axis, x] of centreOf(box).entries()) {
    const cell = clamp((x - bounds[axis] + (extent[axis] >> 3)) >> shift, 0, 2 ** CELL_BITS - 1);
    for (let bit = 0; bit < CELL_BITS; bit++) code |= ((cell >> bit) & 1) << (3 * bit + 2 - axis);
  }
  return code;
}

/** A 64-bit key for each box of floats. */
export function treeKeys(floatBoxes: readonly Box[]): BigUint64Array {
  const count = floatBoxes.length;
  const groups = Math.min(count, 32 + (count >> 3), MAX_GROUPS);
  const picks = Array.from({ length: groups }, (_, group) => (Math.imul(group, 0x9e3779b1) >>> 0) % count);
  const scale = scaleFor(picks.map((pick) => floatBoxes[pick]));
  const boxes = floatBoxes.map((box) => toFixed(box, scale));
  const root = sampleTree(samplesOf(boxes, picks), 0);
  const lowBits = BigInt(numberBits(count));
  return BigUint64Array.from(boxes, (box, primitive) => {
    let [path, pathBits, { bounds }] = [0, 0, root];
    for (let node: SampleNode | undefined = root; node; node = node.children[path % 2]) {
      [path, pathBits, bounds] = [2 * path + sideOf(box, node), pathBits + 1, node.bounds];
    }
    const code = BigInt(path * 8 ** CELL_BITS + mortonCode(box, bounds)) << BigInt(64 - pathBits - 3 * CELL_BITS);
    return ((code >> lowBits) << lowBits) | BigInt(primitive);
  });
}
