// The slots that one turn of a scatter takes. Its table has planes, each with a word for each of those slots.

struct Window {
  start: u32,
  slots: u32,
  planes: u32,
  // In a sum, the exponent of the first plane's lowest bit.
  unit: i32,
}

fn window_of_turn() -> Window {
  var planes = PLANES;
  var unit = 0;
  if HAS_range {
    // See measure.wgsl. Above the terms' bits come those for the carries and the sign.
    let least = min(NONE - load_range(1u), load_range(0u));
    planes = ceil_div(load_range(0u) - least + params.spare_bits, 32u);
    unit = i32(least) - 1074;
  }
  let most = min(params.table_words / planes, params.length);
  let start = min(params.turn, ceil_div(params.length, max(most, 1u))) * most;
  return Window(start, min(most, params.length - min(start, params.length)), planes, unit);
}
