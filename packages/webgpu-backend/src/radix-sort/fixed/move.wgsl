// Moves one tile to its place for this pass, by way of workgroup memory so that neighbours write neighbours.
//
// The tile is first ranked the fast way and checked. If the check fails it is ranked by masks and written again, over
// the same output slots. So the result never rests on the order in which atomics happen.

#import "./keys.wgsl"
#import "./pass.wgsl"
#import "./rank.wgsl"

var<workgroup> unstable: atomic<u32>;
var<workgroup> needs_repair: u32;

var<private> own_keys: array<u32, ITEMS>;
var<private> places: array<u32, ITEMS>;

struct Tile {
  first: u32,
  length: u32,
}

// The keys with this digit in earlier tiles, and in all tiles.
fn count_outside(tile: u32, digit: u32) -> vec2u {
  let spans = span_count();
  let span = tile / span_tiles();
  var counts = vec2u(load_tile_counts(tile * RADIX + digit), 0u);
  if needs_spine() {
    return counts + vec2u(load_span_counts(span * RADIX + digit), load_span_counts(spans * RADIX + digit));
  }
  @unroll for (var other = 0u; other < FEW_SPANS; other++) {
    let count = load_span_counts(min(other, spans) * RADIX + digit);
    counts += select(vec2u(), vec2u(count), vec2u(other) < vec2u(span, spans));
  }
  return counts;
}

// A short tile is padded with the greatest key, which sorts last and is never written.
fn padded_key(tile: Tile, source: u32) -> u32 {
  return select(NONE, key_of(load_keys(tile.first + source)), source < tile.length);
}

fn value_at(tile: Tile, source: u32) -> u32 {
  return select(tile.first + source, load_values(tile.first + source), HAS_values);
}

fn load_tile(tile: Tile, t: u32) {
  @unroll for (var k = 0u; k < ITEMS; k++) {
    own_keys[k] = load_keys(tile.first + source_of(t, k));
  }
  if params.maps_in != 0u {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      own_keys[k] = key_of(own_keys[k]);
    }
  }
  if tile.length < TILE {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      own_keys[k] = select(NONE, own_keys[k], source_of(t, k) < tile.length);
    }
  }
}

// Evenly spread digits would put a row's keys a power of two apart, all in one memory bank, without this padding.
fn slot_of(place: u32) -> u32 {
  return place + place / 32u;
}

// What is staged at place k·THREADS + t.
fn staged(k: u32, t: u32) -> u32 {
  return atomicLoad(&stage[slot_of(k * THREADS) + slot_of(t)]);
}

// Whether the staged words never fall, once shifted left. Each invocation checks one run of them.
fn stage_rises(t: u32, shift: u32) -> bool {
  var rising = true;
  var previous = staged(0u, max(t * ITEMS, 1u) - 1u) << shift;
  @unroll for (var k = 0u; k < ITEMS; k++) {
    let word = staged(0u, t * ITEMS + k) << shift;
    rising &= previous <= word;
    previous = word;
  }
  return rising;
}

// The ranking is stable exactly if (digit, source) rises from each place to the next.
fn sources_rise(t: u32) -> bool {
  @unroll for (var k = 0u; k < ITEMS; k++) {
    atomicStore(&stage[places[k]], (digit_of(own_keys[k]) << 16u) | source_of(t, k));
  }
  workgroupBarrier();
  let rising = stage_rises(t, 0u);
  workgroupBarrier();
  return rising;
}

// Where equal keys cannot be told apart, it is enough that the bits sorted so far are in order, and that no key has
// changed places with padding.
fn keys_rise(tile: Tile, t: u32) -> bool {
  var rising = stage_rises(t, params.unsorted_bits);
  for (var place = tile.length + t; place < TILE; place += THREADS) {
    rising &= staged(0u, place) == NONE;
  }
  return rising;
}

