// What the keys' bounds say about the first pass.

#import "./bounds.wgsl"
#import "./pass.wgsl"

// The lowest shift that leaves at most RADIX different digits.
fn top_shift(bounds: Bounds) -> u32 {
  let shift = shift_of(digit_under(bit_length(minus(bounds.greatest, bounds.least))));
  return shift + u32(bits_from(bounds.greatest, shift) - bits_from(bounds.least, shift) >= RADIX);
}

// With so few bits, two passes from below are the fastest way, however the keys are spread.
fn is_narrow(shift: u32) -> bool {
  return params.max_repeats != NONE && shift <= params.low_bit + DIGIT_BITS;
}
