// Sorts each tile in workgroup memory by merging. A key's place in two merged runs is its place in its own, plus the
// keys of the other that go before it, so every invocation keeps its keys and only their places change.

#import "./merge-order.wgsl"

const TILE = THREADS * ITEMS;

// Two sides, used in turn, so that a level needs only one barrier.
var<workgroup> runs: array<array<u32, 2u * TILE>, KEY_WORDS>;

var<private> keys: array<Key, ITEMS>;
var<private> places: array<u32, ITEMS>;

fn is_at_most(place: u32, limit: Key) -> bool {
  return !is_less(limit, Key(runs[0][place], runs[KEY_WORDS - 1u][place]));
}

// Merges each pair of runs of `width` keys. An invocation's searches advance together, so that their waits overlap.
fn merge_pairs(width: u32, side: u32) {
  var limits = array<Key, ITEMS>();
  var ends = array<u32, ITEMS>();
  @unroll for (var k = 0u; k < ITEMS; k++) {
    @unroll for (var word = 0u; word < KEY_WORDS; word++) {
      runs[word][side + places[k]] = compared(keys[k])[word];
    }
    limits[k] = preceding_limit(keys[k], (places[k] & width) != 0u);
    ends[k] = side + ((places[k] & ~(width - 1u)) ^ width);
  }
  workgroupBarrier();
  @unroll for (var i = 0u; i < LEVELS; i++) {
    const STEP = TILE >> (i + 1u);
    if STEP < width {
      @unroll for (var k = 0u; k < ITEMS; k++) {
        ends[k] += select(0u, STEP, is_at_most(ends[k] + STEP - 1u, limits[k]));
      }
    }
  }
  @unroll for (var k = 0u; k < ITEMS; k++) {
    let before = (ends[k] & (width - 1u)) + u32(is_at_most(ends[k], limits[k]));
    places[k] = (places[k] & ~width) + select(before, 0u, nothing_precedes(keys[k], (places[k] & width) != 0u));
  }
}

fn run(group: u32, t: u32) {
  if group >= ceil_div(row_count(), TILE) {
    return;
  }
  let first = group * TILE;
  let length = min(TILE, row_count() - first);
  var values = array<u32, ITEMS>();
  @unroll for (var k = 0u; k < ITEMS; k++) {
    places[k] = k * THREADS + t;
    // Padding is the greatest key, and stays last because the merge is stable.
    keys[k] = select(Key(NONE), key_at(first + places[k]), places[k] < length);
    values[k] = select(first + places[k], load_values(first + places[k]), HAS_values);
  }

  // A short tile needs fewer levels.
  let levels = 32u - countLeadingZeros(length - 1u);
  @unroll for (var level = 0u; level < LEVELS; level++) {
    if level < levels {
      merge_pairs(1u << level, level % 2u * TILE);
    }
  }

  @unroll for (var k = 0u; k < ITEMS; k++) {
    if places[k] < length {
      store_merged(first + places[k], keys[k], values[k]);
    }
  }
}
