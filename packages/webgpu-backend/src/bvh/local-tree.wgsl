// A segment tree over one workgroup's boxes: node i has the children 2i and 2i + 1, and the leaves start at THREADS.

// Three pairs of words for each box, because a pair is read in one go.
var<workgroup> tree_pairs: array<vec2u, 6u * THREADS>;

fn tree_box(node: u32) -> Box {
  let first = 3u * node;
  let pairs = array(tree_pairs[first], tree_pairs[first + 1u], tree_pairs[first + 2u]);
  return Box(pairs[0].x, pairs[0].y, pairs[1].x, pairs[1].y, pairs[2].x, pairs[2].y);
}

fn set_tree_box(node: u32, box: Box) {
  @unroll for (var k = 0u; k < 3u; k++) {
    tree_pairs[3u * node + k] = vec2u(box[2u * k], box[2u * k + 1u]);
  }
}

fn build_local_tree(leaf: Box, t: u32) {
  set_tree_box(THREADS + t, leaf);
  for (var width = THREADS / 2u; width > 0u; width /= 2u) {
    workgroupBarrier();
    if t < width {
      set_tree_box(width + t, merge(tree_box(2u * (width + t)), tree_box(2u * (width + t) + 1u)));
    }
  }
  workgroupBarrier();
}
