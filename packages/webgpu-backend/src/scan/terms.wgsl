// Loads values of TERM_BITS, four at a time. A term is two words, the low one first. A narrower term is in the first
// word alone, at its top, where it has the order and the sign bit of a 32-bit one.

const TERM_PADDING = 32u - min(TERM_BITS, 32u);

struct Quad {
  low: vec4u,
  high: vec4u,
}

fn load_quad(quad: u32) -> Quad {
  if TERM_BITS == 64u {
    let a = load4_values(2u * quad);
    let b = load4_values(2u * quad + 1u);
    return Quad(vec4u(a.xz, b.xz), vec4u(a.yw, b.yw));
  }
  if TERM_BITS == 32u {
    return Quad(load4_values(quad), vec4u());
  }
  var lowered = vec4u(load_word_values(quad)) >> vec4u(0u, 8u, 16u, 24u);
  if TERM_BITS == 16u {
    lowered = vec2u(load_word_values(2u * quad), load_word_values(2u * quad + 1u)).xxyy >> vec4u(0u, 16u, 0u, 16u);
  }
  return Quad(lowered << vec4u(TERM_PADDING), vec4u());
}

fn term_of(quad: Quad, lane: u32) -> vec2u {
  return vec2u(quad.low[lane], quad.high[lane]);
}

// The word that holds the sign.
fn top_word(term: vec2u) -> u32 {
  return select(term.x, term.y, TERM_BITS == 64u);
}

// An integer's low word. `sign` is the sign bit for a signed type, and zero for an unsigned one.
fn low_word(term: vec2u, sign: u32) -> u32 {
  return select(term.x >> TERM_PADDING, u32(i32(term.x) >> TERM_PADDING), sign != 0u);
}
