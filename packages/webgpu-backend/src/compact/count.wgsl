// Counts the rows that each tile keeps. Each invocation also leaves a word of `marks` for its MARKED neighbouring rows:
// one bit for each that is kept, and above those how many rows the tile kept before them.

#import "../shared/workgroup-scan.wgsl"
// Defines `marks_from(first)`: a bit for each of MARKED rows.
#import marking

fn kept_mask(first: u32) -> u32 {
  let in_use = row_count() - min(first, row_count());
  return marks_from(first) & ((1u << min(in_use, MARKED)) - 1u);
}

fn run(tile: u32, t: u32) {
  if tile >= ceil_div(params.capacity, TILE) {
    return;
  }
  var kept = 0u;
  if tile * TILE < row_count() {
    let mask = kept_mask(tile * TILE + t * MARKED);
    let scanned = workgroup_scan(countOneBits(mask), t);
    store_marks(tile * THREADS + t, mask | (scanned.before << MARKED));
    kept = scanned.total;
  }
  if t == 0u {
    store_tile_counts(tile, kept);
  }
}
