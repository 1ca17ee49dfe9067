// Moves each tile to its place for this pass, by way of workgroup memory so that neighbours write neighbours.
//
// The tile is first ranked the fast way and checked. If the check fails it is ranked by masks and written again, over
// the same output slots. So the result never rests on the order in which atomics happen.

#import "./rank.wgsl"
#import "./split.wgsl"

var<private> own_keys: array<Key, ITEMS>;
var<private> places: array<u32, ITEMS>;
var<private> own_values: array<u32, ITEMS>;
// Where in the output the keys that this invocation writes go, and then their values.
var<private> targets: array<u32, ITEMS>;
var<private> tile_counted: Counted;
var<workgroup> later_record: array<u32, 4>;

fn recorded_range(tile: u32) -> Range {
  if !ADAPTS {
    return Range(0u, row_count(), 0u, params.digit);
  }
  let words = load4_counts(record_of(tile) / 4u);
  return Range(words.x, words.y, words.z, words.w);
}

// An invocation's digit, counted up to three tiles: the range's first, this one, and the one after the range.
struct Counted {
  in_span: vec3u,
  earlier_spans: vec3u,
  recorded_digit: u32,
}

fn load_counted(range: Range, tile: u32, tiles: u32, t: u32) -> Counted {
  let digit = own_digit(t, range.digit);
  let borders = vec3u(range.first_tile, tile, range.first_tile + ceil_div(range.length, TILE));
  // The end of the pass counts as the start of one more span.
  let is_end = select(vec3(false, false, true), borders == vec3u(tiles), ADAPTS);
  let spans = select(borders / span_tiles(tiles), vec3u(span_count(tiles)), is_end);
  var counted = Counted(vec3u(), vec3u(), load_counts(record_of(tile) + 3u));
  @unroll for (var i = 0u; i < 3u; i++) {
    if ADAPTS || i == 1u {
      counted.in_span[i] = load_counts(record_of(select(borders[i], 0u, is_end[i])) + RECORD_WORDS + digit);
    }
  }
  if !MAY_FUSE || needs_spine() {
    @unroll for (var i = 0u; i < 3u; i++) {
      if ADAPTS || i > 0u {
        counted.earlier_spans[i] = load_counts(span_row(spans[i]) + digit);
      }
    }
  } else if t < RADIX {
    @unroll for (var span = 0u; span < FEW_SPANS; span++) {
      counted.earlier_spans += select(vec3u(), vec3u(load_counts(span_row(span) + digit)), vec3u(span) < spans);
    }
  }
  return counted;
}

// The range's first place plus the digit's keys in its earlier tiles; and the digit's keys in all its tiles.
fn outside_tile(counted: Counted, range: Range) -> vec2u {
  let before = counted.in_span + counted.earlier_spans;
  return before.yz - before.x + vec2u(range.first, 0u);
}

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

// This and `fetch_values` only start their loads. The branch also keeps a compiler from moving them down to their use.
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
  @unroll for (var k = 0u; k < ITEMS; k++) {
    let next = select(t + 1u, min(t + 1u, THREADS - 1u), k == ITEMS - 1u);
    rising &= ((word_in_turn(0u, k, t) - least) << shift) <= ((word_in_turn(0u, k, next) - least) << shift);
  }
  return rising;
}

// The ranking is stable exactly if (digit, source) rises from each place to the next.
fn sources_rise(t: u32) -> bool {
  const DIGIT_UNIT = 1u << (32u - DIGIT_BITS);
  field = shared_field;
  let first = source_of(t, 0u) - lowest_of(tile_digit) * DIGIT_UNIT;
  @unroll for (var k = 0u; k < ITEMS; k++) {
    stage_word(places[k], digit_of(own_keys[k]) * DIGIT_UNIT + first + k * ROW);
  }
  workgroupBarrier();
  let rising = stage_rises(t, 0u, 0u);
  workgroupBarrier();
  return rising;
}

