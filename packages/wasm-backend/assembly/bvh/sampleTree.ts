// The surface-area tree of the samples, as the reference's tree-keys.ts defines it.
import { unrolled } from "../words";
import { bitLength, centreOf, greatestOfThree, shiftEach, storeFeatures } from "./fixed";
import { MIN_SAMPLES, RECORD_BYTES, SAMPLE_LEVELS } from "./sizes";

export const CELL_BITS = 10;
const COST_BITS = 8;
const BIN_BITS = 4;
/** A bin is its least corner, its greatest, its count, and the cost of all the bins from it on. */
const BIN_BYTES = 48;
const FEATURE_BYTES = BIN_BYTES << BIN_BITS;

// Offsets in the workspace. The first four each have the layout of `storeFeatures`.
const FEATURES = 0;
const LEAST = 32;
const MOST = 64;
const SHIFTS = 96;
const BINS = 128;

/** A leaf is its own child, so a walk may go on past it. */
@unmanaged
export class SampleNode {
  /** A byte offset in what `storeFeatures` stores. */
  feature!: u32;
  threshold!: i32;
  /** The left one. The right one is the next record. */
  child!: usize;
  /** A one, and then a bit for each turn on the way here. */
  path!: u32;
  /** Where the grid of its Morton codes starts, and in the fourth lane a byte for each axis: the bits of a cell's side. */
  grid!: v128;
}

function offsetOf(feature: u32): u32 {
  return 4 * (feature + feature / 3);
}

function costOf(low: v128, high: v128, shifts: u32, count: u32): u32 {
  const sides = i32x4.add(shiftEach(i32x4.sub(high, low), shifts), i32x4.splat(1));
  const x = i32x4.extract_lane(sides, 0);
  const y = i32x4.extract_lane(sides, 1);
  return (x * y + (x + y) * i32x4.extract_lane(sides, 2)) * count;
}

/** A byte for each axis, from the features' ranges. */
function squeezeOf(workspace: usize): u32 {
  let finest = 32;
  for (let at = workspace; at < workspace + 12; at += 4) {
    const size = max(load<i32>(at, MOST + 16), (load<i32>(at, MOST) - load<i32>(at, LEAST)) >> CELL_BITS);
    if (size > 0) finest = min(finest, bitLength(size));
  }
  let squeeze: u32 = 0;
  for (let axis: u32 = 0; axis < 3; axis++) {
    squeeze |= max(0, bitLength(load<i32>(workspace + 4 * axis, LEAST + 16)) - finest - 1) << (8 * axis);
  }
  return squeeze;
}

/** A byte for each axis. */
function shiftsFor(sides: v128, squeeze: u32, bits: i32): u32 {
  const shared = max(0, bitLength(greatestOfThree(shiftEach(sides, squeeze))) - bits);
  return i32x4.extract_lane(i8x16.min_u(i32x4.splat(squeeze + 0x010101 * shared), i8x16.splat(31)), 0);
}

/** Writes the features' ranges, and the node's grid. Gives the shifts for its costs. */
function measure(node: SampleNode, begin: usize, end: usize, workspace: usize): u32 {
  let low = i32x4.splat(i32.MAX_VALUE);
  let high = i32x4.splat(i32.MIN_VALUE);
  let leastCentre = low;
  let mostCentre = high;
  let leastExtent = low;
  let mostExtent = high;
  for (let sample = begin; sample < end; sample += RECORD_BYTES) {
    const from = v128.load(sample);
    const to = v128.load(sample, 16);
    low = i32x4.min_s(low, from);
    high = i32x4.max_s(high, to);
    leastCentre = i32x4.min_s(leastCentre, centreOf(from, to));
    mostCentre = i32x4.max_s(mostCentre, centreOf(from, to));
    leastExtent = i32x4.min_s(leastExtent, i32x4.sub(to, from));
    mostExtent = i32x4.max_s(mostExtent, i32x4.sub(to, from));
  }
  v128.store(workspace + LEAST, leastCentre);
  v128.store(workspace + LEAST, leastExtent, 16);
  v128.store(workspace + MOST, mostCentre);
  v128.store(workspace + MOST, mostExtent, 16);

  const extent = i32x4.sub(high, low);
  const squeeze = squeezeOf(workspace);
  const cellBits = shiftsFor(i32x4.add(extent, i32x4.shr_s(extent, 2)), squeeze, CELL_BITS);
  node.grid = i32x4.replace_lane(i32x4.sub(low, i32x4.shr_s(extent, 3)), 3, cellBits);
  return shiftsFor(extent, squeeze, COST_BITS);
}

