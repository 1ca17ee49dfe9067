// Fills one slot of `positions` and `lengths`.

#import "../shared/each.wgsl"

fn each(slot: u32) {
  let cell = slot / params.max_positions;
  let k = slot % params.max_positions;
  var row = vec4u();
  if k < load_counts(cell) {
    row = load4_matches(load_sources(load_cell_starts(cell) + k));
  }
  store_positions(slot, row.y);
  store_lengths(slot, row.z - row.y);
}
