// Refits an inner node that crosses tiles: the end of its first tile, whole tiles, and the start of its last.

#import "./box.wgsl"
#import "./range.wgsl"
#import "./summaries.wgsl"

fn refit_node(split: u32) {
  let word = load_unchecked_splits(3u * split);
  let first = load_unchecked_splits(3u * split + 1u);
  let last = load_unchecked_splits(3u * split + 2u);
  // The splits just before and after a crossing node belong to its ancestors, which cross tiles too. So refit-tiles.wgsl
  // has stored the summaries of the partial tiles at both ends.
  var box = load_summary(border_of(last));
  if first % THREADS != 0u {
    box = merge(box, load_summary(border_of(first - 1u) + 1u));
  }
  let tiles = params.tree_width + vec2u(ceil_div(first, THREADS), last / THREADS);
  let bits = bits_of(merge(box, range_box(tiles.x, tiles.y, params.top_width)));
  @unroll for (var k = 0u; k < 6u; k++) {
    store_nodes(word + k, bits[k]);
  }
}

// Few nodes cross tiles, so SHARERS invocations take turns at the set bits of each word of marks.
fn run(group: u32, t: u32) {
  let i = group * THREADS + t;
  if i / SHARERS >= ceil_div(row_count(), 32u) {
    return;
  }
  var marks = load_unchecked_summaries(params.marks_at + i / SHARERS);
  for (var turn = 0u; turn < i % SHARERS; turn++) {
    marks &= marks - 1u;
  }
  while marks != 0u {
    refit_node(i / SHARERS * 32u + firstTrailingBit(marks));
    for (var turn = 0u; turn < SHARERS; turn++) {
      marks &= marks - 1u;
    }
  }
}
