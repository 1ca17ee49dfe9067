// Finds the segment of each place in a window, from the bits in the agenda that mark where segments begin.

#import "../shared/bits.wgsl"

const HEAD_WORDS = WINDOW / 32u + 1u;

// The window's own bits, with one more at each end.
var<workgroup> heads: array<u32, HEAD_WORDS>;
// A bit for each of those words that is not zero.
var<workgroup> filled_words: array<atomic<u32>, HEAD_WORDS / 32u + 1u>;
// For each word, the last head before it and the first after it.
var<workgroup> nearest_heads: array<vec2u, HEAD_WORDS>;

fn fetch_heads(first: u32, length: u32, t: u32) {
  if t <= length / 32u {
    let at = params.heads_at + first / 32u + t;
    let bits = (load_agenda(at) >> first) | ((load_agenda(at + 1u) << 1u) << (31u - first));
    heads[t] = bits | u32(t == 0u) | select(0u, 1u << length, t == length / 32u);
    atomicAnd(&filled_words[t / 32u], ~(1u << t));
    atomicOr(&filled_words[t / 32u], u32(heads[t] != 0u) << t);
  }
}

// A barrier must come between this and `fetch_heads`, and another before `segment_of`.
fn link_heads(length: u32, t: u32) {
  if t <= length / 32u {
    var before = max(t, 1u) - 1u;
    var after = min(t + 1u, length / 32u);
    // Each turn skips to a filled word, or else to the next 32.
    while heads[before] == 0u {
      before -= min(leading_zeros(atomicLoad(&filled_words[before / 32u]) << ~before), before % 32u + 1u);
    }
    while heads[after] == 0u {
      after += min(trailing_zeros(atomicLoad(&filled_words[after / 32u]) >> after), 32u - after % 32u);
    }
    let bits = vec2u(31u - leading_zeros(heads[before]), trailing_zeros(heads[after]));
    nearest_heads[t] = 32u * vec2u(before, after) + bits;
  }
}

// Whether no key of its segment comes after this place.
fn ends_segment(place: u32, length: u32) -> bool {
  let next = place + 1u;
  return (next >= length) | (SEGMENTED && ((heads[next / 32u] >> next) & 1u) != 0u);
}

// Where it starts and ends.
fn segment_of(place: u32, length: u32) -> vec2u {
  if !SEGMENTED {
    return vec2u(0u, length);
  }
  let word = heads[place / 32u];
  // The heads from here down, and those above.
  let sides = vec2u(word << ~place, (word >> place) & ~1u);
  let in_word = vec2u(place - leading_zeros(sides.x), place + trailing_zeros(sides.y));
  return select(in_word, nearest_heads[place / 32u], sides == vec2u());
}
