// Finds the bins of values between edges. It stands in for bin-numbers.wgsl.
//
// A value's rank is an integer itself, or a float's sign and the rest of its bits. Its offset is that less the rank of
// the least value in any bin. `starts` has each bin's least offset, and one past the greatest where the bins that can
// hold a value end. `bounds` has that least rank, the greatest offset, the number of those bins and the last
// one's start.
#import "../shared/numbers.wgsl"

const FORMAT = Format(KIND_FLOAT * u32(IS_FLOAT), WIDE);

var<private> first_rank = vec2u();
var<private> last_offset = vec2u();
var<private> used_bins = 0u;
var<private> last_bin = 0u;
var<private> scale = 0.0;
var<private> bias = 0.0;

// It also gives the bits of the number that has a rank.
fn rank_of(bits: vec2u) -> vec2u {
  let flipped = negated_if(FORMAT, bits ^ sign_bit_of(FORMAT), true);
  return select(bits, flipped, IS_FLOAT && has_sign(FORMAT, bits));
}

// An invocation's floats may be wrong in any way, so they only ever make guesses.
fn roughly(bits: vec2u, offset: vec2u) -> f32 {
  if !IS_FLOAT {
    return f32(offset.x) + f32(offset.y) * 4294967296.0;
  }
  let size = clamp(bits.y & ~SIGN_32, 0x38000000u, 0x47e00000u) - 0x38000000u;
  return bitcast<f32>(select(bits.x, (bits.y & SIGN_32) | (size << 3u) | (bits.x >> 29u), WIDE));
}

fn start_of(bin: u32) -> vec2u {
  if WIDE {
    return vec2u(load_unchecked_starts(2u * bin), load_unchecked_starts(2u * bin + 1u));
  }
  return word_64(load_unchecked_starts(bin));
}

fn begin_bins() {
  first_rank = bits_of(FORMAT, load_bounds(0u));
  last_offset = bits_of(FORMAT, load_bounds(1u));
  used_bins = min(load_bounds(2u).x, params.bins);
  last_bin = max(used_bins, 1u) - 1u;
  let last_start = bits_of(FORMAT, load_bounds(3u));
  let origin = roughly(rank_of(first_rank), vec2u());
  scale = f32(last_bin) / (roughly(rank_of(bits_of(FORMAT, add_u64(first_rank, last_start))), last_start) - origin);
  bias = 0.5 - origin * scale;
}

fn search_bins(offset: vec2u) -> u32 {
  if lt_u64(last_offset, offset) || used_bins == 0u {
    return NONE;
  }
  var bin = 0u;
  for (var step = 1u << firstLeadingBit(used_bins); step > 0u; step >>= 1u) {
    let next = min(bin + step, used_bins - 1u);
    bin = select(next, bin, lt_u64(offset, start_of(next)));
  }
  return bin;
}

fn bin_of(bits: vec2u) -> u32 {
  let offset = bits_of(FORMAT, sub_u64(rank_of(bits), first_rank));
  // If the bins are even, this is the nearest edge, and the value lies between that and one of its neighbours.
  let nearest = min(u32(fma(roughly(bits, offset), scale, bias)), last_bin);
  let is_below = lt_u64(offset, start_of(nearest));
  let bin = nearest - u32(is_below);
  if lt_u64(offset, start_of(select(nearest + 1u, bin, is_below))) == is_below {
    return search_bins(offset);
  }
  return bin;
}
