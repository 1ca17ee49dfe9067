// Finds the keys' bounds, and whether they crowd together. Since that reads them all, it also counts the digit with
// which a sample says that the sort will start. decide.wgsl counts again if that guess was wrong.

#import "./agenda.wgsl"
#import "./first-digit.wgsl"
#import "./tally.wgsl"

var<workgroup> repeats: atomic<u32>;

// From scattered places, so that no pattern in the input misleads it.
fn sampled_key(number: u32) -> Key {
  var mixed = (number + 1u) * 0x9e3779b1u;
  mixed = (mixed ^ (mixed >> 15u)) * 0x85ebca6bu;
  return compared(key_at((mixed ^ (mixed >> 13u)) % row_count()));
}

// Cuts the range into about twice as many cells as there are keys, and counts the samples that fall into the cell of
// an earlier one. Among 2·√n samples that is about twice the number of keys that share a typical key's cell.
fn count_repeats(sample: Bounds, t: u32) {
  let cell_bits = 33u - countLeadingZeros(row_count() - 1u);
  let shift = max(bit_length(minus(sample.greatest, sample.least)), cell_bits) - cell_bits;
  for (var i = t; (i / 2u) * (i / 2u) < row_count(); i += THREADS) {
    // Only one cell in 2^32 is taken for an empty entry.
    let cell = (bits_from(sampled_key(i), shift) ^ 0x5bd1e995u) * 0x9e3779b1u;
    if atomicExchange(&tallies[(cell >> 12u) % TALLY_WORDS], cell) == cell {
      atomicAdd(&repeats, 1u);
    }
  }
  workgroupBarrier();
  if t == 0u {
    store_agenda(REPEATED_SAMPLES, atomicLoad(&repeats));
  }
}

// The first workgroup only samples.
fn run(group: u32, t: u32) {
  let tiles = ceil_div(row_count(), TILE);
  if tiles == 0u || group > min(span_count(tiles), params.stride) {
    return;
  }
  let sample = workgroup_bounds(widened(NO_BOUNDS, sampled_key(t % RADIX)), t);
  let shift = select(top_shift(sample), params.low_bit, is_narrow(top_shift(sample)));
  if group == 0u {
    count_repeats(sample, t);
    if t == 0u {
      store_agenda(GUESSED_SHIFT, shift);
    }
    return;
  }
  tally_pass(group - 1u, t, tiles, digit_at(shift), false);
  let bounds = workgroup_bounds(seen, t);
  if t == 0u {
    // No range is listed yet, so the list has room for them.
    store4_agenda(params.ranges_at / 4u + group - 1u, vec4u(bounds.least, bounds.greatest));
  }
}
