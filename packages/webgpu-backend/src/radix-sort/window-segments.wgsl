// Finds the segment of each place in a window, from the bits in the agenda that mark where segments begin.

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
      before -= min(countLeadingZeros(atomicLoad(&filled_words[before / 32u]) << (31u - before)), before % 32u + 1u);
    }
    while heads[after] == 0u {
      after += min(countTrailingZeros(atomicLoad(&filled_words[after / 32u]) >> after), 32u - after % 32u);
    }
    let bits = vec2u(firstLeadingBit(heads[before]), firstTrailingBit(heads[after]));
    nearest_heads[t] = 32u * vec2u(before, after) + bits;
  }
}

fn is_head(place: u32) -> bool {
  return ((heads[place / 32u] >> place) & 1u) != 0u;
}

// Where it starts and ends.
fn segment_of(place: u32) -> vec2u {
  let word = place / 32u;
  let up_to_here = NONE >> (31u - place % 32u);
  let sides = vec2u(heads[word] & up_to_here, heads[word] & ~up_to_here);
  let in_word = 32u * word + vec2u(firstLeadingBit(sides.x), firstTrailingBit(sides.y));
  return select(in_word, nearest_heads[word], sides == vec2u());
}
