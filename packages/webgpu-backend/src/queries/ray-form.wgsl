// Packs a tree for rays. A child is its two corners, and the margin of its test. A member is its three vertices.
#import "./ranks.wgsl"
#import "./ray-limits.wgsl"
#import "./vertices.wgsl"

fn store_child(quad: u32, low: vec3u, high: vec3u, link: u32) {
  let is_tame = all(max(sizes_of(low), sizes_of(high)) <= vec3u(GREATEST_TAME));
  let tame_low = select(vec3u(), low, is_tame);
  let tame_high = select(vec3u(), high, is_tame);
  let extent = bitcast<vec3f>(tame_high) - bitcast<vec3f>(tame_low);
  let margin = select(BEYOND_ALL, MARGIN * max(extent.x, max(extent.y, extent.z)) + LEAST_MARGIN, is_tame);
  store4_rows(quad, vec4u(tame_low, link));
  store4_rows(quad + 1u, vec4u(tame_high, bitcast<u32>(select(-BEYOND_ALL, margin, has_points(low, high)))));
}

fn store_member(member: u32, primitive: u32, number: u32, is_used: bool) {
  @unroll for (var k = 0u; k < 3u; k++) {
    store4_items(3u * member + k, vec4u(vertex_of(3u * primitive + k), number));
  }
}
