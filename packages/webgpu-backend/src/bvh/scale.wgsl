// One workgroup chooses the top exponent from the groups' picks, and clears the rest of `survey`.

#import "./survey.wgsl"

var<workgroup> greatest: atomic<u32>;
var<workgroup> sum: atomic<u32>;
var<workgroup> counted: atomic<u32>;

fn run(unused: u32, t: u32) {
  for (var group = t; group < group_count(); group += THREADS) {
    let word = 6u * pick_of(group);
    let exponent = near_exponent(corner_at(word), corner_at(word + 3u));
    if exponent > 0u && exponent < 255u {
      atomicMax(&greatest, exponent);
      atomicAdd(&sum, exponent);
      atomicAdd(&counted, 1u);
    }
    store_survey(SCORES_AT + group, 0u);
  }
  workgroupBarrier();
  if t == 0u {
    let mean = atomicLoad(&sum) / max(atomicLoad(&counted), 1u);
    store_survey(0u, min(atomicLoad(&greatest) + 1u, mean + 8u));
  }
}
