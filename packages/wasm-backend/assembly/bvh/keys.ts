// Each box's key: its path through the samples' tree, its Morton code in the grid there, and its number.
import { BOX_BLOCK } from "../tuning";
import { unrolled } from "../words";
import { bitLength, highOf, lowOf, shiftEach, storeFeatures, zoneOf } from "./fixed";
import { numberMask } from "./hierarchy";
import { CELL_BITS, SampleNode } from "./sampleTree";
import { RECORD_BYTES } from "./sizes";

/** Boxes that start their way down together. */
const RUN = 32;

function childFor(address: usize, features: usize): usize {
  const node = changetype<SampleNode>(address);
  return node.child + RECORD_BYTES * <u32>(load<i32>(features + node.feature) >= node.threshold);
}

/** The last node that all these boxes pass through. Neighbours in a mesh mostly lie together, and so share most of it. */
function commonNode(root: usize, begin: usize, end: usize, range: usize): usize {
  for (let half: u32 = 0; unrolled(half < 2); half++) {
    let least = v128.load(begin + 16 * half);
    let most = least;
    for (let features = begin; features < end; features += RECORD_BYTES) {
      least = i32x4.min_s(least, v128.load(features, 16 * half));
      most = i32x4.max_s(most, v128.load(features, 16 * half));
    }
    v128.store(range + 16 * half, least);
    v128.store(range + RECORD_BYTES + 16 * half, most);
  }
  let node = root;
  let child = childFor(node, range);
  while (child !== node && child === childFor(node, range + RECORD_BYTES)) {
    node = child;
    child = childFor(node, range);
  }
  return node;
}

/** Takes four boxes down at once, so that their loads overlap. Each one's leaf goes in the last word of its features. */
function findLeaves(root: usize, features: usize): void {
  let a = root;
  let b = root;
  let c = root;
  let d = root;
  // A child comes after its parent, so the sum stays the same only when all four are at leaves.
  for (let before: usize = ~(a + b + c + d); before !== a + b + c + d; ) {
    before = a + b + c + d;
    a = childFor(a, features);
    b = childFor(b, features + RECORD_BYTES);
    c = childFor(c, features + 2 * RECORD_BYTES);
    d = childFor(d, features + 3 * RECORD_BYTES);
  }
  store<usize>(features, a, 28);
  store<usize>(features + RECORD_BYTES, b, 28);
  store<usize>(features + 2 * RECORD_BYTES, c, 28);
  store<usize>(features + 3 * RECORD_BYTES, d, 28);
}

function spreadBy(cells: v128, shift: i32, mask: u32): v128 {
  return v128.and(v128.or(cells, i32x4.shl(cells, shift)), i32x4.splat(mask));
}

function mortonCode(centre: v128, grid: v128): u32 {
  const unbounded = shiftEach(i32x4.sub(centre, grid), i32x4.extract_lane(grid, 3));
  const cells = i32x4.min_s(i32x4.max_s(unbounded, i32x4.splat(0)), i32x4.splat((1 << CELL_BITS) - 1));
  const bits = spreadBy(
    spreadBy(spreadBy(spreadBy(cells, 16, 0x030000ff), 8, 0x0300f00f), 4, 0x030c30c3),
    2,
    0x09249249,
  );
  return 4 * i32x4.extract_lane(bits, 0) + 2 * i32x4.extract_lane(bits, 1) + i32x4.extract_lane(bits, 2);
}

export function makeKeys(
  begin: u32,
  end: u32,
  workspace: usize,
  boxes: usize,
  count: u32,
  top: i32,
  root: usize,
  keys: usize,
): void {
  const codeMask = ~(<u64>numberMask(count));
  for (let first = begin; first < end; first += BOX_BLOCK) {
    const length = min<u32>(end - first, BOX_BLOCK);
    for (let i: u32 = 0; i < length; i++) {
      const box = boxes + 24 * (first + i);
      const zone = zoneOf(box, top);
      const low = lowOf(box, top, zone);
      storeFeatures(workspace + RECORD_BYTES * i, low, highOf(box, top, zone, low));
    }
    // Lanes past the end hold junk. Zeros keep them below a leaf's threshold.
    memory.fill(workspace + RECORD_BYTES * length, 0, 3 * RECORD_BYTES);
    const featuresEnd = workspace + RECORD_BYTES * length;
    for (let run = workspace; run < featuresEnd; run += RUN * RECORD_BYTES) {
      const runEnd = min(run + RUN * RECORD_BYTES, featuresEnd);
      const start = commonNode(root, run, runEnd, featuresEnd + 3 * RECORD_BYTES);
      for (let four = run; four < runEnd; four += 4 * RECORD_BYTES) findLeaves(start, four);
    }
    for (let i: u32 = 0; i < length; i++) {
      const features = workspace + RECORD_BYTES * i;
      const leaf = changetype<SampleNode>(load<usize>(features, 28));
      const code = ((<u64>leaf.path) << (3 * CELL_BITS)) | mortonCode(v128.load(features), leaf.grid);
      // The path's leading one falls off the top.
      const aligned = code << (65 - 3 * CELL_BITS - bitLength(leaf.path));
      store<u64>(keys + 8 * (first + i), (aligned & codeMask) | (first + i));
    }
  }
}
