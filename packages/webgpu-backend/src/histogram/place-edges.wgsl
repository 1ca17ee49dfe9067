// Turns edges of any type into what edges.wgsl compares values with, and checks them.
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
  return select(select(vec2u(), sign_bit_of(format), format.kind == KIND_SIGNED), infinity_of(format), format.kind == KIND_FLOAT);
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

fn each(bin: u32) {
  let values = Format(params.kind, WIDE);
  let edges = Format(params.edge_kind, WIDE_EDGES);
  // The first and last edge and this bin's two, among the values; and then this bin's two among their own type.
  var wanted = array(0u, params.bins, bin, bin + 1u, bin, bin + 1u);
  var places = array<Place, 6>();
  for (var k = 0u; k < 6u; k++) {
    let edge = number_of(edges, bits_of(edges, vec2u(load_edges(wanted[k]))));
    if edge.is_nan {
      raise(FAULT_EDGES);
    }
    var format = values;
    if k >= 4u {
      format = edges;
    }
    places[k] = place_beside(edge, format, k != 1u);
  }
  if lt_u64(places[5].place, places[4].place) {
    raise(FAULT_EDGES);
  }

  let first = places[0].place;
  let last = places[1];
  let is_used = !last.is_below && !places[2].is_above && !lt_u64(last.place, places[2].place);
  let is_next_used = bin + 1u < params.bins && !places[3].is_above && !lt_u64(last.place, places[3].place);
  store_starts(bin, sub_u64(places[2].place, first));
  if select(bin == 0u, !is_next_used, is_used) {
    store_bounds(0u, sub_u64(first, zero_place_of(values)));
    store_bounds(1u, sub_u64(last.place, first));
    store_bounds(2u, word_64(select(0u, bin + 1u, is_used)));
  }
}
