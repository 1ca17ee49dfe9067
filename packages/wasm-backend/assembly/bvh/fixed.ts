// Boxes in integers, as the reference's fixed-boxes.ts defines them. The fourth lane means nothing.

const HALF_ZONE = 1 << 25;
const LIMIT = <f32>(HALF_ZONE - 2);
const EXPONENT_FIELD = 0x7f800000;

export function bitLength(value: u32): i32 {
  return 32 - clz(value);
}

export function greatestOfThree(vector: v128): i32 {
  const pairs = i32x4.max_s(vector, v128.shuffle<u32>(vector, vector, 1, 1, 1, 1));
  return max(i32x4.extract_lane(pairs, 0), i32x4.extract_lane(vector, 2));
}

/** Shifts the three lanes down, each by its own byte of `shifts`. A shift looks only at the lowest five bits. */
export function shiftEach(vector: v128, shifts: u32): v128 {
  const xy = v128.shuffle<u32>(i32x4.shr_s(vector, shifts), i32x4.shr_s(vector, shifts >> 8), 0, 5, 2, 3);
  return v128.shuffle<u32>(xy, i32x4.shr_s(vector, shifts >> 16), 0, 1, 6, 7);
}

export function nearExponent(box: usize): i32 {
  // These keep their first operand when the second is NaN.
  const distances = f32x4.pmax(f32x4.pmax(f32x4.splat(0), v128.load(box)), f32x4.neg(v128.load(box, 12)));
  return greatestOfThree(distances) >> 23;
}

export function zoneOf(box: usize, top: i32): i32 {
  const field = i32x4.splat(EXPONENT_FIELD);
  const fields = i32x4.max_s(v128.and(v128.load(box), field), v128.and(v128.load(box, 12), field));
  const farExponent = greatestOfThree(fields) >> 23;
  const ofFarCorner = (top - farExponent) >> 4;
  // The usual case is a branch, so that the conversion need not wait for this.
  if (ofFarCorner === 0 || farExponent === 0) return 0;
  return min(max(0, ofFarCorner), (top - nearExponent(box)) >> 4);
}

function toFixed(numbers: v128, top: i32, zone: i32): v128 {
  const scale = i32x4.splat((127 + 151 - max(24, top - 16 * zone)) << 23);
  // This keeps its first operand when the second is NaN.
  const capped = f32x4.pmin(f32x4.splat(LIMIT), f32x4.mul(numbers, scale));
  const inZone = i32x4.trunc_sat_f32x4_s(f32x4.pmax(capped, f32x4.splat(-LIMIT)));
  return i32x4.add(inZone, i32x4.splat((2 * (zone & 15) + 1) * HALF_ZONE));
}

export function lowOf(box: usize, top: i32, zone: i32): v128 {
  return toFixed(v128.load(box), top, zone);
}

export function highOf(box: usize, top: i32, zone: i32, low: v128): v128 {
  return i32x4.max_s(low, toFixed(v128.load(box, 12), top, zone));
}

export function centreOf(low: v128, high: v128): v128 {
  return i32x4.shr_s(i32x4.add(low, high), 1);
}

/** Stores the six numbers by which a node may split: the centre in one vector, and the extent in the next. */
export function storeFeatures(target: usize, low: v128, high: v128): void {
  v128.store(target, centreOf(low, high));
  v128.store(target, i32x4.sub(high, low), 16);
}
