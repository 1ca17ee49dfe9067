// Every row is written somewhere: a kept one after the kept ones before it, and a dropped one as zeros behind them all.
// A round moves TILE words. Where rows are so wide that a tile has many rounds, `params.sharers` workgroups share them.

#import "../shared/rows.wgsl"
#import "../shared/workgroup-scan.wgsl"
#import "./flags.wgsl"

// For each invocation's rows: which are kept, and how many were kept before them.
var<workgroup> masks: array<u32, THREADS>;
var<workgroup> starts: array<u32, THREADS>;

// `word` counts from the start of the tile.
fn move_word(first_row: u32, word: u32, value: u32, total: u32) {
  let in_tile = row_of(word);
  let row = first_row + in_tile;
  let mask = masks[in_tile / ITEMS];
  let bit = 1u << (in_tile % ITEMS);
  let kept_before = starts[in_tile / ITEMS] + countOneBits(mask & (bit - 1u));
  let kept = (mask & bit) != 0u;
  let place = select(total + row - kept_before, kept_before, kept);
  let in_row = word - in_tile * params.width;
  if row < row_count() {
    store_out(place * params.width + in_row, select(0u, value, kept));
    if in_row == 0u {
      store_indices_out(place, select(0u, row, kept));
    }
  }
}

fn run(group: u32, t: u32) {
  let tile = group / params.sharers;
  if tile >= ceil_div(row_count(), TILE) {
    return;
  }
  let first_row = tile * TILE;
  let own_mask = kept_mask(first_row + t * ITEMS);
  masks[t] = own_mask;
  starts[t] = workgroup_scan(countOneBits(own_mask), t).before + load_tile_starts(tile);
  workgroupBarrier();

  let total = load_kept(0u);
  let words = min(row_count() - first_row, TILE) * params.width;
  for (var done = group % params.sharers * TILE; done < words; done += params.sharers * TILE) {
    var values = array<u32, ITEMS>();
    @unroll for (var k = 0u; k < ITEMS; k++) {
      values[k] = load_values(first_row * params.width + done + k * THREADS + t);
    }
    @unroll for (var k = 0u; k < ITEMS; k++) {
      move_word(first_row, done + k * THREADS + t, values[k], total);
    }
  }
}
