// Every row is written somewhere: a kept one after the kept ones before it, and a dropped one as zeros behind them all.
// count.wgsl describes `marks`.

#import "../shared/rows.wgsl"

fn run(group: u32, t: u32) {
  let units = row_count() * params.width;
  let first = group * ITEMS * THREADS + t;
  let total = load_kept(0u);
  // Everything is loaded before anything is stored, so that the waits for memory overlap.
  var values = array<u32, ITEMS>();
  var rows = array<u32, ITEMS>();
  var marks = array<u32, ITEMS>();
  var tile_starts = array<u32, ITEMS>();
  @unroll for (var k = 0u; k < ITEMS; k++) {
    values[k] = load_values(first + k * THREADS);
    rows[k] = row_of(first + k * THREADS);
    marks[k] = load_marks(rows[k] / MARKED);
    tile_starts[k] = load_tile_starts(rows[k] / TILE);
  }
  @unroll for (var k = 0u; k < ITEMS; k++) {
    let unit = first + k * THREADS;
    let bit = 1u << (rows[k] % MARKED);
    let kept = (marks[k] & bit) != 0u;
    let kept_before = tile_starts[k] + (marks[k] >> MARKED) + countOneBits(marks[k] & (bit - 1u));
    let place = select(total + rows[k] - kept_before, kept_before, kept);
    let in_row = unit - rows[k] * params.width;
    if unit < units {
      store_out(place * params.width + in_row, select(0u, values[k], kept));
      if in_row == 0u {
        store_indices_out(place, select(0u, rows[k], kept));
      }
    }
  }
}
