// Copies a tree of any layout into the form that walk.wgsl reads. A row of `rows` is two children of two quads each,
// and the first quad ends with the child's link. The `form` makes a child's quads and a member's `items`.
#import "../shared/each.wgsl"
#import "./ranks.wgsl"
#import form

fn node_corner(word: u32) -> vec3u {
  return vec3u(load_nodes(word), load_nodes(word + 1u), load_nodes(word + 2u));
}

fn pack_child(quad: u32, box: u32, link: u32) {
  var low = select(node_corner(box), vec3u(SIGN_32 | INFINITY_32), box == NONE);
  let high = select(node_corner(box + 3u), vec3u(INFINITY_32), box == NONE);
  // A link is out of range only in a tree that a failed call has left unwritten. No walk enters a box of NaN.
  low = select(low, vec3u(NAN_32), (link == 0u) | ((link & ~SIGN_32) >= params.capacity));
  store_child(quad, low, high, link);
}

fn each(row: u32) {
  let links = load4_links(row);
  pack_child(4u * row, links.x, links.y);
  pack_child(4u * row + 2u, links.z, links.w);
  let primitive = load_members(row);
  store_member(row, primitive, select(primitive, load_numbers(primitive), HAS_numbers), links.w != 0u);
}
