// Merges the nodes of one level of a segment tree from `start` up to `end`, reading as few `tree_box`es as it can.

fn range_box(start: u32, end: u32) -> Box {
  var box = Box();
  var low = start;
  var high = end;
  while low < high {
    if low % 2u == 1u {
      box = merge(box, tree_box(low));
    }
    if high % 2u == 1u {
      box = merge(box, tree_box(high - 1u));
    }
    low = (low + 1u) / 2u;
    high /= 2u;
  }
  return box;
}
