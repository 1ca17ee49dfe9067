// Refits the leaves of one tile, and the inner nodes that lie wholly in it. A node's box is the merge of a range of
// leaves, so nothing climbs the tree and its depth does not matter.

#import "./box.wgsl"
#import "./geometry.wgsl"
#import "./local-tree.wgsl"
#import "./range.wgsl"
#import "./summaries.wgsl"

var<workgroup> box_words: array<u32, THREADS>;
var<workgroup> crossing_marks: array<atomic<u32>, THREADS / 32u>;

// Six of eight neighbouring invocations write each box, so that it goes to memory in one piece. NONE writes nothing.
fn store_boxes(word: u32, bits: Box, t: u32) {
  box_words[t] = word;
  set_tree_box(t, bits);
  workgroupBarrier();
  if t % 8u < 6u {
    @unroll for (var turn = 0u; turn < 8u; turn++) {
      let box = turn * (THREADS / 8u) + min(t, THREADS - 1u) / 8u;
      let start = box_words[box];
      let number = select(tree_backs[box][t % 2u], tree_fronts[box][t % 4u], t % 8u < 4u);
      if start != NONE {
        store_nodes(start + t % 8u, number);
      }
    }
  }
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
  let inside = node_word != NONE && first >= start && last < start + THREADS;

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
  // A box fills only part of a memory sector, so writing it must wait for the rest. This load fetches that early; it
  // is used below only so that the compiler keeps it.
  var fetched = 0u;
  if inside {
    fetched = load_unchecked_nodes(node_word);
  }
  // Invocations past the end repeat the last leaf, which changes no merge.
  build_local_tree(keys_of(bits), t);

  // Where the node crosses tiles, refit-crossing.wgsl needs the leaves up to this one, and those after it.
  let leaves = THREADS + select(vec2u(0u, t), vec2u(first, last) - start, inside);
  let box = range_box(leaves.x, leaves.y + 1u, 1u);
  if present && !inside {
    store_summary(border_of(leaf), box);
    store_summary(border_of(leaf) + 1u, range_box(leaves.y + 1u, 2u * THREADS, 1u));
  }
  if node_word != NONE && !inside {
    atomicOr(&crossing_marks[t / 32u], 1u << (t % 32u));
  }
  if t == (fetched & params.zero) {
    store_summary(params.tree_width + tile, tree_box(1u));
  }
  storageBarrier();
  workgroupBarrier();
  if t < THREADS / 32u {
    store_summaries(params.marks_at + start / 32u + t, atomicLoad(&crossing_marks[t]));
  }
  store_boxes(select(NONE, node_word, inside), bits_of(box), t);
}
