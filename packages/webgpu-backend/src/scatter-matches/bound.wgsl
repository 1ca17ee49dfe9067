// Holds the hits to `max_hits`, and prepares for expand.wgsl. `entry_shifts` gets what turns the number of each match's
// hit into its entry, and then one last word: how many matches there are.

#import "../runtime/raise.wgsl"

fn run(group: u32, t: u32) {
  let i = group * THREADS + t;
  if i == 0u {
    store_hit_count(0u, min(load_total(0u), params.max_hits));
    store_entry_shifts(params.capacity, row_count());
  }
  if i >= row_count() {
    return;
  }
  let start = load_starts(i);
  store_entry_shifts(i, load_ranges(2u * load_matches(4u * i)) - start);
  // Each match is checked, because the total alone could have wrapped round.
  if load_fan_outs(i) > params.max_hits - min(start, params.max_hits) {
    raise(fault_at(FAULT_MATCH, i));
  }
}
