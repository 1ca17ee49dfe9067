// Holds the hits to `max_hits`. Each match is checked, because the total alone could have wrapped round.

fn run(group: u32, t: u32) {
  let i = group * THREADS + t;
  if i == 0u {
    store_hit_count(0u, min(load_total(0u), params.max_hits));
    store_hit_count(1u, element_count());
  }
  if i < element_count() && load_fan_outs(i) > params.max_hits - min(load_starts(i), params.max_hits) {
    or_faults(0u, FAULT_HITS);
  }
}
