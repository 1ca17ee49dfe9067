// Finds the keys' bounds, and whether they crowd together. Since that reads them all, each workgroup also counts the
// digit with which its own sample says that the sort will start. decide.wgsl counts again where that guess was wrong.

#import "./agenda.wgsl"
#import "./first-digit.wgsl"
#import "./tally.wgsl"

// From scattered places, so that no pattern in the input misleads it.
fn sampled_key(number: u32) -> Key {
  var mixed = (number + 1u) * 0x9e3779b1u;
  mixed = (mixed ^ (mixed >> 15u)) * 0x85ebca6bu;
  return compared(key_at((mixed ^ (mixed >> 13u)) % row_count()));
}

// Cuts the range into about twice as many cells as there are keys, and counts the samples that find another in theirs.
fn count_repeats(key: Key, sample: Bounds) -> u32 {
  let cell_bits = 33u - countLeadingZeros(row_count() - 1u);
  let shift = max(bit_length(minus(sample.greatest, sample.least)), cell_bits) - cell_bits;
  // Only one cell in 2^32 is taken for an empty entry.
  let cell = (bits_from(key, shift) ^ 0x5bd1e995u) * 0x9e3779b1u;
  let entry = (cell >> 12u) % TALLY_WORDS;
  if atomicExchange(&tallies[entry], cell) == cell {
    atomicAdd(&repeat_count, 1u);
  }
  workgroupBarrier();
  atomicStore(&tallies[entry], 0u);
  workgroupBarrier();
  return atomicLoad(&repeat_count);
}

fn run(group: u32, t: u32) {
  let tiles = ceil_div(row_count(), TILE);
  // This saves a dispatch that would clear the rows of spans and bands.
  for (var word = HEADER_WORDS + group * THREADS + t; word < params.ranges_at; word += SPANS * THREADS) {
    store_agenda(word, 0u);
  }
  if group >= span_count(tiles) {
    return;
  }
  let key = sampled_key(group * THREADS + t);
  let sample = workgroup_bounds(Bounds(key, key), t);
  let repeats = count_repeats(key, sample);
  let shift = select(top_shift(sample), params.low_bit, starts_from_below(top_shift(sample), repeats, 1u));
  tally_pass(group, t, tiles, digit_at(shift), false);
  let bounds = workgroup_bounds(seen, t);
  if t == 0u {
    store4_agenda(report_of(group), vec4u(bounds.least, bounds.greatest));
    store4_agenda(report_of(group) + 1u, vec4u(repeats, top_shift(sample), shift, 0u));
  }
}
