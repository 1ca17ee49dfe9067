// Each invocation writes a leaf, and the inner node that splits after it, into their parents' rows.

fn link_node(first: u32, last: u32, box: u32, link: u32) {
  let is_left = (last + 1u < row_count()) & (load_splits(3u * last + 1u) == first);
  let child = select(4u * first + 2u, 4u * last + 4u, is_left);
  store_tree_links(child, box);
  store_tree_links(child + 1u, link);
}

fn run(group: u32, t: u32) {
  let leaf = group * THREADS + t;
  if leaf == 0u {
    store_tree_links(0u, 0u);
    store_tree_links(1u, 0u);
  }
  if leaf < row_count() {
    link_node(leaf, leaf, load_leaf_boxes(leaf), MEMBER_LINK | leaf);
  } else if leaf < params.capacity {
    store4_tree_links(leaf, vec4u());
  }
  if leaf + 1u < row_count() {
    link_node(load_splits(3u * leaf + 1u), load_splits(3u * leaf + 2u), load_splits(3u * leaf), leaf + 1u);
  }
}
