// Merges, in every message at once, the pairs of subtrees of `params.width` chunks. The first slots of such pairs are
// more than `width` apart, so an invocation looks after that many slots and finds at most one.

#import "../shared/each.wgsl"
#import "./blake3.wgsl"
#import "./many-place.wgsl"

fn each(i: u32) {
  let width = params.width;
  // The right subtree starts at most `width` slots on, so the message also owns this stretch's last slot.
  let probe = (i + 1u) * width - 1u;
  let message = load_owners(probe);
  if message >= params.messages {
    return;
  }
  let first = load_table(message);
  let chunks = chunks_of(message);
  let left = (probe - first) & ~(width - 1u);
  let slot = first + left;
  if (left & width) == 0u && left + width < chunks {
    settle(parent_node(load_cv(slot), load_cv(slot + width)), chunks <= 2u * width, message, slot);
  }
}
