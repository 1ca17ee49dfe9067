// A segment tree over one workgroup's boxes: node i has the children 2i and 2i + 1, and the leaves start at THREADS.

#import "./box.wgsl"

// Each box is split into two vectors, since a vector is read in one go. Padded to eight words, they would not fit.
var<workgroup> tree_fronts: array<vec4u, 2u * THREADS>;
var<workgroup> tree_backs: array<vec2u, 2u * THREADS>;

fn tree_box(node: u32) -> Box {
  let front = tree_fronts[node];
  let back = tree_backs[node];
  return Box(front.x, front.y, front.z, front.w, back.x, back.y);
}

fn set_tree_box(node: u32, box: Box) {
  tree_fronts[node] = vec4u(box[0], box[1], box[2], box[3]);
  tree_backs[node] = vec2u(box[4], box[5]);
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
