// Sorts each window in workgroup memory, and writes it to the output. A window is some whole buckets or segments.
//
// A key's value says roughly where it belongs: in one of as many slots as a window has places. The slots are counted,
// and each key then ranks itself among the few in its own. A window whose keys crowd into one slot is merged instead,
// and so is one of 64-bit keys that differ only in bits that this leaves out.

#import "./agenda.wgsl"
#import "./bounds.wgsl"
#import "./running-sums.wgsl"
#import "./staged-keys.wgsl"
#import "./window-merge.wgsl"
#import "./window-segments.wgsl"

struct Window {
  first: u32,
  length: u32,
  side: u32,
}

// Padding gets the last key again.
fn row_of_key(window: Window, k: u32, t: u32) -> u32 {
  return window.first + min(k * THREADS + t, window.length - 1u);
}

fn load_window(window: Window, t: u32) {
  if HAS_keys && window.side == IN_INPUT {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      own_keys[k] = load_key(row_of_key(window, k, t));
    }
    if params.maps_in != 0u {
      @unroll for (var k = 0u; k < ITEMS; k++) {
        own_keys[k] = ordered_key(own_keys[k]);
      }
    }
  } else if HAS_scratch_keys && window.side == IN_SCRATCH {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      own_keys[k] = Key(load_scratch_keys(row_of_key(window, k, t)));
    }
  } else {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      own_keys[k] = Key(load_keys_out(row_of_key(window, k, t)));
    }
  }
}

fn fetch_values(window: Window, t: u32) {
  if HAS_keys && window.side == IN_INPUT {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      own_values[k] = select(row_of_key(window, k, t), load_values(row_of_key(window, k, t)), HAS_values);
    }
  } else if HAS_scratch_values && window.side == IN_SCRATCH {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      own_values[k] = load_scratch_values(row_of_key(window, k, t));
    }
  } else {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      own_values[k] = load_values_out(row_of_key(window, k, t));
    }
  }
}

// Turns each slot's count into where its keys start, with the count in the high half. ITEMS is odd, so that
// neighbouring invocations use different memory banks.
fn scan_slots(t: u32) {
  workgroupBarrier();
  let first = min(t, THREADS - 1u) * ITEMS;
  var own = 0u;
  var fullest = 0u;
  @unroll for (var k = 0u; k < ITEMS; k++) {
    let count = atomicLoad(&stage[first + k]);
    own += count;
    fullest = max(fullest, count);
  }
  if fullest > MAX_SLOT {
    atomicStore(&votes, 1u);
  }
  var start = sums_before(vec2u(own), t).x;
  var counts = array<u32, ITEMS>();
  @unroll for (var k = 0u; k < ITEMS; k++) {
    counts[k] = atomicLoad(&stage[first + k]);
  }
  @unroll for (var k = 0u; k < ITEMS; k++) {
    atomicStore(&stage[first + k], start + (counts[k] << 16u));
    start += counts[k];
  }
  workgroupBarrier();
}

// How many of a slot's first USUAL_SLOT tags are less than this one. `slot` is as `scan_slots` leaves it.
fn rank_among_first(tag: u32, slot: u32) -> u32 {
  let start = min(slot & 0xffffu, WINDOW);
  var rank = 0u;
  @unroll for (var j = 0u; j < USUAL_SLOT; j++) {
    rank += u32((slot >= max(j + 1u, 2u) << 16u) & (atomicLoad(&stage[start + j]) < tag));
  }
  return rank;
}

