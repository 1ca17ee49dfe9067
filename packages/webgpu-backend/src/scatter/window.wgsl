// The slots that one turn of a scatter takes. Its table has planes, each with a word for each of those slots.

struct Window {
  start: u32,
  slots: u32,
  planes: u32,
  // In a sum, the exponent of the first plane's lowest bit.
  unit: i32,
}

fn window_of_turn() -> Window {
  if !HAS_range {
    return Window(params.start, params.slots, PLANES, 0);
  }
  // See measure.wgsl. Above the terms' bits come those for the carries and the sign.
  let least = min(NONE - load_range(1u), load_range(0u));
  let planes = ceil_div(load_range(0u) - least + params.spare_bits, 32u);
  let most = min(params.table_words / planes, params.length);
  let start = min(min(params.turn, params.length / max(most, 1u) + 1u) * most, params.length);
  return Window(start, min(most, params.length - start), planes, i32(least) - 1074);
}
