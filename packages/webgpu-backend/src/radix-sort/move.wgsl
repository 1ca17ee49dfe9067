// Moves one tile to its place for this pass, by way of workgroup memory so that neighbours write neighbours.
//
// The tile is first ranked the fast way and checked. If the check fails it is ranked by masks and written again, over
// the same output slots. So the result never rests on the order in which atomics happen.

var<workgroup> unstable: atomic<u32>;
var<workgroup> verdict: u32;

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

// The ranking is stable exactly if (digit, source) rises from each place to the next.
fn sources_rise(t: u32, length: u32) -> bool {
  @unroll for (var k = 0u; k < ITEMS; k++) {
    if source_of(t, k) < length {
      atomicStore(&stage[places[k]], (digit_of(own_keys[k]) << 16u) | source_of(t, k));
    }
  }
  workgroupBarrier();
  var rising = true;
  @unroll for (var k = 0u; k < ITEMS; k++) {
    let place = k * THREADS + t;
    rising &= (atomicLoad(&stage[place]) < atomicLoad(&stage[min(place + 1u, TILE - 1u)])) | (place + 1u >= length);
  }
  workgroupBarrier();
  return rising;
}

// Returns whether this invocation saw nothing out of order.
fn move_tile(first: u32, length: u32, outside: vec2u, by_masks: bool, t: u32) -> bool {
  @unroll for (var k = 0u; k < ITEMS; k++) {
    own_keys[k] = load_keys(first + min(source_of(t, k), length - 1u));
  }
  @unroll for (var k = 0u; k < ITEMS; k++) {
    own_keys[k] = key_of(own_keys[k]);
    places[k] = 0u;
  }
  if by_masks {
    rank_by_masks(t, length);
  } else {
    rank_by_atomics(t, length);
  }
  place_ranks(t, outside, tile_count() == 1u);
  var sound = true;
  if !TIES_ARE_ALIKE && !by_masks {
    sound = sources_rise(t, length);
  }

  @unroll for (var k = 0u; k < ITEMS; k++) {
    if source_of(t, k) < length {
      atomicStore(&stage[places[k]], own_keys[k]);
    }
  }
  var own_values: array<u32, ITEMS>;
  if HAS_values_out {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      let source = first + min(source_of(t, k), length - 1u);
      own_values[k] = select(source, load_values(source), HAS_values);
    }
  }
  workgroupBarrier();
  @unroll for (var k = 0u; k < ITEMS; k++) {
    let place = k * THREADS + t;
    let key = atomicLoad(&stage[place]);
    if place < length {
      store_keys_out(destinations[digit_of(key)] + place, bits_of(key));
    }
    // Kept for the value that will pass through this place.
    places[k] |= digit_of(key) << 16u;
    if TIES_ARE_ALIKE {
      // Where equal keys cannot be told apart, it is enough that the bits sorted so far are in order.
      let next = atomicLoad(&stage[min(place + 1u, TILE - 1u)]);
      sound &= ((key << params.unsorted_bits) <= (next << params.unsorted_bits)) | (place + 1u >= length);
    }
  }

  if HAS_values_out {
    workgroupBarrier();
    @unroll for (var k = 0u; k < ITEMS; k++) {
      if source_of(t, k) < length {
        atomicStore(&stage[places[k] & 0xffffu], own_values[k]);
      }
    }
    workgroupBarrier();
    @unroll for (var k = 0u; k < ITEMS; k++) {
      let place = k * THREADS + t;
      if place < length {
        store_values_out(destinations[places[k] >> 16u] + place, atomicLoad(&stage[place]));
      }
    }
  }
  return sound;
}

fn run(group: u32, t: u32) {
  if group >= tile_count() {
    return;
  }
  // Backwards, because the cache still holds what was counted last.
  let tile = tile_count() - 1u - group;
  let length = min(TILE, element_count() - tile * TILE);
  var outside = vec2u();
  if t < RADIX && tile_count() > 1u {
    outside = count_outside(tile, t);
  }

  if TRY_ATOMICS {
    if !move_tile(tile * TILE, length, outside, false, t) || ALWAYS_REPAIR {
      atomicStore(&unstable, 1u);
    }
    workgroupBarrier();
    if t == 0u {
      verdict = atomicLoad(&unstable);
    }
    if workgroupUniformLoad(&verdict) == 0u {
      return;
    }
    for (var word = t; word < STAGE_WORDS; word += THREADS) {
      atomicStore(&stage[word], 0u);
    }
    if t == 0u {
      add_repairs(0u, 1u);
    }
    workgroupBarrier();
    storageBarrier();
  }
  move_tile(tile * TILE, length, outside, true, t);
}
