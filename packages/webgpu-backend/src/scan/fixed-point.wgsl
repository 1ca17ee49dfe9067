// What the two kinds of float sum share: terms as integers of LIMBS words.
//
// A term's place is how many doublings its lowest bit lies above the least subnormal.
#import "./float-fields.wgsl"
#import "./limbs.wgsl"
#import "./rounding.wgsl"

const LEAST_EXPONENT = select(-149, -1074, IS_DOUBLE);

fn place_of(size: u32) -> u32 {
  return max(field_of(size), 1u) - 1u;
}

// These two come from exponent-range.wgsl.
fn least_place() -> u32 {
  return place_of(0u - load_range(1u));
}

fn greatest_place() -> u32 {
  return place_of(load_range(0u));
}

// Whether every sum of the terms fits NARROW_LIMBS.
fn is_narrow() -> bool {
  // A significand, the spread of the places, a carry for each doubling of the count, and a sign.
  let bits = 24u + greatest_place() - least_place() + firstLeadingBit(row_count() | 1u) + 2u;
  return field_of(load_range(0u)) != SPECIAL_FIELD && bits <= 32u * NARROW_LIMBS;
}

// A finite term's signed significand, times 2^shift. A zero may have any shift.
fn shifted_term(term: vec2u, shift: u32) -> Total {
  let top = top_word(term);
  let leading = (top & ((1u << FIELD_SHIFT) - 1u)) | (min(field_of(top << 1u), 1u) << FIELD_SHIFT);
  let low = select(leading, term.x, IS_DOUBLE);
  let is_negative = i32(top) < 0;
  let first = select(low, 0u - low, is_negative);
  let second = select(fill_of(first), select(leading, ~leading + u32(low == 0u), is_negative), IS_DOUBLE);

  let bit = shift % 32u;
  let limb = shift / 32u;
  let middle = (second << bit) | ((first >> 1u) >> (31u - bit));
  let last = u32((i32(second) >> 1u) >> (31u - bit));
  var total = Total();
  @unroll for (var k = 0u; k < LIMBS; k++) {
    let above = select(select(fill_of(second), last, IS_DOUBLE && k == limb + 2u), middle, k == limb + 1u);
    total[k] = select(above, select(0u, first << bit, k == limb), k <= limb);
  }
  return total;
}

fn fits(total: Total, term: vec2u) -> bool {
  return true;
}
