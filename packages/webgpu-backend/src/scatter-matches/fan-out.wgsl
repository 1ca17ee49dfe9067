// Counts the entries that each match feeds. A faulty match feeds none.

#import "../runtime/raise.wgsl"
#import "../shared/each.wgsl"

fn each(i: u32) {
  let row = load4_matches(i);
  var entries = 0u;
  if row.x < params.patterns {
    entries = load_ranges(2u * row.x + 1u);
  }
  if entries > 0u && (row.z < row.y || entries > params.entries || load_ranges(2u * row.x) > params.entries - entries) {
    raise(fault_at(FAULT_MATCH, i));
    entries = 0u;
  }
  store_fan_outs(i, entries);
}
