#import "../shared/each.wgsl"

fn each(i: u32) {
  store_out(i, load_source(i));
}
