// Finds each cell's hits in `table`, the sorted cells of all hits.

fn each(cell: u32) {
  let hits = load_hit_count(0u);
  var start = 0u;
  if cell > 0u {
    start = entries_up_to(cell - 1u, hits);
  }
  store_cell_starts(cell, start);
  store_counts(cell, entries_up_to(cell, hits) - start);
}
