// Atomics on one address take turns. So the first slots that a workgroup meets, which on skewed data are the busy ones,
// get a line in workgroup memory, where their values are gathered and from where they are sent once.

// A line's owner is one of these two, or a slot's number plus FIRST_OWNER. It only ever rises.
const FREE = 0u;
const BEING_CLAIMED = 1u;
const FIRST_OWNER = 2u;

// The lines' values, and then their owners.
var<workgroup> hot_words: array<atomic<u32>, 2u * HOT_LINES>;

// Hashed, so that busy slots a power of two apart do not want the same line.
fn line_of(slot: u32) -> u32 {
  return (slot * 0x9e3779b9u) >> (32u - firstTrailingBit(HOT_LINES));
}

// Whether the slot has its line. A compare-and-exchange would do, but naga has none for Direct3D.
fn gets_line(slot: u32) -> bool {
  let place = HOT_LINES + line_of(slot);
  var owner = atomicLoad(&hot_words[place]);
  if owner < FIRST_OWNER {
    // Only one invocation finds the line still free.
    if atomicMax(&hot_words[place], BEING_CLAIMED) == FREE {
      atomicStore(&hot_words[place], slot + FIRST_OWNER);
    }
    owner = atomicLoad(&hot_words[place]);
  }
  return owner == slot + FIRST_OWNER;
}

fn owner_of(line: u32) -> u32 {
  return atomicLoad(&hot_words[HOT_LINES + line]) - FIRST_OWNER;
}
