// Moves each tile to its place for this pass, by way of workgroup memory so that neighbours write neighbours.
//
// The tile is first ranked the fast way and checked. If the check fails it is ranked by masks and written again, over
// the same output slots. So the result never rests on the order in which atomics happen.

#import "./rank.wgsl"
#import "./split.wgsl"

var<private> own_keys: array<Key, ITEMS>;
var<private> places: array<u32, ITEMS>;
// The value that is staged at a place later needs its key's digit. Each takes a byte.
var<private> written_digits: array<u32, (ITEMS + 3u) / 4u>;

fn recorded_range(tile: u32) -> Range {
  let words = load4_counts(record_of(tile) / 4u);
  return Range(words.x, words.y, words.z, words.w);
}

// For this invocation's digit: the range's first place plus its keys in earlier tiles, and its keys in all tiles.
fn count_outside(range: Range, tile: u32, tiles: u32, t: u32) -> vec2u {
  if t >= RADIX {
    return vec2u();
  }
  let digit = own_digit(t);
  let borders = vec3u(range.first_tile, tile, range.first_tile + ceil_div(range.length, TILE));
  let spans = select(borders / span_tiles(tiles), vec3u(span_count(tiles)), borders == vec3u(tiles));
  var before = vec3u();
  @unroll for (var i = 0u; i < 3u; i++) {
    before[i] = select(0u, load_counts(record_of(borders[i]) + RECORD_WORDS + digit), borders[i] < tiles);
  }
  // With few spans, adding them up here saves a dispatch.
  if FUSED_SPANS == 0u {
    @unroll for (var i = 0u; i < 3u; i++) {
      before[i] += load_counts(span_row(spans[i]) + digit);
    }
  } else {
    @unroll for (var span = 0u; span < FUSED_SPANS; span++) {
      before += select(vec3u(), vec3u(load_counts(span_row(min(span, spans.z)) + digit)), vec3u(span) < spans);
    }
  }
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

fn finished_key(key: Key) -> Key {
  return select(key, original_bits(key), is_last_pass(tile_digit));
}

fn value_at(tile: Tile, source: u32) -> u32 {
  return select(tile.first + source, load_values(tile.first + source), HAS_values);
}

fn load_tile(tile: Tile, t: u32) {
  @unroll for (var k = 0u; k < ITEMS; k++) {
    own_keys[k] = load_key(tile.first + source_of(t, k));
  }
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

fn write_keys(tile: Tile, t: u32, maps_out: bool) {
  @unroll for (var k = 0u; k < ITEMS; k++) {
    let key = key_in_turn(k, t);
    let destination = destinations[digit_of(key)] + t + k * THREADS;
    if is_under(k * THREADS, tile.length - t) {
      store_key(destination, select(key, original_bits(key), maps_out));
    }
    written_digits[k / 4u] += digit_of(key) << (8u * (k % 4u));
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

// Returns whether this invocation saw nothing out of order.
fn move_tile(tile: Tile, outside: vec2u, t: u32) -> bool {
  places = array<u32, ITEMS>();
  written_digits = array<u32, (ITEMS + 3u) / 4u>();
  if BY_ATOMICS {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      if is_in(tile, t, k) {
        places[k] = rank_by_atomic(t, own_keys[k]);
      }
    }
  } else {
    rank_all_by_masks(t);
  }
  scan_counters(t, outside);
  @unroll for (var k = 0u; k < ITEMS; k++) {
    places[k] = slot_of(own_half(t, places[k] + counters_of(t, own_keys[k])));
  }
  // Padding stays where it is.
  if tile.length < TILE {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      places[k] = select(slot_of(source_of(t, k)), places[k], is_in(tile, t, k));
    }
  }
  workgroupBarrier();
  var sound = true;
  if BY_ATOMICS && !TIES_ARE_ALIKE {
    sound = sources_rise(t);
  }

  @unroll for (var k = 0u; k < ITEMS; k++) {
    stage_key(places[k], own_keys[k]);
  }
  var own_values = array<u32, ITEMS>();
  if HAS_values_out {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      own_values[k] = value_at(tile, source_of(t, k));
    }
  }
  workgroupBarrier();
  if params.maps_out != 0u && is_last_pass(tile_digit) {
    write_keys(tile, t, true);
  } else {
    write_keys(tile, t, false);
  }
  // Where equal keys cannot be told apart, it is enough that the bits sorted by earlier passes stay in order.
  if BY_ATOMICS && TIES_ARE_ALIKE && !WIDE && (tile_digit & FROM_BELOW) != 0u {
    sound = stage_rises(t, lowest_of(tile_digit) << field.x, 32u - field.x - countOneBits(field.y));
  }

  if HAS_values_out {
    workgroupBarrier();
    @unroll for (var k = 0u; k < ITEMS; k++) {
      stage_word(places[k], own_values[k]);
    }
    workgroupBarrier();
    @unroll for (var k = 0u; k < ITEMS; k++) {
      let destination = destinations[(written_digits[k / 4u] >> (8u * (k % 4u))) % RADIX] + t + k * THREADS;
      let value = word_in_turn(0u, k, t);
      if is_under(k * THREADS, tile.length - t) {
        store_values_out(destination, value);
      }
    }
  }
  return sound;
}

// A tile whose keys all have the same digit stays in order.
fn copy_tile(tile: Tile, outside: vec2u, t: u32) {
  scan_counters(t, outside);
  let start = destinations[digit_of(own_keys[0])];
  @unroll for (var k = 0u; k < ITEMS; k++) {
    if is_in(tile, t, k) {
      store_key(start + source_of(t, k), finished_key(own_keys[k]));
    }
  }
  for (var k = 0u; k < params.items && HAS_values_out; k += 4u) {
    let i = vec4u(source_of(t, k)) + ROW * vec4u(0u, 1u, 2u, 3u);
    let values = vec4u(value_at(tile, i.x), value_at(tile, i.y), value_at(tile, i.z), value_at(tile, i.w));
    @unroll for (var j = 0u; j < 4u; j++) {
      if k + j < ITEMS && i[j] < tile.length {
        store_values_out(start + i[j], values[j]);
      }
    }
  }
}

// Ranks the tile again, by masks. This is rare, so its loops stay rolled: unrolling would take the fast path's registers.
fn repair_tile(tile: Tile, outside: vec2u, t: u32) {
  // The first writes to the output must land before the second.
  storageBarrier();
  clear_counters(MASKS_END, t);
  for (var k = 0u; k < params.items; k++) {
    rank_by_atomic(t, padded_key(tile, source_of(t, k)));
  }
  scan_counters(t, outside);
  for (var k = 0u; k < params.items; k++) {
    let source = source_of(t, k);
    let key = padded_key(tile, source);
    let destination = own_half(t, rank_by_mask(t, key)) + destinations[digit_of(key)];
    if source < tile.length {
      store_key(destination, finished_key(key));
      store_values_out(destination, value_at(tile, source));
    }
  }
  if t == 0u {
    add_detours(0u, 1u);
  }
}

fn run(group: u32, invocation: u32) {
  let tiles = load_counts(0u);
  for (var turn = group; turn < tiles && group < params.stride; turn += params.stride) {
    // Tiles are taken from the end, because the cache still holds the ones that were counted last.
    let index = tiles - 1u - turn;
    let range = recorded_range(index);
    let one_digit = load_counts(record_of(index) + ONE_DIGIT) != 0u;
    let tile = tile_in(range, index);
    let t = renewed(invocation, range.digit);
    tile_digit = range.digit;
    if t == 0u {
      shared_field = vec2u(shift_of(range.digit), mask_of(range.digit));
    }
    load_tile(tile, t);
    let outside = count_outside(range, index, tiles, t);
    let splits = HAS_agenda && index == range.first_tile && (range.digit & FROM_BELOW) == 0u && !is_last_pass(range.digit);
    clear_counters(select(MASKS_END, COUNTER_WORDS, BY_ATOMICS), t);

    if one_digit {
      copy_tile(tile, outside, t);
    } else {
      let sound = move_tile(tile, outside, t);
      if BY_ATOMICS && workgroup_any(!sound || ALWAYS_REPAIR, t) {
        repair_tile(tile, outside, t);
      }
    }
    if splits {
      split_range(recorded_range(index), outside.y, t);
    }
    workgroupBarrier();
    if !LOOPS { break; }
  }
}
