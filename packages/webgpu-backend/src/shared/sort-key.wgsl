// Maps an element of any type to an unsigned key in the order of a sort. sort-key.ts gives its constant and params.
//
// A key has its low word first. An element of up to 32 bits is at the top of the high word, and its low word is unused.
// `vec2u(load_x(i))` is the argument whatever the element's size.

const LAST_KEY = vec2u(NONE);

fn sort_key(element: vec2u) -> vec2u {
  let high = element.y << params.unused_bits;
  let inverted = u32(i32(high) >> 31u) & params.magnitude;
  // The bias puts −∞ at zero, and wraps the NaNs that have a sign bit round to the top.
  var key = vec2u(0u, (high ^ inverted ^ params.flip) - params.bias);
  if WIDE {
    let is_float = u32(params.magnitude != 0u);
    key.x = select(element.x, ~element.x, inverted != 0u) + is_float;
    // The bias's low word is all ones, so subtracting it adds one, and borrows unless that wraps.
    key.y -= is_float & u32(key.x != 0u);
  }
  return key ^ vec2u(params.reverse);
}

fn is_before(a: vec2u, b: vec2u) -> bool {
  return (a.y < b.y) | (WIDE & (a.y == b.y) & (a.x < b.x));
}
