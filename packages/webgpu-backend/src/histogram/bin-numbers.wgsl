// For values that are the numbers of their bins.

fn begin_bins() {}

fn bin_of(bits: vec2u) -> u32 {
  // A number of 64 bits cannot be the skip index.
  return select(bits.x, NONE - 1u, WIDE && (bits.y != 0u || bits.x == NONE));
}
