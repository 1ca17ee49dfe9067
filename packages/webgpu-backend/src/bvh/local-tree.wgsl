// A segment tree over one workgroup's boxes: node i has the children 2i and 2i + 1, and the leaves start at THREADS.

var<workgroup> local_tree: array<u32, 2u * THREADS * 6u>;

fn local_box(node: u32) -> Box {
  var box = Box();
  @unroll for (var k = 0u; k < 6u; k++) {
    box[k] = local_tree[6u * node + k];
  }
  return box;
}

fn set_local_box(node: u32, box: Box) {
  @unroll for (var k = 0u; k < 6u; k++) {
    local_tree[6u * node + k] = box[k];
  }
}

fn build_local_tree(leaf: Box, t: u32) {
  set_local_box(THREADS + t, leaf);
  for (var width = THREADS / 2u; width > 0u; width /= 2u) {
    workgroupBarrier();
    if t < width {
      set_local_box(width + t, merge(local_box(2u * (width + t)), local_box(2u * (width + t) + 1u)));
    }
  }
  workgroupBarrier();
}

fn tree_box(node: u32) -> Box {
  return local_box(node);
}
