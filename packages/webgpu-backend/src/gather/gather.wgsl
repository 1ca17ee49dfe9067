// Each invocation fetches ITEMS words before it stores any, so that its waits for memory overlap.

#import "../runtime/raise.wgsl"
#import "../shared/rows.wgsl"

fn run(group: u32, t: u32) {
  let words = row_count() * params.width;
  let first = group * ITEMS * THREADS + t;
  if first >= words {
    return;
  }
  var fetched = array<u32, ITEMS>();
  var faulty = false;
  @unroll for (var k = 0u; k < ITEMS; k++) {
    let word = min(first + k * THREADS, words - 1u);
    let row = row_of(word);
    let index = load_indices(row);
    let found = index < params.length;
    faulty |= !found & (index != NONE);
    fetched[k] = select(0u, load_values(word + (index - row) * params.width), found);
  }
  @unroll for (var k = 0u; k < ITEMS; k++) {
    if first + k * THREADS < words {
      store_out(first + k * THREADS, fetched[k]);
    }
  }
  if faulty {
    raise(FAULT_INDEX);
  }
}
