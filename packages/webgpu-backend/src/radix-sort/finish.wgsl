// Sorts each window in workgroup memory, and writes it to the output. A window is some whole buckets or segments.
//
// A key's value says roughly where it belongs: in one of as many slots as a window has places. The slots are counted,
// and each key then ranks itself among the few in its own. A window whose keys crowd into one slot, or differ only in
// bits that this leaves out, is merged instead.

#import "../shared/workgroup-scan.wgsl"
#import "./agenda.wgsl"
#import "./bounds.wgsl"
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

// Places past the end get the last key again.
fn load_window(window: Window, t: u32) {
  @unroll for (var k = 0u; k < ITEMS; k++) {
    let i = window.first + min(k * THREADS + t, window.length - 1u);
    if HAS_keys && window.side == IN_INPUT {
      own_keys[k] = load_key(i);
    } else if HAS_scratch_keys && window.side == IN_SCRATCH {
      own_keys[k] = Key(load_scratch_keys(i));
    } else {
      own_keys[k] = Key(load_keys_out(i));
    }
  }
  if HAS_keys && window.side == IN_INPUT && params.maps_in != 0u {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      own_keys[k] = ordered_key(own_keys[k]);
    }
  }
}

fn value_in(window: Window, source: u32) -> u32 {
  let i = window.first + source;
  if HAS_keys && window.side == IN_INPUT {
    return select(i, load_values(i), HAS_values);
  }
  if HAS_scratch_values && window.side == IN_SCRATCH {
    return load_scratch_values(i);
  }
  return load_values_out(i);
}

// Turns each slot's count into where its keys start, with the count in the high half. ITEMS is odd, so that
// neighbouring invocations use different memory banks.
fn scan_slots(t: u32) {
  workgroupBarrier();
  var counts = array<u32, ITEMS>();
  var own = 0u;
  @unroll for (var k = 0u; k < ITEMS; k++) {
    counts[k] = staged(t * ITEMS + k);
    own += counts[k];
  }
  var start = workgroup_scan(own, t).before;
  @unroll for (var k = 0u; k < ITEMS; k++) {
    stage_word(t * ITEMS + k, start + (counts[k] << 16u));
    start += counts[k];
  }
  workgroupBarrier();
}

// How many tags of a slot are less than this one.
fn rank_in_slot(tag: u32, start: u32, count: u32) -> u32 {
  var rank = 0u;
  @unroll for (var j = 0u; j < USUAL_SLOT; j++) {
    if count > max(j, 1u) {
      rank += u32(staged(start + j) < tag);
    }
  }
  for (var j = USUAL_SLOT; j < count; j++) {
    rank += u32(staged(start + j) < tag);
  }
  return rank;
}

// Returns whether a slot of this invocation's was too full. `drop` is how many low bits of the keys to leave out.
fn place_by_value(length: u32, least: Key, drop: u32, scale: u32, t: u32) -> bool {
  // Equal keys spread over the room before the next key, in the order that they came in.
  let spread = scale / (WINDOW + 1u);
  // What orders the keys of one slot: the rest of the key, and then its source.
  var tags = array<u32, ITEMS>();
  @unroll for (var k = 0u; k < ITEMS; k++) {
    let source = k * THREADS + t;
    if source < length {
      let fraction = bits_from(minus(compared(own_keys[k]), least), drop) * scale + source * spread;
      var segment = vec2u(0u, WINDOW);
      if SEGMENTED {
        segment = segment_of(source);
      }
      // The high and the low word of fraction · slots.
      let slots = segment.y - segment.x;
      let slot = segment.x + (((fraction >> 16u) * slots + (((fraction & 0xffffu) * slots) >> 16u)) >> 16u);
      tags[k] = ((fraction * slots) & ~SOURCE_MASK) | source;
      places[k] = slot + (atomicAdd(&stage[slot], 1u) << 16u);
    }
  }
  scan_slots(t);
  var arrivals = array<u32, ITEMS>();
  @unroll for (var k = 0u; k < ITEMS; k++) {
    if k * THREADS + t < length {
      arrivals[k] = places[k] >> 16u;
      places[k] = staged(places[k] & 0xffffu);
    }
  }
  workgroupBarrier();
  var fullest = 0u;
  @unroll for (var k = 0u; k < ITEMS; k++) {
    if k * THREADS + t < length && places[k] >= 0x20000u {
      stage_word((places[k] & 0xffffu) + arrivals[k], tags[k]);
      fullest = max(fullest, places[k]);
    }
  }
  workgroupBarrier();
  let is_crowded = (fullest >> 16u) > MAX_SLOT;
  @unroll for (var k = 0u; k < ITEMS; k++) {
    let count = select(0u, places[k] >> 16u, k * THREADS + t < length && !is_crowded);
    places[k] &= 0xffffu;
    places[k] += rank_in_slot(tags[k], places[k], count);
  }
  return is_crowded;
}