fn write_keys(tile: Tile, t: u32, maps_out: bool) {
  @unroll for (var k = 0u; k < ITEMS; k++) {
    let place = k * THREADS + t;
    let key = staged(k, t);
    let destination = destinations[digit_of(key)] + place;
    if place < tile.length {
      store_keys_out(destination, select(key, bits_of(key), maps_out));
    }
    // The value that is staged at this place later needs its key's digit.
    places[k] |= digit_of(key) << 16u;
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
  if BY_ATOMICS {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      places[k] = rank_by_atomic(t, own_keys[k]);
    }
  } else {
    rank_all_by_masks(t);
  }
  scan_counters(t, outside);
  @unroll for (var k = 0u; k < ITEMS; k++) {
    places[k] = slot_of(own_half(t, places[k] + counters_of(t, own_keys[k])));
  }
  workgroupBarrier();
  var sound = true;
  if BY_ATOMICS && !TIES_ARE_ALIKE {
    sound = sources_rise(t);
  }

  @unroll for (var k = 0u; k < ITEMS; k++) {
    atomicStore(&stage[places[k]], own_keys[k]);
  }
  var own_values = array<u32, ITEMS>();
  if HAS_values_out {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      own_values[k] = value_at(tile, source_of(t, k));
    }
  }
  workgroupBarrier();
  if params.maps_out != 0u {
    write_keys(tile, t, true);
  } else {
    write_keys(tile, t, false);
  }
  if BY_ATOMICS && TIES_ARE_ALIKE {
    sound = keys_rise(tile, t);
  }

  if HAS_values_out {
    workgroupBarrier();
    @unroll for (var k = 0u; k < ITEMS; k++) {
      atomicStore(&stage[places[k] & 0xffffu], own_values[k]);
    }
    workgroupBarrier();
    @unroll for (var k = 0u; k < ITEMS; k++) {
      let place = k * THREADS + t;
      let destination = destinations[places[k] >> 16u] + place;
      let value = staged(k, t);
      if place < tile.length {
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
    store_keys_out(start + source_of(t, k), bits_of(own_keys[k]));
  }
  for (var k = 0u; k < params.items && HAS_values_out; k += 4u) {
    let i = vec4u(k * THREADS + t) + THREADS * vec4u(0u, 1u, 2u, 3u);
    let values = vec4u(value_at(tile, i.x), value_at(tile, i.y), value_at(tile, i.z), value_at(tile, i.w));
    @unroll for (var j = 0u; j < 4u; j++) {
      if i[j] < TILE {
        store_values_out(start + i[j], values[j]);
      }
    }
  }
}

// Ranks the tile again, by masks. This is rare, so its loops stay rolled: unrolling would take the fast path's registers.
fn repair_tile(tile: Tile, outside: vec2u, t: u32) {
  for (var word = t; word < STAGE_WORDS; word += THREADS) {
    atomicStore(&stage[word], 0u);
  }
  // The first writes to the output must land before the second.
  storageBarrier();
  workgroupBarrier();
  for (var k = 0u; k < params.items; k++) {
    rank_by_atomic(t, padded_key(tile, source_of(t, k)));
  }
  scan_counters(t, outside);
  for (var k = 0u; k < params.items; k++) {
    let source = source_of(t, k);
    let key = padded_key(tile, source);
    let destination = own_half(t, rank_by_mask(t, key)) + destinations[digit_of(key)];
    if source < tile.length {
      store_keys_out(destination, bits_of(key));
      store_values_out(destination, value_at(tile, source));
    }
  }
  if t == 0u {
    add_detours(0u, 1u);
  }
}

fn run(group: u32, t: u32) {
  if group >= tile_count() {
    return;
  }
  // Tiles are taken from the end, because the cache still holds the ones that were counted last.
  let index = tile_count() - 1u - group;
  let tile = Tile(index * TILE, min(TILE, row_count() - index * TILE));
  let one_digit = tile_count() > 1u && load_tile_counts(params.one_digit_at + index) != 0u;
  load_tile(tile, t);
  var outside = vec2u();
  if t < RADIX && tile_count() > 1u {
    outside = count_outside(index, t);
  }

  if one_digit {
    copy_tile(tile, outside, t);
    return;
  }
  if !move_tile(tile, outside, t) || ALWAYS_REPAIR {
    atomicStore(&unstable, 1u);
  }
  if BY_ATOMICS {
    workgroupBarrier();
    if t == 0u {
      needs_repair = atomicLoad(&unstable);
    }
    if workgroupUniformLoad(&needs_repair) != 0u {
      repair_tile(tile, outside, t);
    }
  }
}
