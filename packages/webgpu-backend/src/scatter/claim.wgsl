// Combines values into the table's words, by atomics for which order does not matter. Zero always means "nothing".
#import "../runtime/raise.wgsl"
#import "./table.wgsl"
#import claiming

// Only a key of 32 bits can be the skip index, so the mask takes the sign from any other.
fn index_at(i: u32) -> u32 {
  let index = vec2u(load_indices(i));
  return select(index.x, NONE, WIDE_KEYS && (index.y != 0u || index.x > params.index_mask)) & params.index_mask;
}

fn run(group: u32, t: u32) {
  let count = row_count();
  let tiles = ceil_div(count, THREADS * ITEMS);
  window = window_of_turn();
  // The first turn always looks for faults.
  let is_needed = group < min(tiles, params.groups) && (window.slots > 0u || params.turn == 0u);
  for (var tile = group; is_needed && tile < tiles; tile += params.groups) {
    var indices = array<u32, ITEMS>();
    var values = array<vec2u, ITEMS>();
    @unroll for (var k = 0u; k < ITEMS; k++) {
      let i = (tile * ITEMS + k) * THREADS + t;
      indices[k] = select(NONE, index_at(i), i < count);
      values[k] = vec2u(load_values(i));
    }
    @unroll for (var k = 0u; k < ITEMS; k++) {
      let slot = indices[k] - window.start;
      if slot < window.slots {
        claim(slot, (tile * ITEMS + k) * THREADS + t, values[k]);
      } else if indices[k] >= params.length && indices[k] != NONE {
        raise(fault_at(params.index_fault, (tile * ITEMS + k) * THREADS + t));
      }
    }
  }
  workgroupBarrier();
  let gathered = select(HOT_LINES, window.slots * window.planes, fits_workgroup());
  for (var place = t; is_needed && place < gathered; place += THREADS) {
    let value = atomicLoad(&hot_words[place]);
    if value != 0u {
      flush_word(select(owner_of(place % HOT_LINES), place, fits_workgroup()), value);
    }
  }
}