fn stage_keys(length: u32, t: u32) {
  workgroupBarrier();
  @unroll for (var k = 0u; k < ITEMS; k++) {
    if k * THREADS + t < length {
      stage_key(places[k], own_keys[k]);
    }
  }
  workgroupBarrier();
}

fn staged_keys_fall(length: u32, t: u32) -> bool {
  var falls = false;
  @unroll for (var k = 0u; k < ITEMS; k++) {
    let place = k * THREADS + t;
    if place > 0u && place < length {
      let is_head = SEGMENTED && ((heads[place / 32u] >> place) & 1u) != 0u;
      falls |= is_less(compared(staged_key(place)), compared(staged_key(place - 1u))) && !is_head;
    }
  }
  return falls;
}

// A key's place once its run of `width` staged keys is merged with the neighbouring run. It stays in its segment.
fn merged_place(key: Key, place: u32, width: u32, length: u32) -> u32 {
  var segment = vec2u(0u, length);
  if SEGMENTED {
    segment = segment_of(place);
  }
  let middle = (place & ~(width - 1u)) | width;
  let is_left = place < middle;
  let other = select(vec2u(middle - width, middle), vec2u(middle, middle + width), is_left);
  var low = select(clamp(segment.x, other.x, middle), middle, is_left);
  var high = select(middle, clamp(segment.y, middle, other.y), is_left);
  while low < high {
    let probe = (low + high) / 2u;
    let probed = compared(staged_key(probe));
    // Of equal keys, those of the left run go first.
    if select(!is_less(key, probed), is_less(probed, key), is_left) {
      low = probe + 1u;
    } else {
      high = probe;
    }
  }
  return place + low - middle;
}

fn place_by_merging(length: u32, t: u32) {
  @unroll for (var k = 0u; k < ITEMS; k++) {
    places[k] = k * THREADS + t;
  }
  for (var width = 1u; ; width *= 2u) {
    stage_keys(length, t);
    if width >= length {
      break;
    }
    @unroll for (var k = 0u; k < ITEMS; k++) {
      if k * THREADS + t < length {
        places[k] = merged_place(compared(own_keys[k]), places[k], width, length);
      }
    }
  }
}

// An invocation writes only the places that it has read, so a window may already lie in the output.
fn sort_window(window: Window, t: u32) {
  let length = window.length;
  load_window(window, t);
  if SEGMENTED {
    load_heads(window.first, length, t);
    workgroupBarrier();
    link_heads(length, t);
  }
  var own = NO_BOUNDS;
  @unroll for (var k = 0u; k < ITEMS; k++) {
    stage_word(k * THREADS + t, 0u);
    own = widened(own, own_keys[k]);
  }
  let bounds = workgroup_bounds(own, t);
  let range = minus(bounds.greatest, bounds.least);
  let drop = select(0u, max(bit_length(range), 30u) - 30u, WIDE);
  let scale = NONE / (min(bits_from(range, drop), NONE - 1u) + 1u);

  var needs_merging = place_by_value(length, bounds.least, drop, scale, t);
  var own_values = array<u32, ITEMS>();
  @unroll for (var k = 0u; k < ITEMS; k++) {
    if HAS_values_out && k * THREADS + t < length {
      own_values[k] = value_in(window, k * THREADS + t);
    }
  }
  stage_keys(length, t);
  // Otherwise different keys have different tags.
  if SEGMENTED || drop > 0u || scale < 2u {
    needs_merging |= staged_keys_fall(length, t);
  }
  if workgroup_any(needs_merging, t) {
    place_by_merging(length, t);
  }

  @unroll for (var k = 0u; k < ITEMS; k++) {
    let place = k * THREADS + t;
    if place < length && params.wants_keys != 0u {
      var key = staged_key(place);
      if params.maps_out != 0u {
        key = original_bits(key);
      }
      store_key(window.first + place, key);
    }
  }
  workgroupBarrier();
  if HAS_values_out {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      if k * THREADS + t < length {
        stage_word(places[k], own_values[k]);
      }
    }
    workgroupBarrier();
    @unroll for (var k = 0u; k < ITEMS; k++) {
      if k * THREADS + t < length {
        store_values_out(window.first + k * THREADS + t, staged(k * THREADS + t));
      }
    }
  }
}

// Without an agenda, all the keys are one window.
fn run(group: u32, t: u32) {
  let windows = select(min(row_count(), 1u), load_agenda(WINDOW_COUNT), HAS_agenda);
  for (var i = group; i < windows && group < params.stride; i += params.stride) {
    let at = params.windows_at + 2u * i;
    let length_and_side = select((row_count() << 2u) | IN_INPUT, load_agenda(at + 1u), HAS_agenda);
    sort_window(Window(load_agenda(at), length_and_side >> 2u, length_and_side & 3u), t);
    if !LOOPS { break; }
  }
}
