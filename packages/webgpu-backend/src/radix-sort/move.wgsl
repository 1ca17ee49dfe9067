// Moves each tile to its place for this pass, by way of workgroup memory so that neighbours write neighbours.
//
// The tile is first ranked the fast way and checked. If the check fails it is ranked by masks and written again, over
// the same output slots. So the result never rests on the order in which atomics happen.

#import "./counted.wgsl"
#import "./rank.wgsl"
#import "./split.wgsl"

// Where in the output the keys that this invocation writes go, and then their values.
var<private> targets: array<u32, ITEMS>;

// Whether this pass leaves the range sorted, and in the output.
fn is_last_pass(digit: u32) -> bool {
  let is_lowest = shift_of(digit) == params.low_bit && params.side == IN_OUTPUT;
  return select(is_lowest, (digit & LAST_FROM_BELOW) != 0u, (digit & FROM_BELOW) != 0u);
}

// A short tile is padded with a key that sorts last, and is never written.
fn padding() -> Key {
  let lowest = lowest_of(tile_digit);
  let shift = shift_of(tile_digit);
  let low = Key(lowest << shift, (lowest >> 1u) >> (31u - shift));
  return minus(select(low, Key(0u, low.x), WIDE && shift >= 32u), Key(1u, 0u));
}

fn padded_key(tile: Tile, source: u32) -> Key {
  return select(padding(), key_at(tile.first + source), source < tile.length);
}

fn value_at(row: u32) -> u32 {
  return select(row, load_values(row), HAS_values);
}

// This only starts the loads. The branch also keeps a compiler from moving them down to their use.
fn fetch_keys(first: u32, t: u32) {
  let own_first = renewed(first + source_of(t, 0u), t);
  if first + TILE <= params.capacity {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      own_keys[k] = key_in_range(own_first + k * ROW);
    }
  } else {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      own_keys[k] = load_key(own_first + k * ROW);
    }
  }
}

fn fetch_values(first: u32, t: u32) {
  let own_first = renewed(first + source_of(t, 0u), t);
  if HAS_values && first + TILE <= params.capacity {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      own_values[k] = load_unchecked_values(own_first + k * ROW);
    }
  } else {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      own_values[k] = value_at(own_first + k * ROW);
    }
  }
}

fn ready_keys(tile: Tile, t: u32) {
  if params.maps_in != 0u {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      own_keys[k] = ordered_key(own_keys[k]);
    }
  }
  if tile.length < TILE {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      own_keys[k] = select(padding(), own_keys[k], is_in(tile, t, k));
    }
  }
}

// Whether the staged words never fall, once `least` is taken from them and they are shifted left.
fn stage_rises(t: u32, least: u32, shift: u32) -> bool {
  var rising = true;
  let first = min(t, THREADS - 1u) * ITEMS;
  var previous = (staged(slot_of(max(first, 1u) - 1u)) - least) << shift;
  @unroll for (var k = 0u; k < ITEMS; k++) {
    // If no gap can lie among an invocation's places, one address serves for them all.
    const IS_UNBROKEN = GAP_EVERY % ITEMS == 0u || GAP_EVERY > TILE;
    let slot = select((first + k) + (first + k) / GAP_EVERY, first + first / GAP_EVERY + k, IS_UNBROKEN);
    let word = (atomicLoad(&stage[slot]) - least) << shift;
    rising &= previous <= word;
    previous = word;
  }
  return rising;
}

// The ranking is stable exactly if (digit, source) rises from each place to the next.
fn sources_rise(t: u32) -> bool {
  const DIGIT_UNIT = 1u << (32u - DIGIT_BITS);
  workgroupBarrier();
  let first = source_of(t, 0u) - lowest_of(tile_digit) * DIGIT_UNIT;
  @unroll for (var k = 0u; k < ITEMS; k++) {
    stage_word(places[k], digit_of(own_keys[k]) * DIGIT_UNIT + first + k * ROW);
  }
  workgroupBarrier();
  return stage_rises(t, 0u, 0u);
}

// Most tiles are plain: full, and with nothing to map back. Their stores need no branches.
fn write_keys(tile: Tile, is_plain: bool, t: u32) {
  let maps_out = !is_plain && params.maps_out != 0u && is_last_pass(tile_digit);
  @unroll for (var k = 0u; k < ITEMS; k++) {
    let key = key_in_turn(k, t);
    targets[k] = destinations[digit_of(key)] + t + k * THREADS;
    if is_plain || is_under(k * THREADS, tile.length - t) {
      store_key(targets[k], select(key, original_bits(key), maps_out));
    }
  }
}

// Unrolled barriers are slow to compile, so this loop stays rolled. It turns both arrays by one place each time, since
// indexing them by its counter would move them out of registers.
fn rank_all_by_masks(t: u32) {
  for (var turn = 0u; turn < params.items; turn++) {
    let key = own_keys[0];
    @unroll for (var k = 0u; k < ITEMS; k++) {
      own_keys[k] = own_keys[(k + 1u) % ITEMS];
      places[k] = places[(k + 1u) % ITEMS];
    }
    own_keys[ITEMS - 1u] = key;
    places[ITEMS - 1u] = rank_by_mask(t, key);
  }
}

