// The bits at the end of a tree's key that hold its primitive's number.
fn number_mask() -> u32 {
  return NONE >> min(countLeadingZeros(row_count() - 1u), 8u);
}
