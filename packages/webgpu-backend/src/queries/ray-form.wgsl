// Packs a tree for rays. A child is its two corners, and the margin of its test. A member is its three vertices,
// with its number after the first, and after the second the least size of a coordinate that is not zero.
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
  let a = vertex_of(3u * primitive);
  let b = vertex_of(3u * primitive + 1u);
  let c = vertex_of(3u * primitive + 2u);
  // Subtracting 1 wraps a zero round to the greatest size.
  let sizes = min(min(sizes_of(a) - 1u, sizes_of(b) - 1u), sizes_of(c) - 1u);
  store4_items(3u * member, vec4u(a, number));
  store4_items(3u * member + 1u, vec4u(b, min(min(sizes.x, sizes.y), sizes.z) + 1u));
  store4_items(3u * member + 2u, vec4u(c, 0u));
}