// It reads all before writing any, so that the waits overlap.
fn write_keys(tile: Tile, t: u32) {
  var keys = array<Key, ITEMS>();
  @unroll for (var k = 0u; k < ITEMS; k++) {
    keys[k] = key_in_turn(k, t);
  }
  @unroll for (var k = 0u; k < ITEMS; k++) {
    targets[k] = destinations[digit_of(keys[k])] + t + k * THREADS;
  }
  if params.maps_out != 0u && is_last_pass(tile_digit) {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      keys[k] = original_bits(keys[k]);
    }
  }
  @unroll for (var k = 0u; k < ITEMS; k++) {
    if is_under(k * THREADS, tile.length - t) {
      store_key(targets[k], keys[k]);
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
  if BY_ATOMICS {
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
  workgroupBarrier();
}

fn write_values(tile: Tile, t: u32) {
  workgroupBarrier();
  @unroll for (var k = 0u; k < ITEMS; k++) {
    stage_word(places[k], own_values[k]);
  }
  workgroupBarrier();
  @unroll for (var k = 0u; k < ITEMS; k++) {
    own_values[k] = word_in_turn(0u, k, t);
  }
  @unroll for (var k = 0u; k < ITEMS; k++) {
    if is_under(k * THREADS, tile.length - t) {
      store_values_out(targets[k], own_values[k]);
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

// Its keys and counts have been fetched. Those of the workgroup's next tile are fetched while this one is written,
// and so is the record of the tile after that.
fn move_tile(range: Range, index: u32, next: Range, tiles: u32, t: u32) {
  let tile = tile_in(range, index);
  tile_digit = range.digit;
  field = vec2u(shift_of(range.digit), mask_of(range.digit));
  if t == 0u {
    shared_field = field;
  }
  if ADAPTS {
    clear_counters(select(MASKS_END, COUNTER_WORDS, BY_ATOMICS), t);
  }
  ready_keys(tile, t);
  let outside = outside_tile(tile_counted, range);
  // Padding stays where it is, and so do the keys of a tile that has only one digit.
  let is_in_order = BY_ATOMICS && (tile_counted.recorded_digit & ONE_DIGIT) != 0u;
  place_keys(Tile(tile.first, select(tile.length, 0u, is_in_order)), outside, t);

  // Where equal keys cannot be told apart, it is enough that the bits sorted by earlier passes stay in order.
  let from_below = (range.digit & FROM_BELOW) != 0u;
  var sound = true;
  if BY_ATOMICS && (!TIES_ARE_ALIKE || (WIDE && from_below)) {
    sound = sources_rise(t);
  }
  @unroll for (var k = 0u; k < ITEMS; k++) {
    stage_key(places[k], own_keys[k]);
  }
  var later_word = 0u;
  if ADAPTS {
    let next_index = index - params.stride;
    // Always true, but a compiler moves no load out of a branch.
    if params.zero == 0u {
      tile_counted = load_counted(next, next_index, tiles, t);
      later_word = load_counts(record_of(next_index - params.stride) + t % 4u);
    }
    // Past the end of the keys, all loads get the same word.
    fetch_keys(select(params.capacity, tile_in(next, next_index).first, next_index < tiles), t);
  }
  fetch_values(tile.first, t);
  workgroupBarrier();
  write_keys(tile, t);
  if BY_ATOMICS && TIES_ARE_ALIKE && !WIDE && from_below {
    sound = stage_rises(t, lowest_of(range.digit) << field.x, 32u - field.x - countOneBits(field.y));
  }
  if HAS_values_out {
    write_values(tile, t);
  }
  if ADAPTS && t < 4u {
    later_record[t] = later_word;
  }

  if BY_ATOMICS && workgroup_any(!sound || ALWAYS_REPAIR, t) {
    repair_tile(tile, outside, t);
  }
  if ADAPTS && index == range.first_tile && !from_below && !is_last_pass(range.digit) {
    split_range(range, outside.y, t);
  }
}

// Tiles are taken from the end, because the cache still holds the ones that were counted last. Where the host has
// chosen the digits, each tile has a workgroup of its own.
fn run(group: u32, t: u32) {
  let tiles = tile_count();
  if group >= min(tiles, params.stride) {
    return;
  }
  var index = tiles - 1u - group;
  var range = recorded_range(index);
  var next = recorded_range(index - params.stride);
  fetch_keys(tile_in(range, index).first, t);
  tile_counted = load_counted(range, index, tiles, t);
  loop {
    move_tile(range, index, next, tiles, select(t, renewed(t, index), ADAPTS));
    if !ADAPTS || index < params.stride {
      break;
    }
    let words = workgroupUniformLoad(&later_record);
    index -= params.stride;
    range = next;
    next = Range(words[0], words[1], words[2], words[3]);
  }
}
