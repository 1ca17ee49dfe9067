// Marks the rows that start a run. `flags` are the values themselves, of any size.

fn marks_from(first: u32) -> u32 {
  var mask = u32(first == 0u);
  var previous = vec2u(load_flags(first - 1u));
  @unroll for (var k = 0u; k < MARKED; k++) {
    let element = vec2u(load_flags(first + k));
    mask |= u32(any(element != previous)) << k;
    previous = element;
  }
  return mask;
}
