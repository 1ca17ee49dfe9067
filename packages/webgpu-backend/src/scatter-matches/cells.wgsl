// Finds each cell's hits in `table`, the sorted cells of all hits.

#import "../shared/search.wgsl"

fn run(group: u32, t: u32) {
  let cell = group * THREADS + t;
  if cell >= params.cells {
    return;
  }
  var start = 0u;
  if cell > 0u {
    start = entries_up_to(cell - 1u, row_count());
  }
  store_cell_starts(cell, start);
  store_counts(cell, entries_up_to(cell, row_count()) - start);
}
