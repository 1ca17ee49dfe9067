// Where the chaining values of many messages go. Each chunk has a slot in `cvs`, and `table` has each message's first.

#import "./blake3.wgsl"

fn chunks_of(message: u32) -> u32 {
  return load_table(message + 1u) - load_table(message);
}

// A message's root goes to the output, and anything less back to its slot.
fn settle(node: Node, is_root: bool, message: u32, slot: u32) {
  var last = node;
  last.flags |= select(0u, ROOT, is_root);
  let cv = chaining_value(last);
  if is_root {
    store4_out(2u * message, cv.low);
    store4_out(2u * message + 1u, cv.high);
  } else {
    store4_cvs(2u * slot, cv.low);
    store4_cvs(2u * slot + 1u, cv.high);
  }
}
