// Turns edges of any type into what edges.wgsl compares values with, and checks them. It also clears the counts.
#import "../runtime/raise.wgsl"
#import "../shared/each.wgsl"
#import "../shared/numbers.wgsl"

// A number of some type, counted from that type's least one. −0 and +0 have the same place.
struct Place {
  place: vec2u,
  // Set if the type has no such number. The place is then its first or last.
  is_below: bool,
  is_above: bool,
}

fn zero_place_of(format: Format) -> vec2u {
  let of_integers = select(vec2u(), sign_bit_of(format), format.kind == KIND_SIGNED);
  return select(of_integers, infinity_of(format), format.kind == KIND_FLOAT);
}

// The nearest number of this format on one side.
fn place_beside(number: Number, format: Format, rounds_up: bool) -> Place {
  let zero = zero_place_of(format);
  let is_float = format.kind == KIND_FLOAT;
  let zeros = clz_u64(number.size);
  let size = shl_u64(number.size, zeros);
  let exponent = number.exponent - i32(zeros);

  // Counts the format's steps from zero to the number, and finds whether it lies between two of them.
  let doublings = max(exponent + 63 - i32(fraction_bits_of(format)) - least_exponent_of(format), 0);
  let shift = select(0, doublings + least_exponent_of(format), is_float) - exponent;
  var steps = select(shr_u64(size, u32(shift)), vec2u(), shift >= 64);
  var is_between = any(shl_u64(steps, u32(shift)) != size);
  var is_huge = !is_float && shift < 0 && zeros < 64u;
  if is_float && zeros < 64u {
    steps = add_u64(steps, shl_u64(word_64(u32(doublings)), fraction_bits_of(format)));
    if !number.is_finite || !lt_u64(steps, zero) {
      steps = sub_u64(zero, word_64(u32(number.is_finite)));
      is_between = number.is_finite;
    }
  }
  steps = add_u64(steps, word_64(u32(is_between && rounds_up != number.is_negative)));

  let most_above = select(bits_of(format, ~zero), zero, is_float);
  let most = select(most_above, zero, number.is_negative);
  is_huge = is_huge || lt_u64(most, steps);
  steps = select(steps, most, is_huge);
  let place = select(add_u64(zero, steps), sub_u64(zero, steps), number.is_negative);
  return Place(place, is_huge && number.is_negative, is_huge && !number.is_negative);
}

fn edge_at(i: u32) -> Number {
  let format = Format(params.edge_kind, WIDE_EDGES);
  return number_of(format, bits_of(format, vec2u(load_edges(i))));
}

// Whether a value can lie in the bin that starts here.
fn is_used(start: Place, last: Place) -> bool {
  return !last.is_below && !start.is_above && !lt_u64(last.place, start.place);
}

fn set_start(bin: u32, offset: vec2u) {
  store_starts(select(bin, 2u * bin, WIDE), offset.x);
  if WIDE {
    store_starts(2u * bin + 1u, offset.y);
  }
}

fn each(bin: u32) {
  let format = Format(params.kind, WIDE);
  let lower = edge_at(bin);
  let upper = edge_at(bin + 1u);
  if CHECKS {
    let own = Format(params.edge_kind, WIDE_EDGES);
    let falls = lt_u64(place_beside(upper, own, true).place, place_beside(lower, own, true).place);
    if falls || lower.is_nan || upper.is_nan {
      raise(fault_at(FAULT_EDGES, bin + u32(!lower.is_nan)));
    }
  }
  let first = place_beside(edge_at(0u), format, true).place;
  let last = place_beside(edge_at(params.bins), format, false);
  let next = place_beside(upper, format, true);
  let start = place_beside(lower, format, true);
  let is_own_used = is_used(start, last);
  let is_next_used = bin + 1u < params.bins && is_used(next, last);

  let end = select(vec2u(), add_u64(sub_u64(last.place, first), word_64(1u)), is_own_used);
  set_start(bin + 1u, select(end, sub_u64(next.place, first), is_next_used));
  if bin == 0u {
    set_start(0u, vec2u());
    store_outside(0u, 0u);
  }
  store_counts(bin, 0u);
  if select(bin == 0u, !is_next_used, is_own_used) {
    store_bounds(0u, sub_u64(first, zero_place_of(format)));
    store_bounds(1u, sub_u64(last.place, first));
    store_bounds(2u, word_64(select(0u, bin + 1u, is_own_used)));
    store_bounds(3u, sub_u64(start.place, first));
  }
}
