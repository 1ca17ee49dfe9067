// Reads what tally.wgsl has counted.

#import "./pass.wgsl"

fn recorded_range(tile: u32) -> Range {
  if !ADAPTS {
    return Range(0u, row_count(), 0u, params.digit);
  }
  let words = load4_counts(record_of(tile) / 4u);
  return Range(words.x, words.y, words.z, words.w);
}

fn has_one_digit(tile: u32) -> bool {
  return (load_counts(record_of(tile) + 3u) & ONE_DIGIT) != 0u;
}

// The keys with this digit in the tiles before `end`.
fn keys_before(end: u32, digit: u32, per_span: u32) -> u32 {
  var keys = load_counts(tile_row(end - 1u) + digit);
  let span = (end - 1u) / per_span;
  if ADDS_AHEAD {
    keys += load_agenda(span_row(span) + digit) + load_agenda(band_row(span / BAND_SPANS) + digit);
  }
  return select(0u, keys, end > 0u);
}

// The range's first place plus the digit's keys in its earlier tiles; and the digit's keys in all its tiles.
fn outside_tile(range: Range, tile: u32, tiles: u32, digit: u32) -> vec2u {
  let per_span = span_tiles(tiles);
  let ends = vec2u(tile, range.first_tile + ceil_div(range.length, TILE));
  var keys = vec2u(keys_before(ends.x, digit, per_span), keys_before(ends.y, digit, per_span));
  @unroll for (var span = 0u; span < LOOSE_SPANS; span++) {
    keys += select(vec2u(), vec2u(load_agenda(span_row(span) + digit)), vec2u((span + 1u) * per_span) < ends);
  }
  return keys - select(0u, keys_before(range.first_tile, digit, per_span), ADAPTS) + vec2u(range.first, 0u);
}
