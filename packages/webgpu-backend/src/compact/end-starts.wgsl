// Gives every row of `starts` after the runs the offset at which the last run ends.

fn run(group: u32, t: u32) {
  let runs = load_kept(0u);
  @unroll for (var k = 0u; k < ITEMS; k++) {
    let i = (group * ITEMS + k) * THREADS + t;
    if i >= runs && i <= params.capacity {
      store_starts(i, row_count());
    }
  }
}
