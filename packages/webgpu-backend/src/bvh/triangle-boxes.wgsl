#import "../shared/each.wgsl"
#import "./geometry.wgsl"

fn each(triangle: u32) {
  let box = primitives_box(triangle, 1u);
  @unroll for (var k = 0u; k < 6u; k++) {
    store_out(6u * triangle + k, box[k]);
  }
}
