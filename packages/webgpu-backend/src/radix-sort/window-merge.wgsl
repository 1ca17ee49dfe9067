// Sorts a window by merging, which takes about as long for any keys. Each invocation sorts ITEMS neighbours, and then
// makes that many places of each merge (Green, McColl and Bader, "GPU Merge Path", 2012).

#import "./staged-keys.wgsl"
#import "./window-segments.wgsl"

fn precedes(a: Key, b: Key) -> bool {
  return is_less(compared(a), compared(b));
}

// Only neighbours change places, so equal keys keep their order.
fn sort_own_keys(length: u32, t: u32) {
  var joined_to_next = 0u;
  @unroll for (var k = 0u; k < ITEMS; k++) {
    joined_to_next |= u32(!ends_segment(t * ITEMS + k, length)) << k;
  }
  for (var round = params.zero; round < ITEMS; round += 2u) {
    @unroll for (var odd = 0u; odd < 2u; odd++) {
      @unroll for (var k = 0u; k < ITEMS; k++) {
        const NEXT = min(k + 1u, ITEMS - 1u);
        if k % 2u == odd && NEXT > k {
          let swaps = precedes(own_keys[NEXT], own_keys[k]) & ((joined_to_next & (1u << k)) != 0u);
          let keys = array(own_keys[k], own_keys[NEXT]);
          let values = vec2u(own_values[k], own_values[NEXT]);
          own_keys[k] = select(keys[0], keys[1], swaps);
          own_keys[NEXT] = select(keys[1], keys[0], swaps);
          own_values[k] = select(values.x, values.y, swaps);
          own_values[NEXT] = select(values.y, values.x, swaps);
        }
      }
    }
  }
}

// Merges two staged runs, each of `width` invocations' keys. Only the segment that lies in both changes. Gives where
// each of this invocation's keys came from.
fn merge_runs(width: u32, length: u32, t: u32) -> array<u32, ITEMS> {
  var sources = places;
  let middle = ((t & ~(width - 1u)) | width) * ITEMS;
  let segment = segment_of(min(middle, length - 1u), length);
  let start = max(segment.x, middle - width * ITEMS);
  let end = min(segment.y, middle + width * ITEMS);
  let first = max(t * ITEMS, start);
  if middle >= length || start == middle || first >= min(end, t * ITEMS + ITEMS) {
    return sources;
  }

  // The runs' next keys are at `left` and at `both - left`. Of equal keys, the left one goes first.
  let both = first + middle;
  var left = max(start, max(both, end) - end);
  var limit = min(first, middle);
  while left < limit {
    let probe = (left + limit) / 2u;
    let is_taken = !precedes(staged_key(both - 1u - probe), staged_key(probe));
    left = select(left, probe + 1u, is_taken);
    limit = select(probe, limit, is_taken);
  }
  var right = both - left;
  var left_key = staged_key(left);
  var right_key = staged_key(right);
  @unroll for (var k = 0u; k < ITEMS; k++) {
    if t * ITEMS + k - start < end - start {
      let takes_right = (right < end) & ((left >= middle) | precedes(right_key, left_key));
      own_keys[k] = select(left_key, right_key, takes_right);
      sources[k] = select(left, right, takes_right);
      let next = staged_key(sources[k] + 1u);
      left += u32(!takes_right);
      right += u32(takes_right);
      left_key = select(next, left_key, takes_right);
      right_key = select(right_key, next, takes_right);
    }
  }
  return sources;
}

// An invocation's k-th key must come from place k·THREADS + t.
fn merge_window(length: u32, t: u32) {
  @unroll for (var k = 0u; k < ITEMS; k++) {
    places[k] = k * THREADS + t;
  }
  stage_keys();
  @unroll for (var k = 0u; k < ITEMS; k++) {
    own_keys[k] = staged_key(t * ITEMS + k);
  }
  if HAS_values_out {
    stage_values();
  }
  @unroll for (var k = 0u; k < ITEMS; k++) {
    places[k] = t * ITEMS + k;
    own_values[k] = staged(places[k]);
  }
  sort_own_keys(length, t);
  for (var width = 1u; width * ITEMS < length; width *= 2u) {
    stage_keys();
    let sources = merge_runs(width, length, t);
    if HAS_values_out {
      stage_values();
      @unroll for (var k = 0u; k < ITEMS; k++) {
        own_values[k] = staged(sources[k]);
      }
    }
  }
}
