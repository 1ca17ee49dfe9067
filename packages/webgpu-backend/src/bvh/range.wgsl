// Merges the nodes of one level of a segment tree from `start` up to `end`. Its top level starts at node `top`.
// Merging a node twice does no harm, so both ends are always merged, which lets their loads overlap.

#import "./box.wgsl"
// Defines `tree_box(node)`.
#import tree

fn range_box(start: u32, end: u32, top: u32) -> Box {
  var box = Box();
  var low = start;
  var high = end;
  while low < high {
    box = merge(box, merge(tree_box(low), tree_box(high - 1u)));
    let climb = u32(high > 2u * top);
    low = (low + 1u) >> climb;
    high = (high - 1u + climb) >> climb;
  }
  return box;
}
