// Sorts each window in workgroup memory, and writes it to the output. A window is some whole buckets or segments.
//
// A key's value says roughly where it belongs: in one of as many slots as a window has places. The slots are counted,
// and each key then ranks itself among the few in its own. A window whose keys crowd into one slot, or differ only in
// bits that this leaves out, is merged instead.

#import "./agenda.wgsl"
#import "./bounds.wgsl"
#import "./running-sums.wgsl"
#import "./staged-keys.wgsl"
#import "./window-segments.wgsl"

const SOURCE_MASK = NONE >> countLeadingZeros(WINDOW - 1u);

// An invocation's k-th key comes from place k·THREADS + t.
var<private> own_keys: array<Key, ITEMS>;
var<private> places: array<u32, ITEMS>;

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
      own_keys[k] = key_at(row_of_key(window, k, t));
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

fn values_in(window: Window, t: u32) -> array<u32, ITEMS> {
  var values = array<u32, ITEMS>();
  if HAS_keys && window.side == IN_INPUT {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      values[k] = select(row_of_key(window, k, t), load_values(row_of_key(window, k, t)), HAS_values);
    }
  } else if HAS_scratch_values && window.side == IN_SCRATCH {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      values[k] = load_scratch_values(row_of_key(window, k, t));
    }
  } else {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      values[k] = load_values_out(row_of_key(window, k, t));
    }
  }
  return values;
}

// Turns each slot's count into where its keys start, with the count in the high half. ITEMS is odd, so that
// neighbouring invocations use different memory banks.
fn scan_slots(t: u32) {
  workgroupBarrier();
  let first = min(t, THREADS - 1u) * ITEMS;
  var own = 0u;
  @unroll for (var k = 0u; k < ITEMS; k++) {
    own += atomicLoad(&stage[first + k]);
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
    if slot >= max(j + 1u, 2u) << 16u {
      rank += (atomicLoad(&stage[start + j]) - tag) >> 31u;
    }
  }
  return rank;
}

// Returns whether a slot of this invocation's was too full. `drop` is how many low bits of the keys to leave out.
fn place_by_value(length: u32, least: Key, drop: u32, scale: u32, t: u32) -> bool {
  // Equal keys spread over the room before the next key, in the order that they came in.
  let spread = scale / (WINDOW + 1u);
  // What orders the keys of one slot: the rest of the key, and then its source. The top bit stays clear.
  var tags = array<u32, ITEMS>();
  var arrivals = array<u32, ITEMS>();
  @unroll for (var k = 0u; k < ITEMS; k++) {
    let source = k * THREADS + t;
    let fraction = bits_from(minus(compared(own_keys[k]), least), drop) * scale + source * spread;
    var segment = vec2u(0u, length);
    if SEGMENTED {
      segment = segment_of(source);
    }
    // The high and the low word of fraction · size.
    let size = segment.y - segment.x;
    let slot = segment.x + (((fraction >> 16u) * size + (((fraction & 0xffffu) * size) >> 16u)) >> 16u);
    tags[k] = (((fraction * size) >> 1u) & ~SOURCE_MASK) | source;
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
  let is_crowded = (fullest >> 16u) > MAX_SLOT;
  var ranks = array<u32, ITEMS>();
  if (fullest >> 16u) > USUAL_SLOT && !is_crowded {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      for (var j = USUAL_SLOT; j < MAX_SLOT && j < (places[k] >> 16u); j += SLOT_STRIDE) {
        let start = min((places[k] & 0xffffu) + j, WINDOW);
        @unroll for (var i = 0u; i < SLOT_STRIDE; i++) {
          ranks[k] += select(0u, (atomicLoad(&stage[start + i]) - tags[k]) >> 31u, j + i < (places[k] >> 16u));
        }
      }
    }
  }
  @unroll for (var k = 0u; k < ITEMS; k++) {
    places[k] = (places[k] & 0xffffu) + ranks[k] + rank_among_first(tags[k], places[k]);
  }
  return is_crowded;
}

fn stage_keys() {
  workgroupBarrier();
  @unroll for (var k = 0u; k < ITEMS; k++) {
    stage_key(places[k], own_keys[k]);
  }
  workgroupBarrier();
}

fn staged_keys_fall(length: u32, t: u32) -> bool {
  var falls = false;
  @unroll for (var k = 0u; k < ITEMS; k++) {
    let is_last = !is_under(k * THREADS + 1u, length - t) || (SEGMENTED && is_head(k * THREADS + t + 1u));
    falls |= is_less(compared(key_in_turn(k, t + 1u)), compared(key_in_turn(k, t))) & !is_last;
  }
  return falls;
}

// The places of the run next to a key's own, as far as they lie in its segment. The end is in the high half.
fn other_run(place: u32, width: u32, length: u32) -> u32 {
  var segment = vec2u(0u, length);
  if SEGMENTED {
    segment = segment_of(place);
  }
  let start = (place & ~(width - 1u)) ^ width;
  let part = clamp(segment, vec2u(start), vec2u(start + width));
  return part.x + (part.y << 16u);
}

// Merges each pair of staged runs. An invocation's searches advance together, so that their waits overlap.
fn merge_runs(width: u32, length: u32, t: u32) {
  var searches = array<u32, ITEMS>();
  @unroll for (var k = 0u; k < ITEMS; k++) {
    searches[k] = other_run(places[k], width, length);
  }
  for (var step = width; step > 0u; step /= 2u) {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      let probe = (searches[k] & 0xffffu) + step - 1u;
      let other = compared(staged_key(min(probe, WINDOW)));
      let key = compared(own_keys[k]);
      // Of equal keys, those of the left run go first.
      let precedes = select(!is_less(key, other), is_less(other, key), (places[k] & width) == 0u);
      searches[k] += select(0u, step, precedes & (probe < (searches[k] >> 16u)));
    }
  }
  @unroll for (var k = 0u; k < ITEMS; k++) {
    let middle = (places[k] & ~(width - 1u)) | width;
    places[k] += select(0u, (searches[k] & 0xffffu) - middle, is_under(k * THREADS, length - t));
  }
}

fn place_by_merging(length: u32, t: u32) {
  @unroll for (var k = 0u; k < ITEMS; k++) {
    places[k] = k * THREADS + t;
  }
  for (var width = 1u; ; width *= 2u) {
    stage_keys();
    if width >= length {
      break;
    }
    merge_runs(width, length, t);
  }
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
  let own_values = values_in(window, renewed(t, places[0]));
  stage_keys();
  // Otherwise different keys have different tags.
  if SEGMENTED || drop > 0u || min(scale, WINDOW) * length / 2u <= SOURCE_MASK {
    needs_merging |= staged_keys_fall(length, t);
  }
  if workgroup_any(needs_merging, t) {
    place_by_merging(length, t);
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
  workgroupBarrier();
  if HAS_values_out {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      stage_word(places[k], own_values[k]);
    }
    workgroupBarrier();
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
    let at = params.windows_at + 2u * i;
    let length_and_side = load_agenda(at + 1u);
    let window = Window(load_agenda(at), min(length_and_side >> 2u, WINDOW), length_and_side & 3u);
    sort_window(window, renewed(t, i));
  }
}
