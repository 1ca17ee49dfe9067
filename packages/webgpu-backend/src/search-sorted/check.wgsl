// Checks that the count fits, and that no element comes before the one in front of it.

#import "../runtime/raise.wgsl"
#import "../shared/each.wgsl"
#import "./sorted.wgsl"

fn each(i: u32) {
  if i == 0u && load_sorted_count(0u) > params.length {
    raise(FAULT_COUNT);
  }
  if (i + 1u < sorted_count()) & is_before(sorted_key(i + 1u), sorted_key(i)) {
    raise(fault_at(FAULT_UNSORTED, i + 1u));
  }
}
