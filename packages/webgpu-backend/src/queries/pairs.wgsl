// Finds the members that each box meets, from left to right. Without `boxes`, each member looks for those after it.
#import "../runtime/raise.wgsl"
#import "./ranked-box.wgsl"
#import "./unfinished.wgsl"

var<private> asked: RankedBox;
var<private> asked_number: u32;
// The members before this one are done.
var<private> next_member: u32;

fn is_met(low: vec4u, high: vec4u) -> bool {
  return all(vec3i(low.xyz) <= asked.high) & all(asked.low <= vec3i(high.xyz));
}

fn link_if_met(quad: u32) -> u32 {
  let low = load4_unchecked_rows(quad);
  return select(NONE, low.w, is_met(low, load4_unchecked_rows(quad + 1u)));
}

fn children_met(row: u32) -> vec2u {
  return vec2u(select(NONE, link_if_met(4u * row), row > next_member), link_if_met(4u * row + 2u));
}

fn visit(member: u32) -> bool {
  let low = load4_unchecked_items(2u * member);
  if member < next_member || !is_met(low, load4_unchecked_items(2u * member + 1u)) {
    return false;
  }
  next_member = member + 1u;
  let slot = add_found(0u, 1u);
  if slot < params.room {
    let swaps = !HAS_boxes && low.w < asked_number;
    store_firsts(slot, select(asked_number, low.w, swaps));
    store_seconds(slot, select(low.w, asked_number, swaps));
  }
  if slot == params.limit {
    raise(params.fault);
  }
  return slot >= params.limit;
}

fn box_corner(at: u32) -> vec3u {
  return vec3u(load_boxes(at), load_boxes(at + 1u), load_boxes(at + 2u));
}

fn begin_query(query: u32, entry: u32) -> bool {
  asked = ranked_box(box_corner(6u * query), box_corner(6u * query + 3u));
  asked_number = query;
  next_member = 0u;
  if !HAS_boxes {
    let low = load4_unchecked_items(2u * query);
    asked = RankedBox(vec3i(low.xyz), vec3i(load4_unchecked_items(2u * query + 1u).xyz));
    asked_number = low.w;
    next_member = query + 1u;
  }
  if is_sweeping() {
    next_member = load_unfinished(entry_word(entry, 1u));
  }
  return load_found(0u) <= params.limit;
}

fn end_query(query: u32, entry: u32, finished: bool) {
  if !finished && !is_sweeping() {
    put_off(query, next_member);
  }
}
