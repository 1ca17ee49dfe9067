// `marks` has four bits for each slot, for what its words cannot tell.

// The slot got a value, though its words may be zero.
const MARK_HIT = 1u;
// NaN counts as both infinities.
const MARK_PLUS_INFINITY = 2u;
const MARK_MINUS_INFINITY = 4u;

fn marks_of(slot: u32) -> u32 {
  return (load_marks(slot / 8u) >> (4u * (slot % 8u))) % 16u;
}
