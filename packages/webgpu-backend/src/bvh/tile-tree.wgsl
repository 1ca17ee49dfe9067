// The segment tree over whole tiles, for range.wgsl.

#import "./box.wgsl"
#import "./summaries.wgsl"

fn tree_box(node: u32) -> Box {
  return load_summary(node);
}
