// Sorts each tile in workgroup memory by merging. A key's place in two merged runs is its place in its own, plus the
// keys of the other that go before it, so every invocation keeps its keys and only their places change.

#import "./keys.wgsl"
#import "./merge-order.wgsl"

const TILE = THREADS * ITEMS;

// Two sides, used in turn, so that a level needs only one barrier.
var<workgroup> runs: array<u32, 2u * TILE>;

// How many keys of the run at `start` are at most `limit`.
fn count_up_to(limit: u32, start: u32, width: u32) -> u32 {
  var at = start;
  @unroll for (var i = 0u; i < LEVELS; i++) {
    const STEP = TILE >> (i + 1u);
    if STEP < width {
      at += select(0u, STEP, runs[at + STEP - 1u] <= limit);
    }
  }
  return at + u32(runs[at] <= limit) - start;
}

fn run(group: u32, t: u32) {
  if group >= ceil_div(row_count(), TILE) {
    return;
  }
  let first = group * TILE;
  let length = min(TILE, row_count() - first);
  var keys = array<u32, ITEMS>();
  var values = array<u32, ITEMS>();
  var places = array<u32, ITEMS>();
  @unroll for (var k = 0u; k < ITEMS; k++) {
    places[k] = k * THREADS + t;
    // Padding is the greatest key, and stays last because the merge is stable.
    keys[k] = select(NONE, key_of(load_keys(first + places[k])), places[k] < length);
    values[k] = select(first + places[k], load_values(first + places[k]), HAS_values);
  }

  @unroll for (var level = 0u; level < LEVELS; level++) {
    const WIDTH = 1u << level;
    const SIDE = level % 2u * TILE;
    @unroll for (var k = 0u; k < ITEMS; k++) {
      runs[SIDE + places[k]] = keys[k] & params.compared;
    }
    workgroupBarrier();
    @unroll for (var k = 0u; k < ITEMS; k++) {
      let other_is_earlier = (places[k] & WIDTH) != 0u;
      let start = SIDE + ((places[k] & ~(WIDTH - 1u)) ^ WIDTH);
      let before = count_up_to(preceding_limit(keys[k], other_is_earlier), start, WIDTH);
      places[k] = (places[k] & ~WIDTH) + select(before, 0u, nothing_precedes(keys[k], other_is_earlier));
    }
  }

  @unroll for (var k = 0u; k < ITEMS; k++) {
    if places[k] < length {
      store_keys_out(first + places[k], bits_of(keys[k]));
      store_values_out(first + places[k], values[k]);
    }
  }
}
