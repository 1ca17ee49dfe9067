// Chooses the passes from what survey.wgsl found, and completes the count of the first.
//
// Splitting from the top soon leaves ranges that fit a window, unless the keys crowd together. Those go through all
// their digits from below instead. Either way is right for any keys.

#import "./agenda.wgsl"
#import "./first-digit.wgsl"
#import "./tally.wgsl"

// The top digit may wrap round, as it does for keys to both sides of zero.
fn top_digit_at(shift: u32, least: Key) -> u32 {
  let wraps = shift + DIGIT_BITS <= params.high_bit;
  return digit_at(shift) | select(0u, (bits_from(least, shift) % RADIX) << 16u, wraps);
}

// Zero for a pass that is left out. They are left out in pairs, so that the last one writes the output.
fn digit_from_below(number: u32, shift: u32, least: Key) -> u32 {
  let needed = ceil_div(shift - params.low_bit, DIGIT_BITS) + 1u;
  let last = needed + (params.passes - needed) % 2u - 1u;
  let own_shift = params.low_bit + number * DIGIT_BITS;
  let digit = select(digit_at(own_shift), top_digit_at(own_shift, least) | LAST_FROM_BELOW, number == last);
  return select(0u, digit | FROM_BELOW, number <= last);
}

fn run(group: u32, t: u32) {
  let tiles = ceil_div(row_count(), TILE);
  let surveyors = span_count(tiles);
  if group >= max(surveyors, 1u) {
    return;
  }
  let sample_shift = load4_agenda(report_of(0u) + 1u).y;
  let counted_shift = load4_agenda(report_of(group) + 1u).z;
  var own = NO_BOUNDS;
  for (var i = t; i < surveyors; i += THREADS) {
    let words = load4_agenda(report_of(i));
    atomicAdd(&repeat_count, load4_agenda(report_of(i) + 1u).x);
    own = joined(own, Bounds(words.xy, words.zw));
  }
  let bounds = workgroup_bounds(own, t);
  let shift = top_shift(bounds);

  // Outliers would leave all the other keys in fewer buckets, and 32 bits have no passes to spare.
  let repeats = select(atomicLoad(&repeat_count), NONE, !WIDE && shift > sample_shift);
  let from_below = starts_from_below(shift, repeats, surveyors);
  if group == 0u && t < HEADER_WORDS {
    let is_digit = from_below && t >= WHOLE_DIGITS;
    store_agenda(t, select(0u, digit_from_below(t - WHOLE_DIGITS, shift, bounds.least), is_digit));
  }
  let first = select(top_digit_at(shift, bounds.least), digit_from_below(0u, shift, bounds.least), from_below);
  tally_pass(group, t, tiles, first, shift_of(first) == counted_shift);
}