function fillBins(begin: usize, end: usize, workspace: usize): void {
  for (let at = workspace; at < workspace + RECORD_BYTES; at += 4) {
    store<i32>(at, max(0, bitLength(load<i32>(at, MOST) - load<i32>(at, LEAST)) - BIN_BITS), SHIFTS);
  }
  for (let bin = workspace + BINS; bin < workspace + BINS + 6 * FEATURE_BYTES; bin += BIN_BYTES) {
    v128.store(bin, i32x4.splat(i32.MAX_VALUE));
    v128.store(bin, i32x4.splat(i32.MIN_VALUE), 16);
    store<u32>(bin, 0, 32);
  }
  for (let sample = begin; sample < end; sample += RECORD_BYTES) {
    const low = v128.load(sample);
    const high = v128.load(sample, 16);
    storeFeatures(workspace + FEATURES, low, high);
    for (let feature: u32 = 0; unrolled(feature < 6); feature++) {
      const at = workspace + offsetOf(feature);
      const number = (load<i32>(at, FEATURES) - load<i32>(at, LEAST)) >> load<i32>(at, SHIFTS);
      const bin = workspace + BINS + feature * FEATURE_BYTES + number * BIN_BYTES;
      v128.store(bin, i32x4.min_s(v128.load(bin), low));
      v128.store(bin, i32x4.max_s(v128.load(bin, 16), high), 16);
      store<u32>(bin, load<u32>(bin, 32) + 1, 32);
    }
  }
}

/** Gives the node the first of the cheapest splits between bins, in the middle of any empty ones. */
function chooseSplit(node: SampleNode, shifts: u32, workspace: usize): void {
  let best = u32.MAX_VALUE;
  for (let feature: u32 = 0; feature < 6; feature++) {
    const at = workspace + offsetOf(feature);
    const bins = workspace + BINS + feature * FEATURE_BYTES;
    const last = (load<i32>(at, MOST) - load<i32>(at, LEAST)) >> load<i32>(at, SHIFTS);
    // The first sweep leaves the cost of each right side, and the second adds that of the left.
    for (let sweep = 0; sweep < 2; sweep++) {
      let low = i32x4.splat(i32.MAX_VALUE);
      let high = i32x4.splat(i32.MIN_VALUE);
      let count: u32 = 0;
      for (let i = 0; i < last; i++) {
        const bin = bins + BIN_BYTES * (sweep === 0 ? last - i : i);
        low = i32x4.min_s(low, v128.load(bin));
        high = i32x4.max_s(high, v128.load(bin, 16));
        count += load<u32>(bin, 32);
        const cost = costOf(low, high, shifts, count);
        if (sweep === 0) {
          store<u32>(bin, cost, 36);
        } else if (cost + load<u32>(bin + BIN_BYTES, 36) < best) {
          best = cost + load<u32>(bin + BIN_BYTES, 36);
          node.feature = offsetOf(feature);
          let next = i + 1;
          while (load<u32>(bins + BIN_BYTES * next, 32) === 0) next++;
          node.threshold = load<i32>(at, LEAST) + (((i + 1 + next) >> 1) << load<i32>(at, SHIFTS));
        }
      }
    }
  }
}

/** Moves the samples that go left to the front, and gives where the others start. */
function partition(node: SampleNode, begin: usize, end: usize, workspace: usize): usize {
  let middle = begin;
  for (let sample = begin; sample < end; sample += RECORD_BYTES) {
    const low = v128.load(sample);
    const high = v128.load(sample, 16);
    storeFeatures(workspace, low, high);
    v128.store(sample, v128.load(middle));
    v128.store(sample, v128.load(middle, 16), 16);
    v128.store(middle, low);
    v128.store(middle, high, 16);
    middle += RECORD_BYTES * <u32>(load<i32>(workspace + node.feature) < node.threshold);
  }
  return middle;
}

function startLeaf(address: usize, path: u32, grid: v128): SampleNode {
  const node = changetype<SampleNode>(address);
  node.feature = 0;
  node.threshold = i32.MAX_VALUE;
  node.child = address;
  node.path = path;
  node.grid = grid;
  return node;
}

/** Splits a leaf whose samples are from `begin` to `end`. New records go at `free`, and it gives the end of those. */
function split(node: SampleNode, begin: usize, end: usize, free: usize, workspace: usize): usize {
  const shifts = measure(node, begin, end, workspace);
  fillBins(begin, end, workspace);
  chooseSplit(node, shifts, workspace);
  const middle = partition(node, begin, end, workspace);
  node.child = free;
  free += 2 * RECORD_BYTES;
  for (let side: u32 = 0; side < 2; side++) {
    const child = startLeaf(node.child + side * RECORD_BYTES, 2 * node.path + side, node.grid);
    const from = side === 0 ? begin : middle;
    const to = side === 0 ? middle : end;
    if (<i32>(to - from) >= MIN_SAMPLES * RECORD_BYTES && child.path < 1 << SAMPLE_LEVELS) {
      free = split(child, from, to, free, workspace);
    }
  }
  return free;
}

export function buildSampleTree(workspace: usize, samples: usize, count: u32, root: usize): void {
  split(startLeaf(root, 1, i32x4.splat(0)), samples, samples + RECORD_BYTES * count, root + RECORD_BYTES, workspace);
}
