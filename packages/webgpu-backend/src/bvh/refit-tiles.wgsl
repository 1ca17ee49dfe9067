// Refits the leaves of one tile, and the inner nodes that lie wholly in it. A node's box is the merge of a range of
// leaves, so nothing climbs the tree and its depth does not matter.

#import "./box.wgsl"
#import "./geometry.wgsl"
#import "./local-tree.wgsl"
#import "./range.wgsl"
#import "./summaries.wgsl"

var<workgroup> box_words: array<u32, THREADS>;
var<workgroup> crossing_marks: array<atomic<u32>, THREADS / 32u>;

// Six neighbouring invocations write each box, so that it goes to memory in one piece. NONE writes nothing.
fn store_boxes(word: u32, bits: Box, t: u32) {
  box_words[t] = word;
  set_tree_box(t, bits);
  workgroupBarrier();
  @unroll for (var k = 0u; k < 6u; k++) {
    let i = k * THREADS + t;
    let start = box_words[i / 6u];
    let number = select(tree_backs[i / 6u][i % 2u], tree_fronts[i / 6u][i % 6u % 4u], i % 6u < 4u);
    if start != NONE {
      store_nodes(start + i % 6u, number);
    }
  }
}

// The siblings on the way up from a leaf make up the rest of the tile: those on its left, and those on its right.
fn store_borders(leaf: u32, t: u32) {
  var up_to = tree_box(THREADS + t);
  var after = Box();
  for (var node = THREADS + t; node > 1u; node /= 2u) {
    let sibling = tree_box(node ^ 1u);
    if node % 2u == 1u {
      up_to = merge(up_to, sibling);
    } else {
      after = merge(after, sibling);
    }
  }
  store_summary(border_of(leaf), up_to);
  store_summary(border_of(leaf) + 1u, after);
}

fn run(tile: u32, t: u32) {
  if tile >= ceil_div(row_count(), THREADS) {
    return;
  }
  let start = tile * THREADS;
  let leaf = min(start + t, row_count() - 1u);
  let present = leaf == start + t;
  let leaf_word = load_unchecked_leaf_boxes(leaf);
  let node_word = select(NONE, load_unchecked_splits(3u * leaf), present);
  let first = load_unchecked_splits(3u * leaf + 1u);
  let last = load_unchecked_splits(3u * leaf + 2u);

  var bits = Box();
  if HAS_leaf_primitives {
    let primitive = load_unchecked_leaf_primitives(leaf);
    bits = primitives_box(primitive, select(1u, load_unchecked_leaf_sizes(leaf), HAS_leaf_sizes));
    store_boxes(select(NONE, leaf_word, present), bits, t);
  } else {
    @unroll for (var k = 0u; k < 6u; k++) {
      bits[k] = load_unchecked_nodes(leaf_word + k);
    }
  }
  // Invocations past the end repeat the last leaf, which changes no merge.
  build_local_tree(keys_of(bits), t);

  let inside = node_word != NONE && first >= start && last < start + THREADS;
  var box = Box();
  if inside {
    box = range_box(THREADS + first - start, THREADS + last - start + 1u, 1u);
  } else if present {
    store_borders(leaf, t);
  }
  if node_word != NONE && !inside {
    atomicOr(&crossing_marks[t / 32u], 1u << (t % 32u));
  }
  if t == 0u {
    store_summary(params.tree_width + tile, tree_box(1u));
  }
  workgroupBarrier();
  if t < THREADS / 32u {
    store_summaries(params.marks_at + start / 32u + t, atomicLoad(&crossing_marks[t]));
  }
  store_boxes(select(NONE, node_word, inside), bits_of(box), t);
}
