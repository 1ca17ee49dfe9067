// Refits the leaves of one tile, and the inner nodes that lie wholly in it. A node's box is the merge of a range of
// leaves, so nothing climbs the tree and its depth does not matter.

var<workgroup> box_words: array<u32, THREADS>;

// Six neighbouring invocations write each box, so that it goes to memory in one piece. NONE writes nothing.
fn store_boxes(word: u32, bits: Box, t: u32) {
  box_words[t] = word;
  set_local_box(t, bits);
  workgroupBarrier();
  @unroll for (var k = 0u; k < 6u; k++) {
    let i = k * THREADS + t;
    let start = box_words[i / 6u];
    if start != NONE {
      store_nodes(start + i % 6u, local_tree[i]);
    }
  }
}

fn run(tile: u32, t: u32) {
  if tile >= ceil_div(params.capacity, THREADS) {
    return;
  }
  let start = tile * THREADS;
  let leaf = min(start + t, params.capacity - 1u);
  let present = leaf == start + t;
  let leaf_word = load_leaf_boxes(leaf);
  let node_word = select(NONE, load_splits(3u * leaf), present);
  let first = load_splits(3u * leaf + 1u);
  let last = load_splits(3u * leaf + 2u);

  var bits = Box();
  if HAS_leaf_primitives {
    let primitive = load_leaf_primitives(leaf);
    bits = primitives_box(primitive, select(1u, load_leaf_sizes(leaf), HAS_leaf_sizes));
    store_boxes(select(NONE, leaf_word, present), bits, t);
  } else {
    @unroll for (var k = 0u; k < 6u; k++) {
      bits[k] = load_nodes(leaf_word + k);
    }
  }
  // Invocations past the end repeat the last leaf, which changes no merge.
  build_local_tree(keys_of(bits), t);

  let inside = node_word != NONE && first >= start && last < start + THREADS;
  let leaves = THREADS - start;
  let box = range_box(select(THREADS, leaves + first, inside), select(THREADS + t, leaves + last, inside) + 1u);
  if present && !inside {
    store_summary(border_of(leaf), box);
    store_summary(border_of(leaf) + 1u, range_box(THREADS + t + 1u, 2u * THREADS));
  }
  if t == 0u {
    store_summary(params.tree_width + tile, local_box(1u));
  }
  workgroupBarrier();
  store_boxes(select(NONE, node_word, inside), bits_of(box), t);
}
