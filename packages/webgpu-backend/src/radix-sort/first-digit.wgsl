// How survey.wgsl and decide.wgsl choose the first pass.

#import "./bounds.wgsl"
#import "./pass.wgsl"

// The lowest shift that leaves at most RADIX different digits.
fn top_shift(bounds: Bounds) -> u32 {
  let shift = shift_of(digit_under(bit_length(minus(bounds.greatest, bounds.least))));
  return shift + u32(bits_from(bounds.greatest, shift) - bits_from(bounds.least, shift) >= RADIX);
}

var<workgroup> repeat_count: atomic<u32>;

// `repeats` is how many samples fell into the cell of another, when `surveyors` workgroups each compared their own.
fn starts_from_below(shift: u32, repeats: u32, surveyors: u32) -> bool {
  let pairs = surveyors * (THREADS * THREADS / 2u);
  let is_crowded = repeats > max(pairs / (row_count() / MAX_CROWDING + 1u), 2u);
  // With so few bits, two passes from below are the fastest way, however the keys are spread.
  let is_narrow = shift <= params.low_bit + DIGIT_BITS;
  return MAY_START_BELOW && (is_crowded || is_narrow);
}

// A surveyor's report is two quads: the bounds of its keys; then its sample's repeats and top shift, and the shift that
// it counted. No range is listed yet, so the list has room for them.
fn report_of(surveyor: u32) -> u32 {
  return params.ranges_at / 4u + 2u * surveyor;
}
