// What the tiles leave for nodes that cross them, as keys: first a segment tree over whole tiles, whose leaves start
// at `params.tree_width`; then two boxes for each leaf that ends a subtree of its tile; then, at
// `params.marks_at`, one bit for each split whose node crosses tiles.

#import "./box.wgsl"

fn load_summary(i: u32) -> Box {
  var box = Box();
  @unroll for (var k = 0u; k < 6u; k++) {
    box[k] = load_unchecked_summaries(6u * i + k);
  }
  return box;
}

fn store_summary(i: u32, box: Box) {
  @unroll for (var k = 0u; k < 6u; k++) {
    store_summaries(6u * i + k, box[k]);
  }
}

// The summary of a tile's leaves up to this one. The next summary is of those after it.
fn border_of(leaf: u32) -> u32 {
  return 2u * (params.tree_width + leaf);
}
