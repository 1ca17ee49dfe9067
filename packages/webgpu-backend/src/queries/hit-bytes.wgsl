// Turns four rays' primitives into a word of bytes that are 1 for a hit.
#import "../shared/each.wgsl"

fn each(word: u32) {
  store_out(word, dot(vec4u(load4_primitives(word) != vec4u(NONE)), vec4u(1u, 1u << 8u, 1u << 16u, 1u << 24u)));
}
