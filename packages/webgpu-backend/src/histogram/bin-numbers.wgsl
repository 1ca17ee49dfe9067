// For values that are the numbers of their bins.

fn begin_bins() {}

fn bin_of(bits: vec2u) -> u32 {
  return bits.x;
}
