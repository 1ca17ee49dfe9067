// The table as values claim it. A workgroup gathers all of it in its own memory if it fits, or else its busy words.
#import "../shared/hot-slots.wgsl"
#import "./window.wgsl"

var<private> window = Window();

fn fits_workgroup() -> bool {
  return window.slots * window.planes <= 2u * HOT_LINES;
}

// Where in `hot_words` a word of the table is gathered, or NONE.
fn hot_place_of(word: u32) -> u32 {
  if fits_workgroup() {
    return word;
  }
  return select(NONE, line_of(word), gets_line(word));
}

// Tells the result's kernel what a slot's words cannot. See marks.wgsl.
fn mark(slot: u32, marks: u32) {
  let at = window.start + slot;
  let bits = marks << (4u * (at % 8u));
  if HAS_marks && (load_marks(at / 8u) & bits) != bits {
    or_marks(at / 8u, bits);
  }
}