fn place_keys(ranked: Tile, outside: vec2u, t: u32) {
  places = array<u32, ITEMS>();
  if BY_ATOMICS && ranked.length == TILE {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      places[k] = rank_by_atomic(t, own_keys[k]);
    }
  } else if BY_ATOMICS {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      if is_in(ranked, t, k) {
        places[k] = rank_by_atomic(t, own_keys[k]);
      }
    }
  } else {
    rank_all_by_masks(t);
  }
  workgroupBarrier();
  scan_counters(t, outside);
  @unroll for (var k = 0u; k < ITEMS; k++) {
    places[k] = slot_of(own_half(t, places[k] + counters_of(t, own_keys[k])));
  }
  if ranked.length < TILE {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      places[k] = select(slot_of(source_of(t, k)), places[k], is_in(ranked, t, k));
    }
  }
}

fn write_values(tile: Tile, is_plain: bool, t: u32) {
  @unroll for (var k = 0u; k < ITEMS; k++) {
    let value = word_in_turn(0u, k, t);
    if is_plain || is_under(k * THREADS, tile.length - t) {
      store_values_out(targets[k], value);
    }
  }
}

// Ranks the tile again, by masks. This is rare, so its loops stay rolled, which spares the fast path's registers.
fn repair_tile(tile: Tile, outside: vec2u, t: u32) {
  // The first writes to the output must land before the second.
  storageBarrier();
  clear_counters(MASKS_END, t);
  for (var k = 0u; k < params.items; k++) {
    rank_by_atomic(t, padded_key(tile, source_of(t, k)));
  }
  workgroupBarrier();
  scan_counters(t, outside);
  for (var k = 0u; k < params.items; k++) {
    let source = source_of(t, k);
    let key = padded_key(tile, source);
    let destination = own_half(t, rank_by_mask(t, key)) + destinations[digit_of(key)];
    if source < tile.length {
      store_key(destination, select(key, original_bits(key), is_last_pass(tile_digit)));
      store_values_out(destination, value_at(tile.first + source));
    }
  }
  if t == 0u {
    add_detours(0u, 1u);
  }
}

fn move_tile(index: u32, range: Range, tiles: u32, t: u32) {
  let tile = tile_in(range, index);
  // Padding stays where it is, and so do the keys of a tile that has only one digit.
  let ranked = Tile(tile.first, select(tile.length, 0u, BY_ATOMICS && has_one_digit(index)));
  fetch_keys(tile.first, t);
  var outside = vec2u();
  if t < RADIX {
    outside = outside_tile(range, index, tiles, own_digit(t, range.digit));
  }
  tile_digit = range.digit;
  if LOOPS {
    clear_counters(select(MASKS_END, COUNTER_WORDS, BY_ATOMICS), t);
  }
  ready_keys(tile, t);
  // These loads only bring the tile's values into the cache while its keys are ranked. The branch is always taken, and
  // keeps a compiler from moving them down.
  var fetched = vec2u();
  if params.zero == 0u {
    fetched = vec2u(load_values(tile.first + t * ITEMS / 2u), load_values(tile.first + (THREADS + t) * ITEMS / 2u));
  }
  place_keys(ranked, outside, t);

  // Where equal keys cannot be told apart, it is enough that the bits sorted by earlier passes stay in order.
  let from_below = (range.digit & FROM_BELOW) != 0u;
  var sound = true;
  if BY_ATOMICS && (!TIES_ARE_ALIKE || (WIDE && from_below)) {
    sound = sources_rise(t);
  }
  stage_keys();
  if !WIDE && tile.length == TILE && !(params.maps_out != 0u && is_last_pass(range.digit)) {
    write_keys(tile, true, t);
  } else {
    write_keys(tile, false, t);
  }
  if BY_ATOMICS && TIES_ARE_ALIKE && !WIDE && from_below {
    let shift = shift_of(range.digit);
    sound = stage_rises(t, lowest_of(range.digit) << shift, 32u - shift - countOneBits(mask_of(range.digit)));
  }
  if HAS_values_out {
    fetch_values(tile.first, t);
    stage_values();
    if !WIDE && tile.length == TILE {
      write_values(tile, true, t);
    } else {
      write_values(tile, false, t);
    }
  }
  sound &= ((fetched.x | fetched.y) & params.zero) == 0u;

  if BY_ATOMICS && workgroup_any(!sound || ALWAYS_REPAIR, t) {
    repair_tile(tile, outside, t);
  }
  if ADAPTS && index == range.first_tile && !from_below && !is_last_pass(range.digit) {
    split_range(range, outside.y, t);
  }
}

fn run(group: u32, t: u32) {
  let tiles = tile_count();
  var index = group;
  var range = recorded_range(index);
  // `renewed` has the range loaded at the same time as the number of tiles.
  if group >= renewed(min(tiles, params.stride), range.length) {
    return;
  }
  loop {
    move_tile(index, range, tiles, select(t, renewed(t, index), LOOPS));
    index += params.stride;
    if !LOOPS || index >= tiles {
      break;
    }
    range = recorded_range(index);
    workgroupBarrier();
  }
}
