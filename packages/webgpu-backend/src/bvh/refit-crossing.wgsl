// Refits an inner node that crosses tiles: the end of its first tile, whole tiles, and the start of its last.

fn tree_box(node: u32) -> Box {
  return load_summary(node);
}

fn each(split: u32) {
  let word = load_splits(3u * split);
  let first = load_splits(3u * split + 1u);
  let last = load_splits(3u * split + 2u);
  if word == NONE || first / TILE == last / TILE {
    return;
  }
  // The splits just before and after a crossing node belong to its ancestors, so the tiles left borders there.
  var box = load_summary(border_of(last));
  if first % TILE != 0u {
    box = merge(box, load_summary(border_of(first - 1u) + 1u));
  }
  let bits = bits_of(merge(box, range_box(params.tree_width + ceil_div(first, TILE), params.tree_width + last / TILE)));
  @unroll for (var k = 0u; k < 6u; k++) {
    store_nodes(word + k, bits[k]);
  }
}
