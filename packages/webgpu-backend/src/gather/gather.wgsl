// Each invocation fetches ITEMS units before it stores any, so that its waits for memory overlap.

#import "../runtime/raise.wgsl"
#import "../shared/rows.wgsl"

fn run(group: u32, t: u32) {
  let units = row_count() * params.width;
  let first = group * ITEMS * THREADS + t;
  if first >= units {
    return;
  }
  var fetched = array<u32, ITEMS>();
  var faulty_row = NONE;
  @unroll for (var k = 0u; k < ITEMS; k++) {
    let unit = min(first + k * THREADS, units - 1u);
    let row = row_of(unit);
    let index = load_indices(row);
    let found = index < params.length;
    faulty_row = min(faulty_row, select(row, NONE, found | (index == NONE)));
    fetched[k] = select(0u, load_values(unit + (index - row) * params.width), found);
  }
  @unroll for (var k = 0u; k < ITEMS; k++) {
    if first + k * THREADS < units {
      store_out(first + k * THREADS, fetched[k]);
    }
  }
  if faulty_row != NONE {
    raise(fault_at(FAULT_INDEX, faulty_row));
  }
}
