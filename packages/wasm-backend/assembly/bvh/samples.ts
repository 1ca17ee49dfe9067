// Chooses the samples that stand for all boxes. The reference's tree-keys.ts explains which.
import { bitLength, centreOf, greatestOfThree, highOf, lowOf } from "./fixed";
import { RECORD_BYTES } from "./sizes";

const NUMBER_BITS = 27;
const NUMBER_MASK: u32 = (1 << NUMBER_BITS) - 1;

/** What is known of one group. */
@unmanaged
class Survey {
  /** Of its pick. */
  centre!: v128;
  pick!: u32;
  /** The highest score so far: a member's prominence, and then its number less the pick's. */
  best!: u32;
}

function surveyAt(workspace: usize, i: u32): Survey {
  return changetype<Survey>(workspace + RECORD_BYTES * i);
}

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
  for (let group = begin; group < end; group++) {
    const survey = surveyAt(workspace, group - begin);
    const sample = samples + 2 * RECORD_BYTES * group;
    survey.pick = pickOf(group, count);
    survey.best = 0;
    storeSample(sample, boxes, survey.pick, scale);
    survey.centre = centreOf(v128.load(sample), v128.load(sample, 16));
  }
  for (let row: u32 = 0; row < count; row += groups) {
    const first = row + begin;
    const rowEnd = min(row + end, count);
    for (let primitive = first; primitive < rowEnd; primitive++) {
      const survey = surveyAt(workspace, primitive - first);
      const low = lowOf(boxes, primitive, scale);
      const high = highOf(boxes, primitive, scale, low);
      const distance = i32x4.shr_s(i32x4.abs(i32x4.sub(centreOf(low, high), survey.centre)), 10);
      const prominence = bitLength(greatestOfThree(i32x4.max_s(i32x4.sub(high, low), distance)));
      survey.best = max<u32>(survey.best, (prominence << NUMBER_BITS) | ((primitive - survey.pick) & NUMBER_MASK));
    }
  }
  for (let group = begin; group < end; group++) {
    const survey = surveyAt(workspace, group - begin);
    storeSample(samples + RECORD_BYTES * (2 * group + 1), boxes, (survey.best + survey.pick) & NUMBER_MASK, scale);
  }
}
