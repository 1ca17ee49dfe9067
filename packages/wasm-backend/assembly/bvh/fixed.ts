// Boxes in integers, as the reference's tree-keys.ts defines them, but centred on zero. The fourth lane means nothing.

const LIMIT = <f32>((1 << 29) - 32);

export function bitLength(value: u32): i32 {
  return 32 - clz(value);
}

export function greatestOfThree(vector: v128): i32 {
  const pairs = i32x4.max_s(vector, v128.shuffle<u32>(vector, vector, 1, 1, 1, 1));
  return max(i32x4.extract_lane(pairs, 0), i32x4.extract_lane(vector, 2));
}

function toFixed(numbers: v128, scale: v128): v128 {
  // This keeps its first operand when the second is NaN.
  const capped = f32x4.pmin(f32x4.splat(LIMIT), f32x4.mul(numbers, scale));
  return i32x4.trunc_sat_f32x4_s(f32x4.pmax(capped, f32x4.splat(-LIMIT)));
}

export function lowOf(boxes: usize, primitive: u32, scale: v128): v128 {
  return toFixed(v128.load(boxes + 24 * primitive), scale);
}

export function highOf(boxes: usize, primitive: u32, scale: v128, low: v128): v128 {
  return i32x4.max_s(low, toFixed(v128.load(boxes + 24 * primitive, 12), scale));
}

export function centreOf(low: v128, high: v128): v128 {
  return i32x4.shr_s(i32x4.add(low, high), 1);
}

/** Stores the six numbers by which a node may split: the centre in one vector, and the extent in the next. */
export function storeFeatures(target: usize, low: v128, high: v128): void {
  v128.store(target, centreOf(low, high));
  v128.store(target, i32x4.sub(high, low), 16);
}
