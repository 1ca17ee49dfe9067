// Builds the levels of the tile tree above the one that has `params.capacity` nodes, as many as a workgroup spans.

#import "./local-tree.wgsl"
#import "./summaries.wgsl"

fn run(group: u32, t: u32) {
  let width = params.capacity;
  if group >= ceil_div(width, THREADS) {
    return;
  }
  build_local_tree(load_summary(width + min(group * THREADS + t, width - 1u)), t);
  if t > 0u {
    let local_width = 1u << firstLeadingBit(t);
    let global_width = width / (THREADS / local_width);
    let i = group * local_width + t - local_width;
    if i < global_width {
      store_summary(global_width + i, tree_box(t));
    }
  }
}
