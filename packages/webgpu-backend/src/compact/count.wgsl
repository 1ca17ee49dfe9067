// Counts what each tile keeps. Tiles past the run's count keep nothing.

#import "../shared/workgroup-scan.wgsl"
#import "./flags.wgsl"

fn run(tile: u32, t: u32) {
  if tile >= ceil_div(params.capacity, TILE) {
    return;
  }
  var kept = 0u;
  if tile * TILE < row_count() {
    kept = workgroup_scan(countOneBits(kept_mask(tile * TILE + t * ITEMS)), t).total;
  }
  if t == 0u {
    store_tile_counts(tile, kept);
  }
}
