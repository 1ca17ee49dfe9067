// Packs a tree for overlaps. A child and a member are each a ranked box, with a link or a number after the low corner.
#import "./ranked-box.wgsl"
#import "./vertices.wgsl"

fn store_child(quad: u32, low: vec3u, high: vec3u, link: u32) {
  let box = ranked_box(low, high);
  store4_rows(quad, vec4u(vec3u(box.low), link));
  store4_rows(quad + 1u, vec4u(vec3u(box.high), 0u));
}

fn store_member(member: u32, primitive: u32, number: u32, is_used: bool) {
  var low = geometry_point(6u * primitive);
  var high = geometry_point(6u * primitive + 3u);
  if TRIANGLES {
    let a = vertex_of(3u * primitive);
    let b = vertex_of(3u * primitive + 1u);
    let c = vertex_of(3u * primitive + 2u);
    @unroll for (var k = 0u; k < 3u; k++) {
      low[k] = min_f32(min_f32(a[k], b[k]), c[k]);
      high[k] = max_f32(max_f32(a[k], b[k]), c[k]);
    }
  }
  let box = ranked_box(select(vec3u(NAN_32), low, is_used), high);
  store4_items(2u * member, vec4u(vec3u(box.low), number));
  store4_items(2u * member + 1u, vec4u(vec3u(box.high), 0u));
}
