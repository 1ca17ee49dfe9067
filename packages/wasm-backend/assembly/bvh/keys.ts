// Each box's key: its path through the samples' tree, its Morton code in the grid there, and its number.
import { BOX_BYTES, encloseTriangles, Geometry, storeBox } from "../geometry";
import { BOX_BLOCK } from "../tuning";
import { bitLength, highOf, lowOf, storeFeatures } from "./fixed";
import { numberMask } from "./hierarchy";
import { CELL_BITS, SampleNode } from "./sampleTree";
import { RECORD_BYTES } from "./sizes";

export function triangleBoxes(begin: u32, end: u32, workspace: usize, geometry: usize, boxes: usize): void {
  for (let first = begin; first < end; first += BOX_BLOCK) {
    const count = min<u32>(end - first, BOX_BLOCK);
    encloseTriangles(changetype<Geometry>(geometry), first, count, 0, 0, workspace);
    for (let i: u32 = 0; i < count; i++) {
      const keys = workspace + i * BOX_BYTES;
      storeBox(boxes + 24 * (first + i), v128.load(keys), v128.load(keys, 16));
    }
  }
}

function childFor(address: usize, features: usize): usize {
  const node = changetype<SampleNode>(address);
  return node.child + RECORD_BYTES * <u32>(load<i32>(features + node.feature) >= node.threshold);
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
  const unbounded = i32x4.shr_s(i32x4.sub(centre, grid), i32x4.extract_lane(grid, 3));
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
  scaleBits: u32,
  root: usize,
  keys: usize,
): void {
  const scale = i32x4.splat(scaleBits);
  const codeMask = ~(<u64>numberMask(count));
  for (let first = begin; first < end; first += BOX_BLOCK) {
    const length = min<u32>(end - first, BOX_BLOCK);
    for (let i: u32 = 0; i < length; i++) {
      const low = lowOf(boxes, first + i, scale);
      storeFeatures(workspace + RECORD_BYTES * i, low, highOf(boxes, first + i, scale, low));
    }
    // Lanes past the end hold junk. Zeros keep them below a leaf's threshold.
    memory.fill(workspace + RECORD_BYTES * length, 0, 3 * RECORD_BYTES);
    for (let i: u32 = 0; i < length; i += 4) findLeaves(root, workspace + RECORD_BYTES * i);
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
