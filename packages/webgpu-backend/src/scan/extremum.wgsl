// Min and max of any type, as the greatest of unsigned keys: a minimum has its keys inverted. See word-sum.wgsl.
#import "./one-window.wgsl"
#import "./terms.wgsl"

// The low word first.
alias Total = array<u32, TOTAL_WORDS>;

const TOP = TOTAL_WORDS - 1u;
// The bits of a float's top word that hold its significand.
const SIGNIFICAND = select(0x7fffffu, 0xfffffu, TERM_BITS == 64u);

fn begin() -> bool {
  return true;
}

// Inverts the magnitude of a negative float. Doing so again restores it.
fn straighten(bits: vec2u) -> vec2u {
  let mask = u32(i32(bits.y) >> 31u) & params.float_mask;
  return bits ^ vec2u(mask, mask >> 1u);
}

fn flips() -> vec2u {
  return vec2u(params.inversion, params.inversion ^ params.sign_flip);
}

fn total_from(key: vec2u) -> Total {
  var total = Total();
  total[0] = key.x;
  total[TOP] = key.y;
  return total;
}

fn lift(term: vec2u) -> Total {
  let top = top_word(term);
  let size = (top & 0x7fffffffu & params.float_mask) | u32(TOP == 1u && term.x != 0u);
  let is_nan = size > 0x7fffffffu - SIGNIFICAND;
  return total_from(select(straighten(vec2u(term.x, top)) ^ flips(), vec2u(), is_nan));
}

fn add(a: Total, b: Total) -> Total {
  let low = select(select(a[0], b[0], b[TOP] > a[TOP]), max(a[0], b[0]), a[TOP] == b[TOP]);
  return total_from(vec2u(low, max(a[TOP], b[TOP])));
}

fn lower(total: Progress) -> vec2u {
  // A total of no floats is still zero, and stands for the infinity that has the least key.
  let key = add(total, total_from(vec2u(NONE, SIGNIFICAND) & vec2u(params.float_mask)));
  let bits = straighten(vec2u(key[0], key[TOP]) ^ flips());
  return vec2u(bits[1u - TOP], bits.y);
}

fn fits(total: Total, term: vec2u) -> bool {
  return true;
}
