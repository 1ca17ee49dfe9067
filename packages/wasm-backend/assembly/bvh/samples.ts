// Chooses the samples that stand for all boxes. The reference's tree-keys.ts explains which.
import { bitLength, centreOf, greatestOfThree, highOf, lowOf, nearExponent, zoneOf } from "./fixed";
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

export function topExponent(boxes: usize, count: u32, groups: u32): i32 {
  let greatest = 0;
  let sum = 0;
  let counted = 0;
  for (let group: u32 = 0; group < groups; group++) {
    const exponent = nearExponent(boxes + 24 * pickOf(group, count));
    if (exponent === 0 || exponent === 0xff) continue;
    greatest = max(greatest, exponent);
    sum += exponent;
    counted++;
  }
  return min(greatest + 1, sum / max(counted, 1) + 8);
}

function storeSample(target: usize, box: usize, top: i32): void {
  const zone = zoneOf(box, top);
  const low = lowOf(box, top, zone);
  v128.store(target, low);
  v128.store(target, highOf(box, top, zone, low), 16);
}

/** Writes two samples for each of these groups. */
export function chooseSamples(
  begin: u32,
  end: u32,
  workspace: usize,
  boxes: usize,
  count: u32,
  groups: u32,
  top: i32,
  samples: usize,
): void {
  for (let group = begin; group < end; group++) {
    const survey = surveyAt(workspace, group - begin);
    const sample = samples + 2 * RECORD_BYTES * group;
    survey.pick = pickOf(group, count);
    survey.best = 0;
    storeSample(sample, boxes + 24 * survey.pick, top);
    survey.centre = centreOf(v128.load(sample), v128.load(sample, 16));
  }
  for (let row: u32 = 0; row < count; row += groups) {
    const first = row + begin;
    const rowEnd = min(row + end, count);
    for (let primitive = first; primitive < rowEnd; primitive++) {
      const survey = surveyAt(workspace, primitive - first);
      const box = boxes + 24 * primitive;
      const zone = zoneOf(box, top);
      const low = lowOf(box, top, zone);
      const high = highOf(box, top, zone, low);
      const distance = i32x4.shr_s(i32x4.abs(i32x4.sub(centreOf(low, high), survey.centre)), 10);
      const prominence = bitLength(greatestOfThree(i32x4.max_s(i32x4.sub(high, low), distance)));
      survey.best = max<u32>(survey.best, (prominence << NUMBER_BITS) | ((primitive - survey.pick) & NUMBER_MASK));
    }
  }
  for (let group = begin; group < end; group++) {
    const survey = surveyAt(workspace, group - begin);
    storeSample(
      samples + RECORD_BYTES * (2 * group + 1),
      boxes + 24 * ((survey.best + survey.pick) & NUMBER_MASK),
      top,
    );
  }
}
