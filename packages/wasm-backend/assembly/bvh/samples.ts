// Chooses the samples that stand for all boxes. The reference's tree-keys.ts explains which.
import { bitLength, centreOf, greatestOfThree, highOf, lowOf } from "./fixed";
import { RECORD_BYTES } from "./sizes";

const NUMBER_BITS = 27;

function pickOf(group: u32, count: u32): u32 {
  return (group * 0x9e3779b1) % count;
}

/** Gives the bits of the float by which `toFixed` multiplies. */
export function chooseScale(boxes: usize, count: u32, groups: u32): u32 {
  let greatest = 0;
  let sum = 0;
  let counted = 0;
  for (let group: u32 = 0; group < groups; group++) {
    const box = boxes + 24 * pickOf(group, count);
    const field = i32x4.splat(0x7f800000);
    const fields = i32x4.max_s(v128.and(v128.load(box), field), v128.and(v128.load(box, 12), field));
    const exponent = greatestOfThree(fields) >> 23;
    if (exponent === 0 || exponent === 0xff) continue;
    greatest = max(greatest, exponent);
    sum += exponent;
    counted++;
  }
  const exponent = max(28, min(min(greatest + 6, sum / max(counted, 1) + 16), 254));
  return (127 + 155 - exponent) << 23;
}

function storeSample(target: usize, boxes: usize, primitive: u32, scale: v128): void {
  const low = lowOf(boxes, primitive, scale);
  v128.store(target, low);
  v128.store(target, highOf(boxes, primitive, scale, low), 16);
}

/** Writes two samples for each of these groups. */
export function chooseSamples(
  begin: u32,
  end: u32,
  workspace: usize,
  boxes: usize,
  count: u32,
  groups: u32,
  scaleBits: u32,
  samples: usize,
): void {
  const scale = i32x4.splat(scaleBits);
  // For each group the workspace holds its pick's centre, and in the fourth lane its best score so far.
  for (let group = begin; group < end; group++) {
    const pick = samples + 2 * RECORD_BYTES * group;
    storeSample(pick, boxes, pickOf(group, count), scale);
    const centre = centreOf(v128.load(pick), v128.load(pick, 16));
    v128.store(workspace + 16 * (group - begin), i32x4.replace_lane(centre, 3, 0));
  }
  for (let row: u32 = 0; row < count; row += groups) {
    const rowEnd = min(row + end, count);
    for (let primitive = row + begin, entry = workspace; primitive < rowEnd; primitive++, entry += 16) {
      const low = lowOf(boxes, primitive, scale);
      const high = highOf(boxes, primitive, scale, low);
      const distance = i32x4.shr_s(i32x4.abs(i32x4.sub(centreOf(low, high), v128.load(entry))), 10);
      const prominence = bitLength(greatestOfThree(i32x4.max_s(i32x4.sub(high, low), distance)));
      store<u32>(entry, max<u32>(load<u32>(entry, 12), (prominence << NUMBER_BITS) | primitive), 12);
    }
  }
  for (let group = begin; group < end; group++) {
    const best = load<u32>(workspace + 16 * (group - begin), 12) & ((1 << NUMBER_BITS) - 1);
    storeSample(samples + RECORD_BYTES * (2 * group + 1), boxes, best, scale);
  }
}