// Returns whether any slot was too full. `drop` is how many low bits of the keys to leave out.
fn place_by_value(length: u32, least: Key, drop: u32, scale: u32, t: u32) -> bool {
  // Equal keys spread over the room before the next key, in the order that they came in.
  let spread = scale / (WINDOW + 1u);
  // What orders the keys of one slot: the rest of the key, and then its source.
  var tags = array<u32, ITEMS>();
  var arrivals = array<u32, ITEMS>();
  @unroll for (var k = 0u; k < ITEMS; k++) {
    let source = k * THREADS + t;
    let fraction = bits_from(minus(compared(own_keys[k]), least), drop) * scale + source * spread;
    let segment = segment_of(source, length);
    // The high and the low word of fraction · size + offset, which orders a segment's keys without ties.
    let size = segment.y - segment.x;
    let offset = source - segment.x;
    let slot = segment.x + (((fraction >> 16u) * size + (((fraction & 0xffffu) * size + offset) >> 16u)) >> 16u);
    tags[k] = fraction * size + offset;
    // Padding has slots of its own, and so stays where it is.
    places[k] = select(source, slot, is_under(k * THREADS, length - t));
    // If it can tell that all add the same, NVIDIA's compiler first looks for equal slots, which is slow.
    arrivals[k] = atomicAdd(&stage[places[k]], renewed(1u, t));
  }
  scan_slots(t);
  @unroll for (var k = 0u; k < ITEMS; k++) {
    places[k] = staged(places[k]);
  }
  workgroupBarrier();
  var fullest = 0u;
  @unroll for (var k = 0u; k < ITEMS; k++) {
    if places[k] >= 0x20000u {
      stage_word((places[k] & 0xffffu) + arrivals[k], tags[k]);
    }
    fullest = max(fullest, places[k]);
  }
  workgroupBarrier();
  let is_crowded = atomicLoad(&votes) != 0u;
  var ranks = array<u32, ITEMS>();
  if (fullest >> 16u) > USUAL_SLOT && !is_crowded {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      for (var j = USUAL_SLOT; j < MAX_SLOT && j < (places[k] >> 16u); j += SLOT_STRIDE) {
        let start = min((places[k] & 0xffffu) + j, WINDOW);
        @unroll for (var i = 0u; i < SLOT_STRIDE; i++) {
          ranks[k] += u32((atomicLoad(&stage[start + i]) < tags[k]) & (j + i < (places[k] >> 16u)));
        }
      }
    }
  }
  @unroll for (var k = 0u; k < ITEMS; k++) {
    places[k] = (places[k] & 0xffffu) + ranks[k] + rank_among_first(tags[k], places[k]);
  }
  return is_crowded;
}

fn staged_keys_fall(length: u32, t: u32) -> bool {
  var falls = false;
  @unroll for (var k = 0u; k < ITEMS; k++) {
    let is_last = ends_segment(k * THREADS + t, length);
    falls |= precedes(key_in_turn(k, t + 1u), key_in_turn(k, t)) & !is_last;
  }
  return falls;
}

fn sort_window(window: Window, t: u32) {
  let length = window.length;
  load_window(window, t);
  if SEGMENTED {
    fetch_heads(window.first, length, t);
    workgroupBarrier();
    link_heads(length, t);
  }
  var own = NO_BOUNDS;
  @unroll for (var k = 0u; k < ITEMS; k++) {
    atomicStore(&stage[k * THREADS + min(t, THREADS - 1u)], 0u);
    own = widened(own, own_keys[k]);
  }
  let bounds = workgroup_bounds(own, t);
  let range = minus(bounds.greatest, bounds.least);
  let drop = select(0u, max(bit_length(range), 30u) - 30u, WIDE);
  let scale = NONE / (min(bits_from(range, drop), NONE - 1u) + 1u);

  var needs_merging = place_by_value(length, bounds.least, drop, scale, t);
  fetch_values(window, renewed(t, places[0]));
  stage_keys();
  if drop > 0u {
    needs_merging |= staged_keys_fall(length, t);
  }
  if workgroup_any(needs_merging, t) {
    merge_window(length, t);
    stage_keys();
  }

  // The window may lie in the output, so all of it must have been read.
  storageBarrier();
  if params.wants_keys != 0u {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      own_keys[k] = key_in_turn(k, t);
    }
    if params.maps_out != 0u {
      @unroll for (var k = 0u; k < ITEMS; k++) {
        own_keys[k] = original_bits(own_keys[k]);
      }
    }
    @unroll for (var k = 0u; k < ITEMS; k++) {
      if is_under(k * THREADS, length - t) {
        store_key(window.first + t + k * THREADS, own_keys[k]);
      }
    }
  }
  if HAS_values_out {
    stage_values();
    @unroll for (var k = 0u; k < ITEMS; k++) {
      let value = word_in_turn(0u, k, t);
      if is_under(k * THREADS, length - t) {
        store_values_out(window.first + t + k * THREADS, value);
      }
    }
  }
}

fn run(group: u32, t: u32) {
  // As for `listed_tiles`, the limits matter only if an earlier kernel is broken.
  let windows = min(load_agenda(WINDOW_COUNT), params.most_windows);
  for (var i = group; i < windows && group < params.stride; i += params.stride) {
    // From the end, since the cache may still hold what was moved last.
    let at = params.windows_at + 2u * (windows - 1u - i);
    let length_and_side = load_agenda(at + 1u);
    let window = Window(load_agenda(at), min(length_and_side >> 2u, WINDOW), length_and_side & 3u);
    sort_window(window, renewed(t, i));
  }
}
